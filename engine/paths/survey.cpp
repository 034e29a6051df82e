#include "engine/paths/survey.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace bookgen::paths {
namespace {

// The eye takes in a dead end of up to so many cells without following it.
constexpr int seen_at_a_glance = 2;

std::string label_of(const Maze& maze, Node cell) {
  const auto [row, col] = maze.lattice->name_of(cell);
  return fmt::format("the cell [{}, {}]", row, col);
}

// From one end of the route to the other. A turn that heads nearer the goal than the right one does
// will most likely be followed to its end and back, and any other sometimes.
double cost_of_wrong_turns(const Maze& maze, const Survey& survey, bool forwards) {
  const std::vector<Node>& route = survey.route;
  const GridPoint goal = maze.lattice->centre_of(forwards ? maze.end : maze.start);
  const auto distance = [&](Node cell) {
    const GridPoint off = maze.lattice->centre_of(cell) - goal;
    return off.x * off.x + off.y * off.y;
  };
  // A solver gives up on a passage that has crossed the maze twice.
  const double longest = 2 * std::sqrt(static_cast<double>(survey.from_start.size()));
  double cost = 0;
  for (const WrongTurn& turn : survey.wrong_turns) {
    if (turn.depth <= seen_at_a_glance || turn.step == (forwards ? route.size() - 1 : 0)) continue;
    const Node right = route[forwards ? turn.step + 1 : turn.step - 1];
    cost += std::min<double>(turn.depth, longest) *
            (distance(turn.first) < distance(right) + 1e-6 ? 1.5 : 0.5);
  }
  return cost;
}

}  // namespace

Survey::Survey(const Maze& maze) : from_start{maze.start}, leads_to(maze.open.size(), outside) {
  from_start.reserve(maze.open.size());
  leads_to[maze.start] = maze.start;
  Node in_loop = outside;
  for (std::size_t i = 0; i < from_start.size(); ++i) {
    const Node cell = from_start[i];
    maze.for_each_exit(cell, [&](Node other) {
      if (leads_to[other] == outside) {
        leads_to[other] = cell;
        from_start.push_back(other);
      } else if (other != leads_to[cell]) {
        in_loop = other;
      }
    });
  }
  Node unreached = leads_to[maze.end] == outside ? maze.end : outside;
  for (Node cell = 0; cell < maze.lattice->count() && unreached == outside; ++cell) {
    if (leads_to[cell] == outside && maze.has(cell)) unreached = cell;
  }
  if (unreached != outside || in_loop != outside) {
    solutions = unreached != outside ? Solutions::none : Solutions::several;
    reason = unreached != outside
                 ? "no passage leads from the start to " + label_of(maze, unreached)
                 : "there are two ways to " + label_of(maze, in_loop);
    return;
  }
  for (route = {maze.end}; route.back() != maze.start;) route.push_back(leads_to[route.back()]);
  std::ranges::reverse(route);
  std::vector<int> depths(maze.open.size(), 1);
  for (std::size_t i = from_start.size(); i-- > 1;) {
    int& above = depths[leads_to[from_start[i]]];
    above = std::max(above, depths[from_start[i]] + 1);
  }
  for (std::size_t step = 0; step < route.size(); ++step) {
    maze.for_each_exit(route[step], [&](Node other) {
      if (other != leads_to[route[step]] && (step + 1 == route.size() || other != route[step + 1]))
        wrong_turns.push_back({step, other, depths[other]});
    });
  }
  effort = static_cast<double>(route.size()) + std::min(cost_of_wrong_turns(maze, *this, true),
                                                        cost_of_wrong_turns(maze, *this, false));
}

double Survey::twist() const {
  // The roots are exact on every machine, where std::pow need not be.
  const double side = std::sqrt(static_cast<double>(from_start.size()));
  return effort / (side * std::sqrt(side) * std::sqrt(std::sqrt(side)));
}

Grade Survey::grade() const {
  const BandRange possible = bands_for(static_cast<int>(from_start.size()));
  Grade grade{possible.lowest, std::round(effort * 10) / 100, {}};
  while (grade.band < possible.highest && twist() >= least_twist(grade.band + 1))
    grade.band = grade.band + 1;
  const auto deepest = std::ranges::max_element(wrong_turns, {}, &WrongTurn::depth);
  if (deepest != wrong_turns.end()) grade.techniques.emplace_back("forks");
  if (deepest != wrong_turns.end() && deepest->depth > seen_at_a_glance)
    grade.techniques.emplace_back("backtracking");
  return grade;
}

Verdict Survey::verdict(const Maze& maze) const {
  if (solutions != Solutions::one) return {.solutions = solutions, .reason = reason};
  Verdict found{solutions, Answer(maze.open.size()), grade()};
  for (const Node cell : route) found.answer[cell] = 1;
  return found;
}

BandRange bands_for(int cells) {
  return {cells <= 500 ? Band::kids : Band::easy, cells >= 90   ? Band::expert
                                                  : cells >= 48 ? Band::hard
                                                  : cells >= 24 ? Band::medium
                                                                : Band::easy};
}

double least_twist(Band band) {
  return std::array{0.0, 0.82, 1.05, 1.32, 1.62}[static_cast<std::size_t>(band)];
}

Fault fault_in(const Maze& maze, const Answer& answer) {
  const std::vector<Node> route = maze.route_in(answer);
  if (route.empty() || route.back() != maze.end ||
      std::ssize(route) != std::ranges::count(answer, 1))
    return "it does not go straight through the passages from the start to the end";
  return std::nullopt;
}

}  // namespace bookgen::paths
