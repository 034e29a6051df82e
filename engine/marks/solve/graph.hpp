// Paths and groups, where each mark joins two dots or islands.
#pragma once

#include <bitset>

#include "engine/marks/solve/position.hpp"

namespace bookgen::marks {

// The lines that hang together with one dot. No dot may have more than two.
struct Path {
  Path(const Position& position, int dot) : Path(position, dot, [](Mark) {}) {}
  template <class Visit>
  Path(const Position& position, int dot, Visit visit) : ends{dot, dot} {
    const Model& model = position.model();
    Mask ways = position.known(dot).yes;
    for (int& end : ends) {
      for (Mask way = ways & -ways; way != 0 && !is_closed;) {
        const int side = std::countr_zero(way);
        const Mark mark = model.marks_of(end)[side];
        visit(mark);
        ++length;
        end = model.other_end(mark, end);
        is_closed = end == dot;
        // Sides go round in order, so the way back is two further on.
        way = position.known(end).yes & ~bit(side ^ 2);
      }
      ways &= ways - 1;
    }
  }

  // The open mark that would close it, or `absent`.
  Mark closing_mark(const Position& position) const;

  std::array<int, 2> ends;
  int length = 0;
  bool is_closed = false;
};

// Enough for the lines of the largest grid.
using MarkSet = std::bitset<1344>;

// Each path that has gained a line since so many marks were made, until the test holds for one.
template <class Test>
bool any_path_since(const Position& position, int made, Test test) {
  MarkSet is_walked;
  for (const Mark mark : position.trail().subspan(made)) {
    if (position[mark] != State::yes || is_walked[mark]) continue;
    const int dot = position.model().ends_of(mark)[0];
    if (test(Path(position, dot, [&](Mark each) { is_walked[each] = true; }), dot)) return true;
  }
  return false;
}

// The islands that hang together.
class Groups {
 public:
  enum class Joined : std::uint8_t { already, possibly };

  Groups(const Position& position, Joined joined);

  int count() const { return count_; }
  // From 0.
  int of(int node) const { return group_[node]; }
  // Those of one group stand together.
  std::span<const std::uint16_t> members(int group) const {
    return std::span(order_).subspan(starts_[group], starts_[group + 1] - starts_[group]);
  }

  static constexpr int most_nodes = 625;

 private:
  int count_ = 0;
  std::array<std::int16_t, most_nodes> group_;
  std::array<std::uint16_t, most_nodes> order_;
  std::array<std::uint16_t, most_nodes + 1> starts_;
};

}  // namespace bookgen::marks
