#pragma once

#include <string_view>

#include "engine/digits/puzzle/digit_puzzle.hpp"

// The notations of pzpr, the program behind puzz.link and pzv.jp.
namespace bookgen {

// What follows the question mark in an address: KIND/COLUMNS/ROWS/CLUES, or a whole saved file.
DigitPuzzle parse_pzpr_query(std::string_view query);

// Whether this is the first line of a saved file.
bool starts_pzpr_file(std::string_view line);
// Its lines may also be parted by slashes. What a player has filled in is left out.
DigitPuzzle parse_pzpr_file(std::string_view text);

}  // namespace bookgen
