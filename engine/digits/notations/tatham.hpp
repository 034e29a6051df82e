#pragma once

#include <span>
#include <string>

#include "engine/digits/puzzle/digit_puzzle.hpp"
#include "engine/notations/tatham.hpp"

namespace bookgen {

// Those of Simon Tatham's games that are puzzles of digits.
std::span<const TathamGame> tatham_games_of_digits();

// Each refuses a puzzle that its games cannot express. The first is for any game.
std::string tatham_id(const DigitPuzzle& puzzle);
std::string keen_id(const DigitPuzzle& puzzle);

}  // namespace bookgen
