#pragma once

#include <string>
#include <string_view>

#include "engine/digits/puzzle/digit_puzzle.hpp"

namespace bookgen {

// Game IDs of Simon Tatham's puzzle collection: PARAMETERS:DESCRIPTION.

// A random seed, PARAMETERS#SEED, looks like one too, and is refused with its own remedy.
bool looks_like_tatham_id(std::string_view line);
// The game is told from the ID.
DigitPuzzle parse_tatham_id(std::string_view text);
// Where a link or a saved game names it. Refuses the games that we do not have.
DigitPuzzle parse_tatham_game(std::string_view game, std::string_view text);

// Whether this is the first line of a saved game.
bool starts_tatham_save(std::string_view line);
// Without the player's moves.
DigitPuzzle parse_tatham_save(std::string_view text);

// Each refuses a puzzle that its games cannot express. The first is for any game.
std::string tatham_id(const DigitPuzzle& puzzle);
std::string keen_id(const DigitPuzzle& puzzle);

}  // namespace bookgen
