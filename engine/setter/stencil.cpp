#include "engine/setter/stencil.hpp"

#include <algorithm>
#include <cmath>

#include "engine/puzzle/fingerprint.hpp"
#include "engine/puzzle/random.hpp"
#include "engine/puzzle/refusal.hpp"

namespace bookgen {
namespace {

// Marks all that can be reached from the pixels that are listed, and lists them too.
void flood(Extent pixels, std::vector<Cell>& reached, std::vector<bool>& is_blocked) {
  for (std::size_t i = 0; i < reached.size(); ++i) {
    for (const Cell side : four_sides) {
      const Cell next = reached[i] + side;
      if (!pixels.holds(next) || is_blocked[pixels.index(next)]) continue;
      is_blocked[pixels.index(next)] = true;
      reached.push_back(next);
    }
  }
}

// The pixels that the paper round the picture does not reach, as pieces that hang together.
std::vector<std::vector<Cell>> pieces_of(Extent pixels, const std::vector<bool>& has_ink) {
  std::vector<bool> is_blocked = has_ink;
  std::vector<Cell> paper;
  for (const Cell pixel : rectangle_of_cells({}, pixels.rows, pixels.cols)) {
    const bool is_at_edge = !pixels.holds(pixel + Cell{1, 1}) || !pixels.holds(pixel - Cell{1, 1});
    if (is_at_edge && !has_ink[pixels.index(pixel)]) paper.push_back(pixel);
  }
  flood(pixels, paper, is_blocked);
  std::vector<bool> is_done(has_ink.size());
  for (const Cell pixel : paper) is_done[pixels.index(pixel)] = true;
  std::vector<std::vector<Cell>> pieces;
  for (int i = 0; i < pixels.cell_count(); ++i) {
    if (is_done[i]) continue;
    is_done[i] = true;
    flood(pixels, pieces.emplace_back(1, pixels.cell(i)), is_done);
  }
  return pieces;
}

}  // namespace

Stencil::Stencil(const NamedOutline& outline) : name_(outline.name) {
  constexpr double pixels_a_unit = 80;
  const std::vector<GridPoint>& corners = outline.corners;
  const auto [left, right] = std::ranges::minmax(corners, {}, &GridPoint::x);
  const auto [top, bottom] = std::ranges::minmax(corners, {}, &GridPoint::y);
  pixels_ = {static_cast<int>((right.x - left.x) * pixels_a_unit),
             static_cast<int>((bottom.y - top.y) * pixels_a_unit)};
  is_inside_.resize(pixels_.cell_count());
  for (int row = 0; row < pixels_.rows; ++row) {
    const double y = std::lerp(top.y, bottom.y, (row + 0.5) / pixels_.rows);
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const GridPoint a = corners[i];
      const GridPoint b = corners[(i + 1) % corners.size()];
      if ((a.y < y) == (b.y < y)) continue;
      // Each side that the row crosses turns the rest of it inside out.
      const double x = std::lerp(a.x, b.x, (y - a.y) / (b.y - a.y));
      for (auto col = std::lround((x - left.x) / (right.x - left.x) * pixels_.cols);
           col < pixels_.cols; ++col)
        is_inside_[pixels_.index({row, static_cast<int>(col)})].flip();
    }
  }
}

Stencil::Stencil(Extent pixels, const std::vector<bool>& has_ink) {
  const Message hint = worded("use a picture of one thing, on a white or clear ground");
  const std::vector<std::vector<Cell>> pieces = pieces_of(pixels, has_ink);
  if (pieces.empty()) throw Refusal("this picture is blank, so it has no outline", hint);
  const std::vector<Cell>& largest = *std::ranges::max_element(pieces, {}, std::ranges::size);
  std::size_t all = 0;
  for (const std::vector<Cell>& piece : pieces) all += piece.size();
  // Specks and a signature do not count.
  if (largest.size() * 10 < all * 9)
    throw Refusal("this picture has several separate parts, and a grid has one outline", hint);
  const auto [left, right] = std::ranges::minmax(largest, {}, &Cell::col);
  const auto [top, bottom] = std::ranges::minmax(largest, {}, &Cell::row);
  pixels_ = {right.col - left.col + 1, bottom.row - top.row + 1};
  is_inside_.resize(pixels_.cell_count());
  Seed hash = Seed{} / pixels_.cols;
  for (const Cell pixel : largest) {
    const int index = pixels_.index(pixel - Cell{top.row, left.col});
    is_inside_[index] = true;
    hash = hash / index;
  }
  name_ = "picture " + short_code(hash.value(), 8);
  if (coverage() > 0.98)
    throw Refusal("this picture fills its whole rectangle, so it has no outline", hint);
  if (coverage() < 0.15)
    throw Refusal("the lines of this picture do not close round anything",
                  "use a filled shape, or close the gaps in its outline");
}

double Stencil::coverage() const {
  return static_cast<double>(std::count(is_inside_.begin(), is_inside_.end(), true)) /
         pixels_.cell_count();
}

Extent Stencil::extent_for(int side) const {
  const double scale = 1.0 * side / std::max(pixels_.cols, pixels_.rows);
  // One that is nearly square looks no worse for being so, and has the size that was asked for.
  const auto cells = [&](int pixels) {
    return pixels * scale > side * 0.85
               ? side
               : std::max(4, static_cast<int>(std::lround(pixels * scale)));
  };
  return {cells(pixels_.cols), cells(pixels_.rows)};
}

bool Stencil::covers(GridPoint centre, GridPoint far_corner) const {
  // A cell that it only partly covers counts, or tips and edges would be lost.
  constexpr double reach = 0.27;
  int inside = 0;
  for (const GridPoint off :
       {GridPoint{}, {-reach, -reach}, {reach, -reach}, {-reach, reach}, {reach, reach}}) {
    const GridPoint point = centre + off;
    // Halves that mirror each other must round alike.
    const auto from_middle = [](double share, int count) {
      const auto steps = static_cast<int>(std::abs(share - 0.5) * count + 1e-6);
      return share < 0.5 ? (count - 1) / 2 - steps : count / 2 + steps;
    };
    const Cell pixel{from_middle(point.y / far_corner.y, pixels_.rows),
                     from_middle(point.x / far_corner.x, pixels_.cols)};
    inside += pixels_.holds(pixel) && is_inside_[pixels_.index(pixel)] ? 1 : 0;
  }
  return inside >= 2;
}

Key shape_key() {
  return Key("shape", Key::Type::outline, "Shape",
             "Cuts the grid to a shape, or to the outline of a picture of your own.")
      .among({{"circle", "Circle"},
              {"heart", "Heart"},
              {"star", "Star"},
              {"diamond", "Diamond"},
              {"triangle", "Triangle"},
              {"cross", "Cross"},
              {"moon", "Moon"},
              {"drop", "Drop"},
              {"egg", "Egg"},
              {"house", "House"},
              {"tree", "Tree"},
              {"fish", "Fish"}})
      .otherwise("A rectangle");
}

}  // namespace bookgen
