#include "engine/paths/maze.hpp"

#include <utility>

namespace bookgen::paths {

std::vector<Node> Maze::route_in(AnswerView answer) const {
  std::vector<Node> route;
  if (answer.size() != open.size()) return route;
  std::vector<bool> is_passed(open.size());
  for (Node next = answer[start] != 0 ? start : outside; next != outside;) {
    const Node cell = route.emplace_back(std::exchange(next, outside));
    is_passed[cell] = true;
    for_each_exit(cell, [&](Node other) {
      if (answer[other] != 0 && !is_passed[other] && cell != end) next = other;
    });
  }
  return route;
}

}  // namespace bookgen::paths
