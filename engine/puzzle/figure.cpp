#include "engine/puzzle/figure.hpp"

#include <algorithm>

namespace bookgen {

bool Figure::has(Ground wanted) const {
  return std::ranges::find(ground, wanted) != ground.end();
}

std::vector<Cell> Figure::cells_where(Ground wanted) const {
  std::vector<Cell> cells;
  for (int i = 0; i < std::ssize(ground); ++i) {
    if (ground[i] == wanted) cells.push_back(grid.cell(i));
  }
  return cells;
}

void Figure::outline(Patch patch) {
  outlined.push_back(patch);
  for (const Cell cell : patch) outline_at[grid.index(cell)] = static_cast<int>(outlined.size());
}

}  // namespace bookgen
