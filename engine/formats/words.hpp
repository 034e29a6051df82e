#pragma once

#include <string>
#include <string_view>
#include <vector>

// Small helpers for reading keywords.
namespace bookgen {

// Without white space at either end, the no-break space included.
std::string_view trimmed(std::string_view text);

// Only A to Z change, whatever the locale.
std::string lower_case(std::string_view text);

// Keeps empty parts.
std::vector<std::string_view> split(std::string_view text, char separator);

std::string replace_all(std::string text, std::string_view from, std::string_view to);

}  // namespace bookgen
