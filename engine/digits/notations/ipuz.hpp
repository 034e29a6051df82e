#pragma once

#include "engine/digits/notations/digit_text.hpp"

// The open exchange format, version 2. Its kind "sudoku" also holds Calcudoku, futoshiki, and
// killer, jigsaw, X and hyper sudoku.
namespace bookgen {

bool is_ipuz(std::string_view text);
DigitText parse_ipuz(std::string_view text);

// One document on one line. Refuses a puzzle that the format cannot hold.
std::string ipuz_line(const GradedDigitPuzzle& graded);

}  // namespace bookgen
