#include "layout/figures/shapes.hpp"

#include "engine/puzzle/outlines.hpp"

namespace bookgen {

Path shape_path(int shape, const Rect& square) {
  using Corners = std::vector<GridPoint>;
  const auto named = [](std::string_view name) { return find_outline(name)->corners; };
  static const std::array<Corners, shape_count> outlines{
      Corners{},
      named("triangle"),
      {{-0.8, -0.8}, {0.8, -0.8}, {0.8, 0.8}, {-0.8, 0.8}},
      {},
      named("heart"),
      named("moon"),
      {{0, -1}, {0.72, 0}, {0, 1}, {-0.72, 0}},
      named("cross"),
      named("drop")};
  const Length half = square.width() / 2;
  if (shape == 0) return Path().circle(square.centre(), half * 0.88);
  if (shape == 3) return Path().star(square.centre() + Point{{}, half * 0.1}, half * 1.05);
  std::vector<Point> corners;
  for (const auto& [x, y] : outlines.at(shape))
    corners.push_back(square.centre() + Point{half * x, half * y});
  return Path().polygon(corners);
}

Ink shape_colour(int shape) {
  constexpr std::array<Ink, shape_count> colours{{{0, 0.85, 0.75, 0},
                                                  {0.68, 0, 0.9, 0},
                                                  {0.8, 0.35, 0, 0},
                                                  {0, 0.18, 0.95, 0},
                                                  {0, 0.62, 0.08, 0},
                                                  {0.48, 0.68, 0, 0},
                                                  {0, 0.52, 0.95, 0},
                                                  {0.2, 0.5, 0.8, 0.2},
                                                  {0.62, 0, 0.15, 0}}};
  return colours.at(shape);
}

}  // namespace bookgen
