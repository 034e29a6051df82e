#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/setter/knobs.hpp"
#include "layout/frame/geometry.hpp"
#include "layout/frame/ink.hpp"

// Values as people type them, whatever the locale. Each refuses what is wrong or ambiguous.
namespace bookgen {

int parse_integer(std::string_view text);
double parse_decimal(std::string_view text);
bool parse_flag(std::string_view text);
// "18%" or 0.18
double parse_share(std::string_view text);
// "6", "10x12" or "10 × 12"
Extent parse_extent(std::string_view text);

// "0.5in", "12 mm", "7pt", or picas and points as "29p7.5"
Length parse_length(std::string_view text);
// "A4", "letter landscape", "6x9in", "148 mm × 210 mm"
Size parse_size(std::string_view text);

// "cmyk(90, 60, 0, 10)" or "#1f4e79"
Ink parse_ink(std::string_view text);
// Thirteen digits or ten, with a true check digit. Gives them back as typed.
std::string parse_isbn(std::string_view text);
// Eight characters with a true check digit. Gives them as 1234-5679.
std::string parse_issn(std::string_view text);

// The two sides of "a..b", or the text twice.
std::pair<std::string, std::string> split_range(std::string_view text);

}  // namespace bookgen
