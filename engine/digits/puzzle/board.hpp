#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "engine/puzzle/puzzle.hpp"

namespace bookgen {

inline constexpr int max_board_side = 64;
inline constexpr int max_clue_cells = 16;
inline constexpr int most_grids = 5;

// An Answer has a digit for each cell, by index().
// A cell is in play if it lies in one of the grids, or if a clue names it.
struct Board {
  int rows = 0;
  int cols = 0;
  Alphabet alphabet = {};
  // The top left cells of its Latin squares, whose rows and columns each hold every digit once.
  std::vector<Cell> grids = {};
  // The first row and column hold only clues, and a reader does not count them.
  bool has_clue_border = false;
  // Equal digits may not touch, even at a corner.
  bool keeps_equals_apart = false;
  Surround surround = Surround::none;

  static Board latin_square(int size) { return {size, size, Alphabet(size), {Cell{}}}; }
  static Board latin_square_of(const Alphabet& numbers) {
    Board board = latin_square(numbers.size());
    board.alphabet = numbers;
    return board.with(numbers.is_plain() ? Surround::none : Surround::heading);
  }
  static Board with_clue_border(int rows, int cols) { return {rows, cols, Alphabet(9), {}, true}; }

  Board with(Surround room) const {
    Board board = *this;
    board.surround = room;
    return board;
  }

  Extent extent() const { return {cols, rows}; }
  Grid grid() const {
    return {extent(), Grid::Use::fill, alphabet, border(), grids.size() > 1, surround};
  }

  Digit digits() const { return alphabet.size(); }
  int border() const { return has_clue_border ? 1 : 0; }
  bool is_latin_square() const { return grids.size() == 1 && rows == digits() && cols == rows; }
  int cell_count() const { return rows * cols; }
  int index(Cell cell) const { return cell.row * cols + cell.col; }
  Cell cell(int index) const { return {index / cols, index % cols}; }
  bool holds(Cell cell) const {
    return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
  }
  bool grid_holds(Cell grid, Cell cell) const {
    const auto [row, col] = cell - grid;
    return row >= 0 && row < digits() && col >= 0 && col < digits();
  }
  bool operator==(const Board&) const = default;
};

// The cells that have each number, with the patches and their cells in reading order.
std::vector<std::vector<Cell>> patches_of(const Board& board, std::span<const int> numbers);
// Whether the cells of one clue hang together by their sides.
bool in_one_piece(std::span<const Cell> cells);

inline std::string size_label(const Board& board) {
  return size_label(board.grid());
}

// "row 2, column 5", counted from 1 as a reader would; a clue border is not counted.
std::string cell_label(const Board& board, Cell cell);

}  // namespace bookgen
