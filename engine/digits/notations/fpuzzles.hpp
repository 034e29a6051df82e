#pragma once

#include <string_view>

#include "engine/digits/notations/digit_text.hpp"

// The JSON of f-puzzles, which SudokuPad reads too. It holds sudoku, killer, jigsaw, X and hyper.
namespace bookgen {

bool is_fpuzzles(std::string_view text);
DigitText parse_fpuzzles(std::string_view text);

}  // namespace bookgen
