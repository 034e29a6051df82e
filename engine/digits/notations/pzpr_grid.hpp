#pragma once

#include <optional>
#include <vector>

#include "engine/digits/puzzle/digit_puzzle.hpp"
#include "engine/notations/pzpr.hpp"

namespace bookgen {

// A puzzle in pzpr's own terms, as both its addresses and its saved files give it.
struct PzprGrid {
  // Minarism is a futoshiki, and Rooms of Factors a Calcudoku that only multiplies.
  enum class DigitKind : std::uint8_t { sudoku, kakuro, skyscrapers, minarism, factors };
  enum class Edge : std::uint8_t { open, wall, first_is_less, second_is_less };
  // Under 1 where there is none.
  struct Sums {
    int across = 0;
    int down = 0;
  };

  // Refuses a size that bookgen does not have.
  PzprGrid(DigitKind its_kind, int its_rows, int its_cols);

  Extent size() const { return {board.cols, board.rows}; }
  // What the walls enclose, in reading order.
  std::vector<std::vector<Cell>> rooms() const;
  // Refuses what we cannot print.
  DigitPuzzle puzzle() const;

  DigitKind kind;
  // A kakuro's includes its border of clues, which pzpr does not count.
  Board board;
  // Givens or products, by Board::index.
  std::vector<int> numbers;
  // Round skyscrapers: the top, the bottom, the left and the right.
  std::vector<int> rim;
  // In the order of pzpr_edges.
  std::vector<Edge> edges;
  // A kakuro's black cells, by Board::index.
  std::vector<std::optional<Sums>> blacks;
};

PzprGrid grid_in_address(PzprGrid::DigitKind kind, const PzprAddress& address);
PzprGrid grid_in_file(PzprGrid::DigitKind kind, PzprFile& file);

[[noreturn]] void refuse_pzpr_differences();

}  // namespace bookgen
