#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "engine/puzzle/digits.hpp"

namespace bookgen {

struct Cell {
  int row = 0;
  int col = 0;
  friend auto operator<=>(const Cell&, const Cell&) = default;
};

struct Board {
  int rows = 0;
  int cols = 0;
  Digit digits = 0;
  // Every cell is in play, and each row and column holds each digit once. On any other board only
  // the cells that a clue names are in play.
  bool latin = true;

  static Board latin_square(int size) { return {size, size, size, true}; }
  int cell_count() const { return rows * cols; }
  int index(Cell cell) const { return cell.row * cols + cell.col; }
  Cell cell(int index) const { return {index / cols, index % cols}; }
  bool holds(Cell cell) const {
    return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
  }
  bool operator==(const Board&) const = default;
};

inline constexpr int max_board_side = 64;
inline constexpr int max_clue_cells = 16;

// `none` marks a cage of one cell; `hidden` allows whichever operation reaches the target.
enum class Operation : std::uint8_t { add, subtract, multiply, divide, none, hidden };
using Target = std::int64_t;
// Generated targets have at most five figures, and can be held to as few as two.
inline constexpr Target longest_target = 99999;
inline constexpr Target shortest_target_cap = 99;

class OperationSet {
 public:
  static constexpr OperationSet all_four() {
    OperationSet set;
    set.bits_ = 15;
    return set;
  }
  constexpr bool has(Operation operation) const { return (bits_ & bit(operation)) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr void add(Operation operation) { bits_ |= bit(operation); }
  constexpr void add(OperationSet other) { bits_ |= other.bits_; }
  constexpr void remove(Operation operation) { bits_ &= ~bit(operation); }
  bool operator==(const OperationSet&) const = default;

 private:
  static constexpr unsigned bit(Operation operation) {
    return 1U << static_cast<unsigned>(operation);
  }
  unsigned bits_ = 0;
};

struct Given {
  Cell cell;
  Digit digit = 0;
  bool operator==(const Given&) const = default;
};

// Holds each digit once.
struct Box {
  std::vector<Cell> cells;
  bool operator==(const Box&) const = default;
};

struct Cage {
  Operation operation = Operation::add;
  Target target = 0;
  std::vector<Cell> cells;
  bool operator==(const Cage&) const = default;
};

// Different digits that add up to the sum, in a stretch of one row or column.
struct Run {
  int sum = 0;
  std::vector<Cell> cells;
  bool operator==(const Run&) const = default;
};

using Clue = std::variant<Given, Box, Cage, Run>;

struct Puzzle {
  std::string kind;
  Board board;
  std::vector<Clue> clues;
  // What the hidden signs really are, for the printed rules. The solvers always allow all four.
  OperationSet hidden_signs = OperationSet::all_four();
  bool operator==(const Puzzle&) const = default;
};

// What decides how much room a puzzle needs on a page.
struct Silhouette {
  Board board;
  bool has_runs = false;
  Target largest_target = 0;  // 0 without cages
  bool shows_signs = false;
};
Silhouette silhouette_of(const Puzzle& puzzle);

// The operations that a reader of the puzzle will meet, shown or hidden.
OperationSet operations_in(const Puzzle& puzzle);

// A digit for each cell, by Board::index.
using Answer = std::vector<std::uint8_t>;

template <class... Handlers>
struct Overloaded : Handlers... {
  using Handlers::operator()...;
};
template <class... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

template <class ClueType, class Visit>
void for_each_clue(const Puzzle& puzzle, Visit visit) {
  for (const Clue& clue : puzzle.clues) {
    if (const auto* wanted = std::get_if<ClueType>(&clue)) visit(*wanted);
  }
}

template <class ClueType>
int count_clues(const Puzzle& puzzle) {
  int count = 0;
  for_each_clue<ClueType>(puzzle, [&](const ClueType&) { ++count; });
  return count;
}

std::span<const Cell> cells_of(const Clue& clue);

// By Board::index.
std::vector<bool> cells_in_play(const Puzzle& puzzle);

// Whether the run reads across. A run of one cell could read either way, so the board decides.
bool reads_across(const Puzzle& puzzle, const Run& run);

// Boxes of the given shape that tile a Latin board.
std::vector<Clue> tile_with_boxes(const Board& board, int box_rows, int box_cols);

// Rows and columns of the squarest box that is no taller than wide: 2 by 3 for size 6.
std::array<int, 2> usual_box(int size);

// One Given for each digit other than 0.
void add_givens(Puzzle& puzzle, const Answer& digits);

// "9×9", columns first; a clue border is not counted.
std::string size_label(const Board& board);

// "row 2, column 5", counted from 1 as a reader would; a clue border is not counted.
std::string cell_label(const Board& board, Cell cell);

}  // namespace bookgen
