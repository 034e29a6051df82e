#pragma once

#include <string>
#include <string_view>

#include "engine/digits/puzzle/digit_puzzle.hpp"
#include "engine/notations/id_reader.hpp"

namespace bookgen {

// What the IDs of Tatham's games of digits are made of.

// Up to a comma: the cells that the walls enclose, in reading order.
std::vector<std::vector<Cell>> take_patches(IdReader& reader, const Board& board);
// Up to a comma: a number for each cell, with 0 for a blank.
std::vector<int> take_grid(IdReader& reader, const Board& board, int highest);

// The kind's board, of the size that the ID starts with.
DigitPuzzle empty_puzzle_for(std::string_view id, std::string_view game, const std::string& kind);
std::string givens_text(const DigitPuzzle& puzzle);
std::string walls_of(const Board& board, std::span<const std::span<const Cell>> patches);
std::string grid_text(std::span<const int> numbers);

// keen.cpp: SIZE:WALLS,CLUES.
DigitPuzzle parse_keen_id(std::string_view id);
// solo.cpp: BOX:GIVENS, and then WALLS for a jigsaw or WALLS,SUMS for a killer.
DigitPuzzle parse_solo_id(std::string_view id);
// Nothing for a kind that Solo lacks.
std::optional<std::string> solo_id(const DigitPuzzle& puzzle);

// unequal.cpp: SIZE: and for each cell its given or 0, a letter for each smaller neighbour, a
// comma.
DigitPuzzle parse_unequal_id(std::string_view id);
std::string unequal_id(const DigitPuzzle& puzzle);
// towers.cpp: SIZE:VIEWS, parted by slashes, and then any GIVENS.
DigitPuzzle parse_towers_id(std::string_view id);
std::string towers_id(const DigitPuzzle& puzzle);

}  // namespace bookgen
