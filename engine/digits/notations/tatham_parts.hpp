#pragma once

#include <string>
#include <string_view>

#include "engine/digits/puzzle/digit_puzzle.hpp"

namespace bookgen {

// What the IDs of Tatham's games are made of.

// Takes an ID apart from its start. Each reader refuses what it cannot take.
class IdReader {
 public:
  IdReader(std::string_view id, std::string_view game) : rest_(id), game_(game) {}

  bool at_end() const { return rest_.empty(); }
  bool at_number() const { return !at_end() && rest_[0] >= '0' && rest_[0] <= '9'; }
  // The next character; 0 at the end.
  char take();
  // Takes it only if it is next.
  bool take(char wanted);
  Target number(std::string_view what);
  // Up to a comma: the cells that the walls enclose, in reading order.
  std::vector<std::vector<Cell>> patches(const Board& board);
  // Up to a comma: a number for each cell, with 0 for a blank.
  std::vector<int> grid(const Board& board, int highest);

 private:
  bool at_next_part() const { return at_end() || rest_[0] == ','; }

  std::string_view rest_;
  std::string_view game_;
};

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
