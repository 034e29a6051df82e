#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/digits/puzzle/digit_puzzle.hpp"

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
  // In place of a number.
  static constexpr int blank = -1;
  static constexpr int question_mark = -2;

  // Each refuses what bookgen does not have.
  static DigitKind kind_named(std::string_view name);
  PzprGrid(DigitKind its_kind, int its_rows, int its_cols);

  // The cells on both sides of each edge: first all that stand side by side, then all that stand
  // one above the other, each in reading order.
  std::vector<std::pair<Cell, Cell>> neighbours() const;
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
  std::vector<Edge> edges;
  // A kakuro's black cells, by Board::index.
  std::vector<std::optional<Sums>> blacks;
};

// A whole number as pzpr writes one; nothing for any other text.
std::optional<int> pzpr_number(std::string_view text, int base = 10);

[[noreturn]] void refuse_pzpr_differences();

}  // namespace bookgen
