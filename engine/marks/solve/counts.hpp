// The propagators of counts. Each gives the marks that all ways to keep its rule agree on. It may
// leave out those that are known.
#pragma once

#include "engine/marks/solve/model.hpp"

namespace bookgen::marks {

// Of some of the marks. Bit n of the totals allows n.
inline Known revise_total(Mask marks, Mask totals, Known known) {
  const Mask open = marks & ~known.settled();
  const int room = ones_in(open);
  const Mask more = (totals >> ones_in(known.yes & marks)) & low_bits(room + 1);
  if (more == 0) return Known::broken();
  return {more == bit(room) ? open : 0, more == 1 ? open : 0};
}

inline Known revise_count(const Constraint& count, Known known) {
  return revise_total(count.all(), count.totals, known);
}

// A stacked count has four ways, each of which takes up to two.
struct Stacks {
  explicit Stacks(const Constraint& count, Known given)
      : known{given.yes | given.yes >> 4U, (given.no | given.no << 4U) & 0xFFU},
        open(0xFFU & ~known.settled()),
        wanted(count.total() - ones_in_four(known.yes) - ones_in_four(known.yes >> 4U)),
        spare(ones_in_four(open) + ones_in_four(open >> 4U) - wanted) {}

  bool is_broken() const { return known.is_broken() || wanted < 0 || spare < 0; }
  // Those where both are open.
  Mask empty_ways() const { return open & open >> 4U; }

  Known known;
  Mask open;
  int wanted;
  int spare;
};

// All but the ways that must take at least one.
inline Known revise_room(const Stacks& stacks) {
  if (stacks.is_broken()) return Known::broken();
  return stacks.known |
         Known{stacks.spare == 0 ? stacks.open : 0, stacks.wanted == 0   ? stacks.open
                                                    : stacks.wanted == 1 ? stacks.empty_ways() << 4U
                                                                         : 0};
}

inline Known revise_least(const Stacks& stacks) {
  return {stacks.spare == 1 ? stacks.empty_ways() : 0, 0};
}

inline Known revise_stacked_count(const Constraint& count, Known known) {
  const Stacks stacks(count, known);
  return revise_room(stacks) | revise_least(stacks);
}

}  // namespace bookgen::marks
