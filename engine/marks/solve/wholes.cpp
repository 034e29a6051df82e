#include "engine/marks/solve/wholes.hpp"

#include <algorithm>

#include "engine/marks/solve/graph.hpp"

namespace bookgen::marks {
namespace {

std::optional<Objection> to_equal_lines(const Position& position) {
  const Model& model = position.model();
  for (int line = 0; line < model.constraint_count(); ++line) {
    if (position.open_in(line) != 0) continue;
    for (int other = line - 1; other >= 0 && model[other].place == model[line].place; --other) {
      if (position.known(other) != position.known(line)) continue;
      Objection objection;
      for (const int each : {line, other})
        std::ranges::copy(model.marks_of(each), std::back_inserter(objection.because));
      return objection;
    }
  }
  return std::nullopt;
}

// A path may close only if there is no line besides it.
std::optional<Objection> to_closing(const Position& position, int dot, Mark closing) {
  Objection objection{{}, closing};
  MarkSet is_on_path;
  objection.because.reserve(position.made());
  const Path path(position, dot, [&](Mark mark) {
    objection.because.push_back(mark);
    is_on_path[mark] = true;
  });
  // The earliest line serves best, since the search is least likely to take it back.
  for (const Mark mark : position.trail()) {
    if (position[mark] != State::yes || is_on_path[mark]) continue;
    objection.because.push_back(mark);
    return objection;
  }
  return std::nullopt;
}

std::optional<Objection> to_loops(const Position& position, int checked) {
  std::optional<Objection> objection;
  bool has_a_line = false;
  // A loop may have been the only line when it was last looked at, so the last look is at all.
  any_path_since(position, position.is_full() ? 0 : checked, [&](const Path& path, int dot) {
    has_a_line = true;
    const Mark closing = path.closing_mark(position);
    if (path.is_closed || closing != absent) objection = to_closing(position, dot, closing);
    return objection.has_value();
  });
  if (has_a_line || !position.is_full()) return objection;
  return Objection{{position.trail().begin(), position.trail().end()}};
}

std::optional<Objection> to_groups(const Position& position) {
  const Groups groups(position, Groups::Joined::possibly);
  if (groups.count() <= 1) return std::nullopt;
  int smallest = 0;
  for (int group = 1; group < groups.count(); ++group)
    smallest = groups.members(group).size() < groups.members(smallest).size() ? group : smallest;
  const Model& model = position.model();
  Objection objection;
  for (const int node : groups.members(smallest)) {
    for (const Mark mark : model.marks_of(node).first(4)) {
      if (mark != absent && groups.of(model.other_end(mark, node)) != smallest)
        objection.because.push_back(mark);
    }
  }
  return objection;
}

}  // namespace

std::optional<Objection> objection_to(const Position& position, int checked) {
  switch (position.model().whole()) {
    case Whole::unequal_lines:
      return to_equal_lines(position);
    case Whole::one_loop:
      return to_loops(position, checked);
    case Whole::connected:
      return to_groups(position);
    case Whole::none:
      break;
  }
  return std::nullopt;
}

}  // namespace bookgen::marks
