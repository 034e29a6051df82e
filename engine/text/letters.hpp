// Text as the letters that a reader counts.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace bookgen {

// Each with its accents.
std::vector<std::string> letters_of(std::string_view text);

// Of the letter's first character: a letter or a figure, and no space, hyphen or apostrophe.
bool is_alphanumeric(std::string_view letter);

// As Arabic and Hebrew are.
bool is_read_leftwards(std::string_view text);

// Of a Latin letter, as É gives E. Others stay as they are.
std::string without_accent(std::string_view letter);

// By the language's rules. Greek capitals have no accents in any language.
std::string in_capitals(std::string_view text, const std::string& language);

}  // namespace bookgen
