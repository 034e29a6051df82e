#pragma once

#include <string>
#include <string_view>
#include <vector>

// Boost's string algorithms as we use them, which keeps their headers out of other files.
namespace bookgen {

// Without white space at either end, the no-break space included.
std::string_view trimmed(std::string_view text);

// Only A to Z change, whatever the locale.
std::string lower_case(std::string_view text);

// A line that starts with # or //, or with the ``` that comes along when text is copied from
// Markdown.
bool is_comment_or_fence(std::string_view line);

// Keeps empty parts.
std::vector<std::string_view> split(std::string_view text, char separator);

// Drops empty parts.
std::vector<std::string_view> words_between(std::string_view text, std::string_view separators);

// Whether it is one of some words that have spaces between them.
bool is_listed(std::string_view word, std::string_view list);

// Of a byte of a text, counted from 1.
int line_at(std::string_view text, std::size_t offset);

std::string replace_all(std::string text, std::string_view from, std::string_view to);

}  // namespace bookgen
