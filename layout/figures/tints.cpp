#include "layout/figures/tints.hpp"

#include <algorithm>

namespace bookgen {
namespace {

// Each region that has no side in common with an earlier one of them.
std::vector<Shading> regions_apart(const Figure& figure, Ink ink) {
  std::vector<Shading> shading;
  const auto is_beside_one = [&](Cell cell) {
    return std::ranges::any_of(four_sides, [&](Cell side) {
      return std::ranges::count(shading, cell + side, &Shading::cell) > 0;
    });
  };
  for (const Figure::Patch region : figure.outlined) {
    if (std::ranges::any_of(region, is_beside_one)) continue;
    for (const Cell cell : region) shading.push_back({cell, ink});
  }
  return shading;
}

}  // namespace

std::vector<Shading> shaded_houses(const Figure& figure, Ink ink) {
  std::vector<Shading> shading;
  for (const Cell cell : figure.cells_where(Figure::Ground::shaded)) shading.push_back({cell, ink});
  return shading;
}

std::vector<Shading> chequered_boxes(const Figure& figure, Ink ink) {
  std::vector<Shading> shading;
  if (figure.has(Figure::Ground::shaded)) return shading;
  for (const Figure::Patch box : figure.boxes) {
    const Cell first = box.front();
    const Cell last = box.back();
    if ((first.row / (last.row - first.row + 1) + first.col / (last.col - first.col + 1)) % 2 == 1)
      continue;
    for (const Cell cell : box) shading.push_back({cell, ink});
  }
  return shading;
}

bool has_regions(const Figure& figure) {
  return !figure.outlined.empty() && figure.boxes.empty() && figure.labels.empty();
}

std::vector<Shading> coloured_regions(const Figure& figure) {
  // Each is far from those just before it, which are likely to be its neighbours. A pencil shows on
  // all.
  constexpr auto colours = std::to_array<Ink>({{0.3, 0.1, 0, 0},
                                               {0, 0.2, 0.42, 0},
                                               {0.26, 0, 0.4, 0},
                                               {0.17, 0.27, 0, 0},
                                               {0, 0, 0.48, 0},
                                               {0, 0.36, 0.26, 0},
                                               {0.32, 0, 0.14, 0},
                                               {0.12, 0.17, 0.27, 0},
                                               {0, 0.24, 0, 0},
                                               {0.14, 0, 0.62, 0},
                                               {0.14, 0, 0, 0},
                                               {0, 0.14, 0.68, 0},
                                               {0.36, 0.24, 0, 0},
                                               {0.14, 0, 0.16, 0}});
  std::vector<Shading> shading;
  for (std::size_t i = 0; figure.takes_colours && i < figure.outlined.size(); ++i) {
    for (const Cell cell : figure.outlined[i])
      shading.push_back({cell, colours[i % colours.size()]});
  }
  return shading;
}

std::vector<Shading> patchwork(const Figure& figure, Ink tint) {
  if (figure.grid.use == Grid::Use::paint) return {};
  if (figure.takes_colours && !tint.is_grey()) return coloured_regions(figure);
  if (figure.has(Figure::Ground::shaded)) return shaded_houses(figure, tint);
  std::vector<Shading> shading = chequered_boxes(figure, tint);
  if (!figure.boxes.empty() || figure.grid.border > 0) return shading;
  if (has_regions(figure)) return regions_apart(figure, tint);
  // Even under cages, whose own shapes would make blotches.
  for (const Cell cell : figure.cells_where(Figure::Ground::white)) {
    if ((cell.row + cell.col) % 2 == 0) shading.push_back({cell, tint});
  }
  return shading;
}

}  // namespace bookgen
