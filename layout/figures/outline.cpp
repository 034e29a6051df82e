#include "layout/figures/outline.hpp"

#include <algorithm>

namespace bookgen {
namespace {

// Clockwise: east along a top edge, south, west, north.
constexpr std::array<Cell, 4> headings{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
constexpr std::array<Cell, 4> edge_starts{{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};

Cell operator+(Cell a, Cell b) {
  return {a.row + b.row, a.col + b.col};
}

struct Edge {
  Cell from;
  int heading = 0;
  bool operator==(const Edge&) const = default;
};

}  // namespace

std::vector<std::vector<Cell>> outlines_of(std::span<const Cell> cells) {
  std::vector<Edge> edges;
  edges.reserve(cells.size() * 4);
  for (const Cell cell : cells) {
    for (int side = 0; side < 4; ++side) {
      const Cell beyond = cell + headings[(side + 3) % 4];
      if (std::ranges::find(cells, beyond) == cells.end())
        edges.push_back({cell + edge_starts[side], side});
    }
  }
  std::vector<std::vector<Cell>> loops;
  while (!edges.empty()) {
    std::vector<Cell>& corners = loops.emplace_back();
    corners.reserve(8);
    const Edge first = edges.back();
    for (Edge edge = first;;) {
      const Cell end = edge.from + headings[edge.heading];
      // Where two cells touch only at a corner, turning right keeps to the same cell.
      auto next = edges.end();
      for (const int turn : {1, 0, 3}) {
        if (next == edges.end())
          next = std::ranges::find(edges, Edge{end, (edge.heading + turn) % 4});
      }
      if (next->heading != edge.heading) corners.push_back(end);
      edge = *next;
      edges.erase(next);
      if (edge == first) break;
    }
  }
  return loops;
}

}  // namespace bookgen
