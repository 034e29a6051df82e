#include <algorithm>

#include "engine/ladder/techniques.hpp"

namespace bookgen {
namespace {

// The open cells that a cage has in one house, by their place in the cage.
struct Overlap {
  GroupIndex house = no_group;
  unsigned slots = 0;
  DigitSet claimed = DigitSet::up_to(max_digit);
};
using Overlaps = Step::Few<Overlap, std::size_t{3} * max_clue_cells>;

Overlaps overlaps_of(const Scan& scan, const Group& cage) {
  Overlaps overlaps;
  for (int slot = 0; slot < cage.size(); ++slot) {
    if (!scan[cage.members[slot]].several()) continue;
    for (const GroupIndex house : scan.model().groups_of(cage.members[slot]).distinct) {
      if (house == no_group) continue;
      const auto known = std::ranges::find(overlaps, house, &Overlap::house);
      (known == overlaps.end() ? overlaps.emplace_back(Overlap{house}) : *known).slots |= 1U
                                                                                          << slot;
    }
  }
  const auto is_lone = [](const Overlap& overlap) {
    return (overlap.slots & (overlap.slots - 1)) == 0;
  };
  overlaps.erase(std::remove_if(overlaps.begin(), overlaps.end(), is_lone), overlaps.end());
  return overlaps;
}

void add_claim(const Scan& scan, GroupIndex claimant, GroupIndex house, DigitSet digits,
               int combinations) {
  const Group& owner = scan.model().group(claimant);
  Step& step = scan.add(claimant);
  step.groups.push_back(house);
  step.combinations = combinations;
  for (const CellIndex cell : scan.model().group(house).cells()) {
    if (!scan[cell].meets(digits)) continue;
    if (owner.has(cell)) {
      step.cells.push_back(cell);
    } else {
      scan.strike(step, cell, digits);
      step.digits |= scan[cell] & digits;
    }
  }
  scan.keep_if_useful();
}

// Digits that a house has only where it crosses one house of the kind in `slot`.
void find_claims_across(const Scan& scan, GroupIndex index, int slot) {
  Step::Few<std::pair<GroupIndex, DigitSet>, max_clue_cells> crossings;
  DigitSet twice;  // or settled
  for (const CellIndex cell : scan.model().group(index).cells()) {
    if (!scan[cell].several()) {
      twice |= scan[cell];
      continue;
    }
    const GroupIndex other = scan.model().groups_of(cell).distinct[slot];
    const auto known = std::ranges::find(crossings, other, &std::pair<GroupIndex, DigitSet>::first);
    (known == crossings.end() ? crossings.emplace_back(other, DigitSet{}) : *known).second |=
        scan[cell];
  }
  DigitSet once;
  for (const auto& [other, digits] : crossings) {
    twice |= once & digits;
    once |= digits;
  }
  for (const auto& [other, digits] : crossings) {
    if (other == no_group) continue;
    for (const Digit digit : digits - twice)
      add_claim(scan, index, other, DigitSet::only(digit), 1);
  }
}

}  // namespace

void find_cage_claims(const Scan& scan) {
  scan.for_each_changed([&](GroupIndex index, const Group& cage) {
    if (cage.shape != Shape::cage) return;
    Overlaps overlaps = overlaps_of(scan, cage);
    if (overlaps.empty()) return;
    const int combinations = scan.position.candidates.survey(index).combinations;
    if (scan.technique == Technique::combination_claim && combinations != 1) return;
    const bool known = scan.position.candidates.for_each_filling(index, [&](const auto& filling) {
      for (Overlap& overlap : overlaps) {
        if (overlap.claimed.empty()) continue;
        DigitSet used;
        for (unsigned rest = overlap.slots; rest != 0; rest &= rest - 1)
          used |= filling[std::countr_zero(rest)];
        overlap.claimed &= used;
      }
    });
    for (const Overlap& overlap : overlaps) {
      if (known && !overlap.claimed.empty())
        add_claim(scan, index, overlap.house, overlap.claimed, combinations);
    }
  });
}

void find_house_claims(const Scan& scan) {
  scan.for_each_changed_house([&](GroupIndex index, const Group& house) {
    if (scan.technique == Technique::line_claim && house.is_line())
      find_claims_across(scan, index, 2);
    if (scan.technique == Technique::box_claim && house.shape == Shape::box) {
      find_claims_across(scan, index, 0);
      find_claims_across(scan, index, 1);
    }
  });
}

}  // namespace bookgen
