// Solves a maze, and measures how hard that is. It shares nothing with the carving.
#pragma once

#include <string>
#include <vector>

#include "engine/paths/maze.hpp"
#include "engine/puzzle/family.hpp"

namespace bookgen::paths {

// A passage that leaves the route.
struct WrongTurn {
  // Its place on the route, and its own first cell.
  std::size_t step = 0;
  Node first = 0;
  // The cells from the route to its farthest dead end.
  int depth = 0;
};

struct Survey {
  explicit Survey(const Maze& maze);

  Solutions solutions = Solutions::one;
  // Where there is not just one way between any two cells.
  std::string reason;

  // The rest is known for one solution. Each cell comes after the one that leads to it.
  std::vector<Node> from_start;
  std::vector<Node> leads_to;
  std::vector<Node> route;
  std::vector<WrongTurn> wrong_turns;
  // In cells walked: the route, and the wrong turns that a solver is likely to take. It is the less
  // of the efforts from the start and from the end.
  double effort = 0;

  // The effort, against what so many cells usually ask for.
  double twist() const;
  Grade grade() const;
  Verdict verdict(const Maze& maze) const;
};

// A child cannot keep a large maze in mind, and a small one cannot be hard.
BandRange bands_for(int cells);
// The twist at which a band starts.
double least_twist(Band band);

Fault fault_in(const Maze& maze, const Answer& answer);

}  // namespace bookgen::paths
