#include "engine/marks/solve/graph.hpp"

#include <algorithm>

namespace bookgen::marks {

Mark Path::closing_mark(const Position& position) const {
  Mark closing = absent;
  for_each_bit(is_closed ? 0 : position.open_in(ends[0]), [&](int side) {
    const Mark mark = position.model().marks_of(ends[0])[side];
    if (position.model().other_end(mark, ends[0]) == ends[1]) closing = mark;
  });
  return closing;
}

Groups::Groups(const Position& position, Joined joined) {
  const Model& model = position.model();
  std::fill_n(group_.begin(), model.node_count(), -1);
  std::uint16_t found = 0;
  const auto add = [&](int node) {
    if (group_[node] >= 0) return;
    group_[node] = static_cast<std::int16_t>(count_);
    order_[found++] = static_cast<std::uint16_t>(node);
  };
  for (int first = 0; found < model.node_count(); ++first) {
    if (group_[first] >= 0) continue;
    starts_[count_] = found;
    add(first);
    for (int next = starts_[count_]; next < found; ++next) {
      const int node = order_[next];
      const Known known = position.known(node);
      for_each_bit((joined == Joined::already ? known.yes : ~known.no) & 15U,
                   [&](int side) { add(model.other_end(model.marks_of(node)[side], node)); });
    }
    ++count_;
  }
  starts_[count_] = found;
}

}  // namespace bookgen::marks
