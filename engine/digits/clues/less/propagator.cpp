#include "engine/digits/solve/propagators.hpp"

namespace bookgen {

CellDigits digits_in_order(const CellDigits& cells) {
  if (cells[0].empty() || cells[1].empty()) return {};
  return {cells[0] & DigitSet::up_to(cells[1].highest() - 1),
          cells[1] - DigitSet::up_to(cells[0].lowest())};
}

// At the least reach, an open cell says no more to its neighbour than an empty grid would.
bool revise_less(Candidates& candidates, GroupIndex index, Reach reach) {
  const Group& sign = candidates.model().group(index);
  CellDigits cells{candidates[sign.members[0]], candidates[sign.members[1]]};
  if (reach == Reach::one_combination && cells[0].several() && cells[1].several()) {
    const DigitSet any = candidates.model().digits_of(sign.members[0]);
    cells = digits_in_order({any, any});
    // Either may settle, and then has more to say.
    return narrow_each(candidates, sign, candidates.of(sign), cells);
  }
  cells = digits_in_order(cells);
  return narrow_pair(candidates, index, cells[0], cells[1]);
}

}  // namespace bookgen
