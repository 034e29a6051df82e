#include "layout/figures/detail.hpp"

#include <algorithm>

namespace bookgen {

Grid pictured_grid(const Kit& kit, Grid whole, Size room) {
  constexpr int least_side = 7;
  if (whole.use == Grid::Use::paint &&
      FigureScale::fitting(kit, whole, room).cell < kit.minimums.figure() * 1.5)
    whole.tallies = {};
  if (whole.use != Grid::Use::read) return whole;
  const Length wanted = least_answer_cell(kit, whole) * 1.3;
  if (FigureScale::fitting(kit, whole, room).cell >= wanted) return whole;
  const int side =
      std::max(least_side, static_cast<int>(std::min(room.width, room.height) / wanted));
  whole.rows = whole.cols = std::min({side, whole.rows, whole.cols});
  return whole;
}

Figure detail_of(const Figure& whole, Extent size) {
  if (whole.grid.use != Grid::Use::read) {
    Figure cells = whole;
    cells.grid.tallies = {};
    cells.grid.surround = Surround::none;
    return cells;
  }
  const auto part_at = [&](Cell corner) {
    Figure part{{size, whole.grid.use}};
    for (const Figure::Letter& letter : whole.letters) {
      if (size.holds(letter.cell - corner))
        part.letters.push_back({letter.cell - corner, letter.text});
    }
    for (const auto& [from, to] : whole.rings) {
      if (size.holds(from - corner) && size.holds(to - corner))
        part.rings.push_back({from - corner, to - corner});
    }
    return part;
  };
  const auto merit = [](const Figure& part) {
    return std::pair{part.letters.size(), part.rings.size()};
  };
  Figure best = part_at({});
  for (const Cell corner :
       rectangle_of_cells({}, whole.grid.rows - size.rows + 1, whole.grid.cols - size.cols + 1)) {
    Figure part = part_at(corner);
    if (merit(part) > merit(best)) best = std::move(part);
  }
  best.rings.resize(std::min<std::size_t>(best.rings.size(), 4));
  const GridPoint far{1.0 * size.cols, 1.0 * size.rows};
  best.walls.push_back({{0, 0}, {far.x, 0}, far, {0, far.y}, {0, 0}});
  return best;
}

}  // namespace bookgen
