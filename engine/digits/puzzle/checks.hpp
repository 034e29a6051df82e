#pragma once

#include <optional>
#include <string>

#include "engine/digits/puzzle/digit_puzzle.hpp"

namespace bookgen {

// Why the clues do not describe a puzzle, such as a cage in two pieces. The solvers rely on this
// check having passed.
Fault fault_in_shape(const DigitPuzzle& puzzle);

// The first rule that the answer breaks. It shares no code with the propagators, so that it can
// catch their mistakes.
Fault fault_in_answer(const DigitPuzzle& puzzle, const Answer& answer);

// Where the puzzle's own answer breaks what the printed rules would say of its hidden signs.
Fault fault_in_hidden_signs(const DigitPuzzle& puzzle, const Answer& answer);

// "the 12* cage at row 1, column 3"
std::string clue_label(const Board& board, const Clue& clue);

}  // namespace bookgen
