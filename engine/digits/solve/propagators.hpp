#pragma once

#include "engine/digits/solve/propagate.hpp"

namespace bookgen {

// Each is in its clue's folder. It narrows the group's cells, and is false where the group can no
// longer be filled.
bool revise_house(Candidates& candidates, const Group& house);
bool revise_run(Candidates& candidates, GroupIndex index, Reach reach);
bool revise_cage(Candidates& candidates, GroupIndex index, Reach reach);
bool revise_less(Candidates& candidates, GroupIndex index, Reach reach);
bool revise_view(Candidates& candidates, GroupIndex index, Reach reach);
bool revise_block(Candidates& candidates, const Group& block);

// Of a sign's two cells.
CellDigits digits_in_order(const CellDigits& cells);

// Exactly the candidates that some order of the towers uses which shows so many from each end,
// where 0 allows any count.
CellDigits digits_of_skylines(const CellDigits& cells, int size, std::array<std::uint8_t, 2> seen);

// What they narrow cells with.

// `keep` takes eight cells and the place of the first. Which cells change is anyone's guess, so
// they are collected without a branch for each.
template <class Keep>
bool narrow(Candidates& candidates, const Group& group, const CellDigits& cells, Keep keep) {
  for (int first = 0; first < group.size(); first += 8) {
    const Eight before = eight_from(&cells[first]);
    const Eight kept = before & keep(before, first);
    for (unsigned changed = occupied_in(kept ^ before); changed != 0; changed &= changed - 1) {
      const int i = std::countr_zero(changed);
      if (kept[i] == 0) return false;
      candidates.set(group.members[first + i], DigitSet::from_bits(kept[i]));
    }
  }
  return true;
}

inline bool narrow_each(Candidates& candidates, const Group& group, const CellDigits& cells,
                        const CellDigits& allowed) {
  return narrow(candidates, group, cells,
                [&](Eight /*digits*/, int first) { return eight_from(&allowed[first]); });
}

inline bool narrow_open_cells(Candidates& candidates, const Group& group, const CellDigits& cells,
                              DigitSet possible) {
  return narrow(candidates, group, cells, [&](Eight digits, int /*first*/) {
    return where_empty(digits & (digits - 1)) | eight_of(possible.bits());
  });
}

inline bool narrow_pair(Candidates& candidates, GroupIndex index, DigitSet first_allowed,
                        DigitSet second_allowed) {
  const Group& pair = candidates.model().group(index);
  const DigitSet first = candidates[pair.members[0]];
  const DigitSet second = candidates[pair.members[1]];
  if (!first.within(first_allowed)) candidates.set(pair.members[0], first & first_allowed);
  if (!second.within(second_allowed)) candidates.set(pair.members[1], second & second_allowed);
  candidates.changed().remove(index);
  return first.meets(first_allowed);
}

}  // namespace bookgen
