#pragma once

#include <string_view>
#include <vector>

#include "engine/digits/notations/digit_text.hpp"

// Web addresses that hold a whole puzzle. Nothing is ever fetched.
namespace bookgen {

// The links to puzzle sites in a line, without the words and brackets round them.
std::vector<std::string_view> puzzle_links_in(std::string_view line);
// Whether it has an address of any site.
bool has_web_address(std::string_view line);

// Refuses a link that only points to a puzzle, as a shortened one does.
DigitText parse_link(std::string_view link);
[[noreturn]] void refuse_other_link();

}  // namespace bookgen
