#pragma once

#include <string>
#include <string_view>

#include "engine/puzzle/puzzle.hpp"

// Game IDs of Keen, the Calcudoku of Simon Tatham's puzzle collection: SIZE:WALLS,CLUES.
namespace bookgen {

bool looks_like_keen_id(std::string_view line);
Puzzle parse_keen_id(std::string_view text);

// Both refuse a puzzle that Keen cannot express.
void require_keen_notation(const Puzzle& puzzle);
std::string keen_id(const Puzzle& puzzle);

}  // namespace bookgen
