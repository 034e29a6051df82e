#pragma once

#include <memory>
#include <vector>

#include "engine/paths/maze.hpp"
#include "engine/puzzle/random.hpp"
#include "engine/setter/stencil.hpp"

namespace bookgen::paths {

// The cells that a maze is carved from. They hang together.
struct Ground {
  Ground(Tiling tiling, Extent size, const Stencil* shape);

  std::shared_ptr<const Lattice> lattice;
  std::vector<Node> cells;
  // By Node: whether it is one of them, and whether it also has a side on the outer wall.
  std::vector<std::uint8_t> is_in;
  std::vector<std::uint8_t> is_at_wall;
  // Where a maze may start and end, from left to right.
  std::vector<Node> starts;
  std::vector<Node> ends;
  // Of the shape's cells: the share that was lost, because it did not hang together with the rest.
  double share_cut_off = 0;
};

// The route comes first, and the wrong turns grow from all along it, so that it is no easier from
// the end. `winding` runs from 0, for a direct route and short dead ends, to 1.
Maze carve(const Ground& ground, double winding, Random& random);

}  // namespace bookgen::paths
