// Other programs' notations, for puzzles of any family. This is the one place that knows which
// families read and write them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/notations/notation.hpp"
#include "engine/puzzle/record.hpp"

namespace bookgen {

struct Passage;

// Nothing for a line of JSON that is in none of these notations. Refuses what is no puzzle.
std::optional<PuzzleText> read_notation(const Passage& passage);
// The game is told from the ID.
Puzzle read_tatham_id(std::string_view text);

// One line, without its line feed. Refuses a puzzle that the notation cannot hold.
std::string in_notation(const GradedPuzzle& graded, Notation notation);

}  // namespace bookgen
