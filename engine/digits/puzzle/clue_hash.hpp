#pragma once

#include "engine/digits/puzzle/board.hpp"
#include "engine/puzzle/random.hpp"

namespace bookgen {

// A puzzle's clues, hashed in one of its views. Hashes are added up, so that the order of cells and
// of clues does not count. Records and archives hold the results, so each sort's formula is fixed.
struct ClueHash {
  // Of the cells, where the view puts them.
  std::uint64_t place_of(std::span<const Cell> cells) const {
    std::uint64_t place = 0;
    for (Cell cell : cells) {
      if ((view & 1U) != 0) cell.row = board.rows - 1 + board.border() - cell.row;
      if ((view & 2U) != 0) cell.col = board.cols - 1 + board.border() - cell.col;
      if ((view & 4U) != 0) std::swap(cell.row, cell.col);
      place += scramble(1 + cell.row * max_board_side + cell.col);
    }
    return place;
  }

  // With the highest digit for the lowest, and so on.
  bool is_complemented() const { return view >= turns_and_flips; }

  static constexpr unsigned turns_and_flips = 8;

  const Board& board;
  unsigned view = 0;  // a turn or flip, and then the same again for the complement

  std::uint64_t sum = 0;
  std::array<std::uint64_t, max_digit + 1> givens{};
  // Of the pattern alone, without any number.
  std::uint64_t layout = 0;
  // Until a clue reckons with them, the digits could be exchanged for each other.
  bool digits_are_names = true;
  // Whether the complemented digits make a puzzle of the same cages, solved in the same way.
  bool has_complement = false;
};

}  // namespace bookgen
