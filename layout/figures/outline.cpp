#include "layout/figures/outline.hpp"

#include <algorithm>

namespace bookgen {
namespace {

// Clockwise: east along a top edge, south, west, north.
constexpr std::array<Cell, 4> headings{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
constexpr std::array<Cell, 4> edge_starts{{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};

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

std::vector<GridLine> lines_between(const Figure& figure,
                                    const std::function<bool(Cell, Cell)>& is_wanted) {
  const Grid& board = figure.grid;
  std::vector<GridLine> found;
  for (const Cell along : {Cell{0, 1}, Cell{1, 0}}) {
    const int lines = along.col == 1 ? board.rows : board.cols;
    const int length = along.col == 1 ? board.cols : board.rows;
    for (int line = 1; line < lines; ++line) {
      const auto cell = [&](int i) { return along.col == 1 ? Cell{line, i} : Cell{i, line}; };
      for (int i = 0, start = 0; i <= length; ++i) {
        const Cell before = cell(i) - Cell{along.col, along.row};
        if (figure.ground_at(cell(i)) != Figure::Ground::gap &&
            figure.ground_at(before) != Figure::Ground::gap && is_wanted(cell(i), before))
          continue;
        if (i > start) found.push_back({cell(start), cell(i)});
        start = i + 1;
      }
    }
  }
  return found;
}

std::vector<GridLine> lines_at_outlines(const Figure& figure, bool parting) {
  const auto outline_at = [&](Cell cell) { return figure.outline_at[figure.grid.index(cell)]; };
  return lines_between(figure,
                       [&](Cell a, Cell b) { return (outline_at(a) != outline_at(b)) == parting; });
}

std::vector<std::vector<Cell>> frame_of(const Figure& figure) {
  const Grid& board = figure.grid;
  if (!figure.has(Figure::Ground::gap))
    return {{{0, 0}, {0, board.cols}, {board.rows, board.cols}, {board.rows, 0}}};
  std::vector<Cell> cells = rectangle_of_cells({}, board.rows, board.cols);
  std::erase_if(cells, [&](Cell cell) { return figure.ground_at(cell) == Figure::Ground::gap; });
  return outlines_of(cells);
}

}  // namespace bookgen
