#include "engine/paths/lattice.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace bookgen::paths {
namespace {

// From a hexagon's centre to a corner, where its sides are one cell apart.
constexpr double hexagon_reach = std::numbers::inv_sqrt3;
constexpr double whole_turn = 2 * std::numbers::pi;

}  // namespace

Lattice::Lattice(Tiling tiling, Extent size) : tiling_(tiling), size_(size), firsts_{0} {
  if (tiling == Tiling::circle) {
    lay_rings();
  } else {
    lay_rows();
  }
}

void Lattice::add(Cell name, GridPoint centre, const std::vector<Cell>& neighbours) {
  Sides& sides = beyond_.emplace_back();
  sides.fill(outside);
  std::ranges::transform(neighbours, sides.begin(), [&](Cell each) { return cell_named(each); });
  side_counts_.push_back(static_cast<std::uint8_t>(neighbours.size()));
  centres_.push_back(centre);
  names_.push_back(name);
}

// A cell's sides run clockwise from its top.
void Lattice::lay_rows() {
  const bool is_square = tiling_ == Tiling::square;
  far_corner_ = is_square ? GridPoint{1.0 * size_.cols, 1.0 * size_.rows}
                          : GridPoint{hexagon_reach * (1.5 * size_.cols + 0.5), size_.rows + 0.5};
  for (int row = 1; row <= size_.rows; ++row) firsts_.push_back(row * size_.cols);
  std::vector<Cell> near;
  for (const Cell cell : rectangle_of_cells({}, size_.rows, size_.cols)) {
    const auto [row, col] = cell;
    if (is_square) {
      near = {{row - 1, col}, {row, col + 1}, {row + 1, col}, {row, col - 1}};
      add(cell, GridPoint::centre_of(cell), near);
      continue;
    }
    const int lower = row + col % 2;
    near = {{row - 1, col}, {lower - 1, col + 1}, {lower, col + 1},
            {row + 1, col}, {lower, col - 1},     {lower - 1, col - 1}};
    add(cell, {hexagon_reach * (1 + 1.5 * col), row + 0.5 + 0.5 * (col % 2)}, near);
  }
}

// A cell's sides are the inner one, the two in its ring, and then one or two outer ones.
void Lattice::lay_rings() {
  const int rings = size_.cols / 2;
  far_corner_ = {2.0 * (rings + 1), 2.0 * (rings + 1)};
  firsts_.push_back(1);
  for (int ring = 1, places = 6; ring <= rings; ++ring) {
    // Cells are halved where they would get much longer than they are deep.
    if (whole_turn * ring / places > 1.7) places *= 2;
    firsts_.push_back(firsts_.back() + places);
  }
  add({}, on_circle(0, 0), {{1, 0}, {1, 1}, {1, 2}, {1, 3}, {1, 4}, {1, 5}});
  for (int ring = 1; ring <= rings; ++ring) {
    const int places = places_in(ring);
    const int outer = ring < rings ? places_in(ring + 1) / places : 1;
    for (int place = 0; place < places; ++place) {
      std::vector<Cell> near{{ring - 1, place * places_in(ring - 1) / places},
                             {ring, (place + 1) % places},
                             {ring, (place + places - 1) % places}};
      for (int i = 0; i < outer; ++i) near.push_back({ring + 1, place * outer + i});
      add({ring, place}, on_circle(ring + 0.5, (place + 0.5) / places), near);
    }
  }
}

int Lattice::places_in(int ring) const {
  return firsts_[ring + 1] - firsts_[ring];
}

GridPoint Lattice::on_circle(double radius, double turn) const {
  // The first cell of the outermost ring is at the very top, for the way in.
  const double angle = whole_turn * (turn - 0.5 / places_in(size_.cols / 2));
  return far_corner_ * 0.5 + GridPoint{std::sin(angle), -std::cos(angle)} * radius;
}

Figure::Line Lattice::arc(double radius, double from, double to) const {
  // So many straight steps stray from the curve by less than a hundredth of a cell.
  const int steps = static_cast<int>(std::ceil((to - from) * 24 * std::sqrt(radius)));
  Figure::Line line;
  for (int i = 0; i <= steps; ++i)
    line.push_back(on_circle(radius, std::lerp(from, to, 1.0 * i / steps)));
  return line;
}

Node Lattice::cell_named(Cell name) const {
  const bool exists = name.row >= 0 && name.row + 1 < std::ssize(firsts_) && name.col >= 0 &&
                      name.col < places_in(name.row);
  return exists ? static_cast<Node>(firsts_[name.row] + name.col) : outside;
}

std::optional<int> Lattice::side_towards(Node from, Node to) const {
  const auto side = static_cast<int>(std::ranges::find(beyond_[from], to) - beyond_[from].begin());
  return side < most_sides ? std::optional(side) : std::nullopt;
}

Figure::Line Lattice::wall_of(Node cell, int side) const {
  const GridPoint centre = centres_[cell];
  if (tiling_ == Tiling::square) {
    constexpr std::array<GridPoint, 4> corners{
        {{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}};
    return {centre + corners[side], centre + corners[(side + 1) % 4]};
  }
  if (tiling_ == Tiling::hexagon) {
    constexpr double far = hexagon_reach;
    constexpr std::array<GridPoint, 6> corners{
        {{-far / 2, -0.5}, {far / 2, -0.5}, {far, 0}, {far / 2, 0.5}, {-far / 2, 0.5}, {-far, 0}}};
    return {centre + corners[side], centre + corners[(side + 1) % 6]};
  }
  const auto [ring, place] = names_[cell];
  if (ring == 0) return arc(1, side / 6.0, (side + 1) / 6.0);
  const double span = 1.0 / places_in(ring);
  const double from = place * span;
  if (side == 0) return arc(ring, from, from + span);
  if (side <= 2) {
    const double turn = side == 1 ? from + span : from;
    return {on_circle(ring, turn), on_circle(ring + 1, turn)};
  }
  const double part = span / (sides_of(cell) - 3);
  return arc(ring + 1, from + part * (side - 3), from + part * (side - 2));
}

}  // namespace bookgen::paths
