#include "engine/puzzle/outlines.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace bookgen {
namespace {

using Corners = std::vector<GridPoint>;

// The ends are in half turns.
template <class Curve>
Corners traced(double from, double to, Curve curve) {
  constexpr int steps = 40;
  Corners corners;
  for (int i = 0; i < steps; ++i)
    corners.push_back(curve(std::numbers::pi * std::lerp(from, to, 1.0 * i / steps)));
  return corners;
}

// From its right half, top to bottom.
Corners mirrored(Corners half) {
  for (std::size_t i = half.size(); i-- > 0;) half.push_back({-half[i].x, half[i].y});
  return half;
}

Corners heart() {
  return traced(0, 2, [](double t) {
    return GridPoint{
        0.98 * std::pow(std::sin(t), 3),
        -(13 * std::cos(t) - 5 * std::cos(2 * t) - 2 * std::cos(3 * t) - std::cos(4 * t) + 2.5) /
            16};
  });
}

Corners moon() {
  // Two arcs that meet at the horns.
  Corners corners = traced(0.3, 1.7, [](double t) {
    return GridPoint{0.2 + 0.95 * std::cos(t), 0.95 * std::sin(t)};
  });
  const Corners inner = traced(1.5, 0.5, [](double t) {
    return GridPoint{0.758 + 0.82 * std::cos(t), 0.769 * std::sin(t)};
  });
  corners.insert(corners.end(), inner.begin(), inner.end());
  return corners;
}

Corners drop() {
  return traced(0, 2, [](double t) {
    return GridPoint{0.95 * std::sin(t) * std::sin(t / 2), -std::cos(t)};
  });
}

Corners cross() {
  constexpr double arm = 0.33;
  Corners corners{{-arm, -0.92}, {arm, -0.92}, {arm, -arm}};
  while (corners.size() < 12) corners.push_back({-corners.end()[-3].y, corners.end()[-3].x});
  return corners;
}

Corners star() {
  Corners corners;
  for (int i = 0; i < 10; ++i) {
    const double angle = i * std::numbers::pi / 5;
    corners.push_back(GridPoint{std::sin(angle), -std::cos(angle)} * (i % 2 == 0 ? 1 : 0.54));
  }
  return corners;
}

Corners fish() {
  Corners corners = traced(0.18, 1.86, [](double t) {
    return GridPoint{-0.22 + 0.78 * std::cos(t), 0.6 * std::sin(t)};
  });
  corners.insert(corners.end(), {{0.55, -0.2}, {1, -0.58}, {0.9, 0}, {1, 0.58}, {0.55, 0.2}});
  return corners;
}

}  // namespace

std::span<const NamedOutline> all_outlines() {
  static const std::vector<NamedOutline> all{
      {"circle", traced(0, 2,
                        [](double t) {
                          return GridPoint{std::cos(t), std::sin(t)};
                        })},
      {"heart", heart()},
      {"star", star()},
      {"diamond", {{0, -1}, {1, 0}, {0, 1}, {-1, 0}}},
      {"triangle", {{0, -0.9}, {1, 0.83}, {-1, 0.83}}},
      {"cross", cross()},
      {"moon", moon()},
      {"drop", drop()},
      {"egg", traced(0, 2,
                     [](double t) {
                       return GridPoint{(0.77 + 0.13 * std::sin(t)) * std::cos(t), std::sin(t)};
                     })},
      {"house", mirrored({{0, -1}, {1, -0.1}, {1, 0}, {0.76, 0}, {0.76, 1}})},
      {"tree", mirrored({{0, -1},
                         {0.55, -0.42},
                         {0.32, -0.42},
                         {0.8, 0.14},
                         {0.52, 0.14},
                         {1, 0.72},
                         {0.2, 0.72},
                         {0.2, 1}})},
      {"fish", fish()}};
  return all;
}

const NamedOutline* find_outline(std::string_view name) {
  const auto found = std::ranges::find(all_outlines(), name, &NamedOutline::name);
  return found == all_outlines().end() ? nullptr : &*found;
}

}  // namespace bookgen
