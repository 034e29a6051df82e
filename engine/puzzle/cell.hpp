#pragma once

#include <array>
#include <compare>
#include <vector>

namespace bookgen {

struct Cell {
  int row = 0;
  int col = 0;
  friend auto operator<=>(const Cell&, const Cell&) = default;
  friend Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.col + b.col}; }
  friend Cell operator-(Cell a, Cell b) { return {a.row - b.row, a.col - b.col}; }
  friend Cell operator*(Cell a, int times) { return {a.row * times, a.col * times}; }
};

inline constexpr std::array<Cell, 4> four_sides{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

struct Extent {
  int cols = 0;
  int rows = 0;

  int cell_count() const { return rows * cols; }
  int index(Cell cell) const { return cell.row * cols + cell.col; }
  Cell cell(int index) const { return {index / cols, index % cols}; }
  bool holds(Cell cell) const {
    return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
  }
  bool operator==(const Extent&) const = default;
};

// In reading order.
inline std::vector<Cell> rectangle_of_cells(Cell corner, int rows, int cols) {
  std::vector<Cell> cells(static_cast<std::size_t>(rows) * cols);
  for (int i = 0; i < rows * cols; ++i) cells[i] = corner + Cell{i / cols, i % cols};
  return cells;
}

}  // namespace bookgen
