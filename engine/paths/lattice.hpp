#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/puzzle/figure.hpp"

namespace bookgen::paths {

// In the order of the options of `cells`.
enum class Tiling : std::uint8_t { square, hexagon, circle };
inline constexpr std::array<std::string_view, 3> tiling_names{"square", "hexagon", "circle"};

inline constexpr int least_side = 4;
inline constexpr int most_side = 100;

// A cell's number in its lattice.
using Node = std::int16_t;
inline constexpr Node outside = -1;

// Cells as a graph: which lie next to which, and where they are on the page. They are numbered in
// reading order, or in a circle ring by ring from the middle.
//
// Hexagons have a flat top, and every odd column hangs half a cell lower. A circle has a ring for
// each two cells of its size, round one in the middle. A ring's places run clockwise.
class Lattice {
 public:
  static constexpr int most_sides = 6;
  using Sides = std::array<Node, most_sides>;

  Lattice(Tiling tiling, Extent size);

  Tiling tiling() const { return tiling_; }
  Extent size() const { return size_; }
  GridPoint far_corner() const { return far_corner_; }
  Node count() const { return static_cast<Node>(beyond_.size()); }

  int sides_of(Node cell) const { return side_counts_[cell]; }
  // What lies beyond each side. Those that it does not have are outside too.
  const Sides& beyond(Node cell) const { return beyond_[cell]; }
  // Nothing where they are not neighbours.
  std::optional<int> side_towards(Node from, Node to) const;

  GridPoint centre_of(Node cell) const { return centres_[cell]; }
  Figure::Line wall_of(Node cell, int side) const;

  // As a record has it: its row and column, or its ring and place.
  Cell name_of(Node cell) const { return names_[cell]; }
  Node cell_named(Cell name) const;

  bool operator==(const Lattice& other) const {
    return tiling_ == other.tiling_ && size_ == other.size_;
  }

 private:
  void add(Cell name, GridPoint centre, const std::vector<Cell>& neighbours);
  void lay_rows();
  void lay_rings();
  int places_in(int ring) const;
  // A turn is 1, and starts at the top.
  GridPoint on_circle(double radius, double turn) const;
  Figure::Line arc(double radius, double from, double to) const;

  Tiling tiling_;
  Extent size_;
  GridPoint far_corner_;
  // Of each row or ring, and then of one more.
  std::vector<int> firsts_;
  std::vector<Sides> beyond_;
  std::vector<std::uint8_t> side_counts_;
  std::vector<GridPoint> centres_;
  std::vector<Cell> names_;
};

}  // namespace bookgen::paths
