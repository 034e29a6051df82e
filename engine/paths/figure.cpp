#include <algorithm>
#include <cmath>

#include "engine/paths/kind.hpp"

namespace bookgen::paths {
namespace {

// A gap in the outer wall.
struct Door {
  int side = 0;
  GridPoint middle;
  // Level with the top or the bottom of the whole maze.
  GridPoint beyond;
};

GridPoint middle_of(const Figure::Line& wall) {
  return (wall.front() + wall.back()) * 0.5;
}

// Upwards (-1) or downwards (1). A cell with more of the maze on that side of it has none, since
// there would be no room for its mark.
std::optional<Door> door_of(const Maze& maze, Node cell, int down) {
  const Lattice& lattice = *maze.lattice;
  const GridPoint centre = lattice.centre_of(cell);
  double farthest = centre.y * down;
  for (Node other = 0; other < lattice.count(); ++other) {
    if (maze.has(other)) farthest = std::max(farthest, lattice.centre_of(other).y * down);
  }
  std::optional<Door> door;
  for (int side = 0; side < lattice.sides_of(cell) && farthest < centre.y * down + 0.6; ++side) {
    const GridPoint middle = middle_of(lattice.wall_of(cell, side));
    if (!maze.has(lattice.beyond(cell)[side]) &&
        middle.y * down > (door ? door->middle : centre).y * down)
      door = {side,
              middle,
              {middle.x, std::clamp((farthest + 0.5) * down, 0.0, lattice.far_corner().y)}};
  }
  return door;
}

Figure::Mark mark_at(const Maze& maze, Node cell, const std::optional<Door>& door, bool is_start) {
  using enum Figure::Mark::Place;
  const std::string_view key = is_start ? "start" : "end";
  if (door) return {key, is_start ? above : below, door->beyond};
  const bool is_roomy = maze.lattice->tiling() == Tiling::circle && cell == 0;
  return {key, is_start ? dot : star, maze.lattice->centre_of(cell), is_roomy ? 1.36 : 0.72};
}

}  // namespace

Grid MazeKind::grid(const Puzzle& puzzle) const {
  const Lattice& lattice = *puzzle.as<Maze>().lattice;
  return {lattice.size(), Grid::Use::walk, {}, 0, false, Surround::none, lattice.far_corner()};
}

Figure MazeKind::figure(const Puzzle& puzzle, AnswerView shown) const {
  const auto& maze = puzzle.as<Maze>();
  const Lattice& lattice = *maze.lattice;
  const std::optional<Door> way_in = door_of(maze, maze.start, -1);
  const std::optional<Door> way_out = door_of(maze, maze.end, 1);
  Figure figure{
      .grid = grid(puzzle),
      .marks = {mark_at(maze, maze.start, way_in, true), mark_at(maze, maze.end, way_out, false)}};
  for (Node cell = 0; cell < lattice.count(); ++cell) {
    for (int side = 0; side < lattice.sides_of(cell) && maze.has(cell); ++side) {
      const Node other = lattice.beyond(cell)[side];
      const bool is_door = (cell == maze.start && way_in && way_in->side == side) ||
                           (cell == maze.end && way_out && way_out->side == side);
      if (!is_door && !maze.is_open(cell, side) && (!maze.has(other) || other > cell))
        figure.walls.push_back(lattice.wall_of(cell, side));
    }
  }
  const std::vector<Node> route = maze.route_in(shown);
  if (route.empty()) return figure;
  Figure::Line& line = figure.routes.emplace_back();
  if (way_in) line.push_back(way_in->middle);
  for (const Node& cell : route) {
    // Cells of a circle differ in width, so the line must be led through the gap between two.
    if (lattice.tiling() == Tiling::circle && &cell != route.data()) {
      const Figure::Line gap =
          lattice.wall_of(cell, lattice.side_towards(cell, (&cell)[-1]).value_or(0));
      line.push_back((gap[gap.size() / 2] + gap[(gap.size() - 1) / 2]) * 0.5);
    }
    line.push_back(lattice.centre_of(cell));
  }
  if (way_out && route.back() == maze.end) line.push_back(way_out->middle);
  return figure;
}

}  // namespace bookgen::paths
