#pragma once

#include <bit>
#include <cstdint>
#include <memory>
#include <vector>

#include "engine/paths/lattice.hpp"
#include "engine/puzzle/puzzle.hpp"

namespace bookgen::paths {

// An answer has 1 for each cell on the route, by Node. A part of one stops on the way.
struct Maze {
  std::shared_ptr<const Lattice> lattice;
  // For each cell, a bit for each side that a passage goes through. A cell without any is outside
  // the maze's shape.
  std::vector<std::uint8_t> open = {};
  Node start = 0;
  Node end = 0;

  bool has(Node cell) const { return cell != outside && open[cell] != 0; }
  bool is_open(Node cell, int side) const { return ((open[cell] >> side) & 1U) != 0; }

  // They must be neighbours.
  void join(Node cell, int side) {
    const Node other = lattice->beyond(cell)[side];
    open[cell] |= static_cast<std::uint8_t>(1U << side);
    open[other] |= static_cast<std::uint8_t>(1U << lattice->side_towards(other, cell).value_or(0));
  }

  template <class Visit>
  void for_each_exit(Node cell, Visit visit) const {
    for (unsigned sides = open[cell]; sides != 0; sides &= sides - 1)
      visit(lattice->beyond(cell)[std::countr_zero(sides)]);
  }

  // From the start, for as long as the answer's cells lead on.
  std::vector<Node> route_in(AnswerView answer) const;

  bool operator==(const Maze& other) const {
    return *lattice == *other.lattice && open == other.open && start == other.start &&
           end == other.end;
  }
};

}  // namespace bookgen::paths
