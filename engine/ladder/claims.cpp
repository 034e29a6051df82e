#include "engine/ladder/techniques.hpp"

namespace bookgen {
namespace {

// The digits that the cage's cells in these slots hold in every filling.
DigitSet digits_always_in(const Candidates& candidates, GroupIndex index, unsigned slots) {
  DigitSet claimed = DigitSet::up_to(max_digit);
  if (candidates.model().group(index).table == nullptr) {
    const bool known = candidates.for_each_filling(index, [&](const auto& filling) {
      DigitSet used;
      for (unsigned rest = slots; rest != 0; rest &= rest - 1)
        used |= filling[std::countr_zero(rest)];
      claimed &= used;
    });
    return known ? claimed : DigitSet{};
  }
  const std::span<const Filling> fillings = candidates.live_fillings(index);
  const std::uint64_t lanes = Filling::lanes_of(slots);
  // The two ends of a table differ most, and nearly always settle it.
  claimed &= Filling{fillings.back().word & lanes}.all_digits() &
             Filling{fillings.front().word & lanes}.all_digits();
  for (std::size_t i = 1; i + 1 < fillings.size() && !claimed.empty(); ++i)
    claimed &= Filling{fillings[i].word & lanes}.all_digits();
  return claimed;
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
}

// The digits that the house has in cells for which the test fails.
template <class Test>
DigitSet digits_outside(const Scan& scan, GroupIndex house, Test is_inside) {
  unsigned digits = 0;
  for (const CellIndex cell : scan.model().group(house).cells())
    digits |=
        scan[cell].bits() & (static_cast<unsigned>(is_inside(scan.model().groups_of(cell))) - 1);
  return DigitSet::from_bits(digits);
}

void find_claims_of_cage(const Scan& scan, GroupIndex index, const Group& cage) {
  const Model& model = scan.model();
  Candidates& candidates = scan.position.candidates;
  unsigned open = 0;
  for (int i = 0; i < cage.size(); ++i)
    open |= static_cast<unsigned>(scan[cage.members[i]].several()) << i;
  if ((open & (open - 1)) == 0) return;
  const int combinations = candidates.combinations_of(index);
  if (combinations == 0 || (scan.technique == Technique::combination_claim && combinations != 1))
    return;

  std::array<unsigned, 3> seen{};  // by kind of house: the slots whose house has been looked at
  for (unsigned rest = open; (rest & (rest - 1)) != 0; rest &= rest - 1) {
    const int first = std::countr_zero(rest);
    for (int kind = 0; kind < 3; ++kind) {
      const GroupIndex house = model.groups_of(cage.members[first]).distinct[kind];
      if (house == no_group) continue;
      unsigned slots = 0;
      for (int i = 0; i < cage.size(); ++i)
        slots |= static_cast<unsigned>(model.groups_of(cage.members[i]).distinct[kind] == house)
                 << i;
      slots &= open & ~seen[kind];
      seen[kind] |= slots;
      if ((slots & (slots - 1)) == 0) continue;
      const DigitSet claimed = digits_always_in(candidates, index, slots);
      if (!claimed.empty() && claimed.meets(digits_outside(scan, house, [&](const Membership& of) {
            return of.cage == index;
          })))
        add_claim(scan, index, house, claimed, combinations);
    }
  }
}

// Digits that a house has only where it crosses one house of the given kind.
void find_claims_across(const Scan& scan, GroupIndex index, int kind) {
  const Model& model = scan.model();
  std::array<DigitSet, 3 * max_digit + 1> in_crossing{};
  std::uint64_t crossings = 0;
  DigitSet twice;  // or settled
  for (const CellIndex cell : model.group(index).cells()) {
    const bool open = scan[cell].several();
    const DigitSet pencilled =
        DigitSet::from_bits(scan[cell].bits() & -static_cast<unsigned>(open));
    const GroupIndex other = model.groups_of(cell).distinct[kind];
    in_crossing[other] |= pencilled;
    crossings |= std::uint64_t{1} << other;
    twice |= scan[cell] - pencilled;
  }
  DigitSet once;
  for (std::uint64_t rest = crossings; rest != 0; rest &= rest - 1) {
    twice |= once & in_crossing[std::countr_zero(rest)];
    once |= in_crossing[std::countr_zero(rest)];
  }
  if (once.within(twice)) return;
  for (std::uint64_t rest = crossings & ~std::uint64_t{1}; rest != 0; rest &= rest - 1) {
    const auto other = static_cast<GroupIndex>(std::countr_zero(rest));
    const auto own_kind = static_cast<int>(model.group(index).shape);
    const DigitSet elsewhere = digits_outside(
        scan, other, [&](const Membership& of) { return of.distinct[own_kind] == index; });
    for (const Digit digit : (in_crossing[other] - twice) & elsewhere)
      add_claim(scan, index, other, DigitSet::only(digit), 1);
  }
}

}  // namespace

void find_cage_claims(const Scan& scan) {
  scan.for_each_changed_cage(
      [&](GroupIndex index, const Group& cage) { find_claims_of_cage(scan, index, cage); });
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
