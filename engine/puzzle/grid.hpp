#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/puzzle/alphabet.hpp"
#include "engine/puzzle/cell.hpp"

namespace bookgen {

// Measured in cells, from the top left corner of the first one, with y downwards.
struct GridPoint {
  double x = 0;
  double y = 0;

  static GridPoint centre_of(Cell cell) { return {cell.col + 0.5, cell.row + 0.5}; }
  friend GridPoint operator+(GridPoint a, GridPoint b) { return {a.x + b.x, a.y + b.y}; }
  friend GridPoint operator-(GridPoint a, GridPoint b) { return {a.x - b.x, a.y - b.y}; }
  friend GridPoint operator*(GridPoint a, double times) { return {a.x * times, a.y * times}; }
  bool operator==(const GridPoint&) const = default;
};

// What a figure leaves room for: signs between the cells, clues round them, or its numbers above.
enum class Surround : std::uint8_t { none, gaps, rim, heading };

// The measure of a puzzle's figure. It is all that a page needs to know to make room for it.
struct Grid : Extent {
  // What the reader does with the cells, which decides how large they have to be. To mark is to put
  // a sign in some, to join is to draw lines among numbers, and to paint is to black some in.
  enum class Use : std::uint8_t { fill, read, walk, mark, join, paint };

  Use use = Use::fill;
  // What the cells are filled with, if anything.
  Alphabet alphabet = {};
  // 1 where the first row and column hold only clues, and a reader does not count them.
  int border = 0;
  // It is made of several grids, each of which is counted by itself.
  bool has_parts = false;
  Surround surround = Surround::none;
  // The far corner of cells that do not lie in square rows and columns.
  std::optional<GridPoint> far_corner = {};
  // Room for so many numbers before each row, and above each column.
  Extent tallies = {};
  // A page adds these, in cells: the room for marks and a list, and the size of the list's type.
  double above = 0;
  double below = 0;
  double beside = 0;
  double list_type = 0;

  // In cells: from one to the next, the room beside and above them, and the whole.
  double pitch() const { return surround == Surround::gaps ? 4.0 / 3 : 1; }
  double margin() const { return surround == Surround::rim ? 0.72 : 0; }
  double indent() const { return margin() + tally_room(tallies.cols); }
  double headroom() const {
    return above + (surround == Surround::heading ? 0.56 : margin()) + tally_room(tallies.rows);
  }
  double width() const {
    return (far_corner ? far_corner->x : 1 + pitch() * (cols - 1)) + indent() + margin() +
           2 * beside;
  }
  double height() const {
    return (far_corner ? far_corner->y : 1 + pitch() * (rows - 1)) + margin() + headroom() + below;
  }

  static constexpr double tally_pitch = 0.84;
  static double tally_room(int numbers) { return numbers == 0 ? 0 : numbers * tally_pitch + 0.15; }

  // It is solved step by step, and not by searching with the eye.
  bool is_reasoned() const { return use != Use::read && use != Use::walk; }
  Digit digits() const { return alphabet.size(); }
  bool operator==(const Grid&) const = default;
};

// For messages, which count from 1.
inline std::string cell_label(Cell cell) {
  return "row " + std::to_string(cell.row + 1) + ", column " + std::to_string(cell.col + 1);
}

// "9×9", columns first; a clue border is not counted.
inline std::string size_label(const Grid& grid) {
  return std::to_string(grid.cols - grid.border) + "×" + std::to_string(grid.rows - grid.border);
}

}  // namespace bookgen
