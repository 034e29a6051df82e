// Sets of cells, and where stars can stand in them.
#pragma once

#include <algorithm>
#include <array>

#include "engine/puzzle/bits.hpp"
#include "engine/puzzle/cell.hpp"

namespace bookgen::marks::star_battle {

// Each row takes sixteen places, whatever the grid's size.
using Area = Bits<4>;

constexpr int place_of(Cell cell) {
  return cell.row * 16 + cell.col;
}
constexpr Cell cell_at(int place) {
  return {place / 16, place % 16};
}

struct Shapes {
  // Without the cell itself.
  std::array<Area, Area::capacity> round;
  std::array<Area, 16> rows;
  std::array<Area, 16> columns;
};

inline constexpr Shapes shapes = [] {
  Shapes all;
  for (int place = 0; place < Area::capacity; ++place) {
    const auto [row, col] = cell_at(place);
    all.rows[row].add(place);
    all.columns[col].add(place);
    for (int i = 0; i < 9; ++i) {
      const Cell near{row + i / 3 - 1, col + i % 3 - 1};
      if (i != 4 && std::min(near.row, near.col) >= 0 && std::max(near.row, near.col) < 16)
        all.round[place].add(place_of(near));
    }
  }
  return all;
}();

inline const Area& touching(int place) {
  return shapes.round[place];
}
inline const Area& row_area(int row) {
  return shapes.rows[row];
}
inline const Area& column_area(int col) {
  return shapes.columns[col];
}

// What all ways to put some stars in an area agree on.
struct Squeeze {
  bool is_possible = false;
  Area stars;
  // Open cells, inside it or beside it.
  Area blanks;
};
Squeeze squeeze(const Area& area, int stars, const Area& open);

// How many stars fit, up to so many.
int room_in(const Area& area, int most);

}  // namespace bookgen::marks::star_battle
