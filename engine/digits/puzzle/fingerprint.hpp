#pragma once

#include <string>

#include "engine/digits/puzzle/digit_puzzle.hpp"

namespace bookgen {

// Symmetric ones are also equal after relabelling, where no clue does arithmetic. A killer or
// futoshiki also equals the one with its digits reversed.
Fingerprint fingerprint(const DigitPuzzle& puzzle, Likeness likeness);

// Of the pattern of its runs or regions alone, up to rotation and reflection.
Fingerprint layout_fingerprint(const DigitPuzzle& puzzle);

std::string puzzle_id(const DigitPuzzle& puzzle);

}  // namespace bookgen
