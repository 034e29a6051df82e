#include "engine/digits/clues/house/claims.hpp"

#include <utility>

namespace bookgen {
namespace {

// Of these digits, those that the cage's cells in these slots hold in every filling.
DigitSet digits_always_in(const Candidates& candidates, GroupIndex index, unsigned slots,
                          DigitSet claimed) {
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
  for (std::size_t i = 0; i < fillings.size() && !claimed.empty(); ++i)
    claimed &= Filling{fillings[i].word & lanes}.all_digits();
  return claimed;
}

// The two ends of a table differ most, and nearly always show that nothing is claimed.
DigitSet digits_at_both_ends(const Candidates& candidates, GroupIndex index, unsigned slots) {
  if (candidates.model().group(index).table == nullptr) return DigitSet::up_to(max_digit);
  const std::span<const Filling> fillings = candidates.live_fillings(index);
  const std::uint64_t lanes = Filling::lanes_of(slots);
  return Filling{fillings.front().word & lanes}.all_digits() &
         Filling{fillings.back().word & lanes}.all_digits();
}

DigitSet digits_outside_cage(const Scan& scan, GroupIndex line, GroupIndex cage) {
  return digits_outside(scan, line, [&](const Membership& of) { return of.cage == cage; });
}

// Most cages are dominoes, and their partners tell this without going through their fillings.
bool may_claim(const Scan& scan, GroupIndex index, const Group& domino) {
  const DigitSet first = scan[domino.members[0]];
  const DigitSet second = scan[domino.members[1]];
  const auto& partners = domino.table->partners;
  const auto digits_used_without = [&](DigitSet barred) {
    return ((first & partners[(second - barred).bits()]) |
            (second & partners[(first - barred).bits()])) -
           barred;
  };
  // A digit of every filling is one of those of the filling that has the lowest.
  const DigitSet used = digits_used_without({});
  const DigitSet lowest = DigitSet::from_bits(used.bits() & -used.bits());
  const DigitSet partner =
      (partners[(first & lowest).bits()] & second) | (partners[(second & lowest).bits()] & first);
  const bool claims =
      scan.technique == Technique::combination_claim
          ? !(used - lowest).several()
          : digits_used_without(lowest).empty() || digits_used_without(partner).empty();
  return first.several() && second.several() && claims &&
         used.meets(digits_outside_cage(
             scan, scan.model().common_group(domino.members[0], domino.members[1]), index));
}

void find_claim_in(const Scan& scan, GroupIndex index, GroupIndex line, unsigned slots,
                   int combinations) {
  const Candidates& candidates = scan.position.candidates;
  const DigitSet likely = digits_at_both_ends(candidates, index, slots);
  if (likely.empty()) return;
  const DigitSet outside = digits_outside_cage(scan, line, index);
  if (!likely.meets(outside)) return;
  const DigitSet claimed = digits_always_in(candidates, index, slots, likely);
  if (claimed.meets(outside)) add_claim(scan, index, line, claimed, combinations);
}

void find_claims_of_cage(const Scan& scan, GroupIndex index, const Group& cage) {
  const Model& model = scan.model();
  Candidates& candidates = scan.position.candidates;
  if (cage.size() == 1 ||
      (cage.size() == 2 && cage.table != nullptr && !may_claim(scan, index, cage)))
    return;
  const int combinations = candidates.combinations_of(index);
  if (combinations == 0 || (scan.technique == Technique::combination_claim && combinations != 1))
    return;
  const unsigned open = open_slots(candidates.of(cage));

  // Each line with two open cells or more, from its first. The lines are the only houses.
  std::array<unsigned, 2> seen{};
  for (unsigned rest = open; (rest & (rest - 1)) != 0; rest &= rest - 1) {
    const auto& lines = model.groups_of(cage.members[std::countr_zero(rest)]).distinct;
    std::array<unsigned, 2> slots{};
    for (unsigned others = rest; others != 0; others &= others - 1) {
      const int i = std::countr_zero(others);
      for (const int down : {0, 1})
        slots[down] |=
            static_cast<unsigned>(model.groups_of(cage.members[i]).distinct[down] == lines[down])
            << i;
    }
    for (const int down : {0, 1}) {
      const unsigned fresh = slots[down] & ~std::exchange(seen[down], seen[down] | slots[down]);
      if ((fresh & (fresh - 1)) != 0) find_claim_in(scan, index, lines[down], fresh, combinations);
    }
  }
}

}  // namespace

void find_cage_claims(const Scan& scan) {
  scan.for_each_changed_cage(
      [&](GroupIndex index, const Group& cage) { find_claims_of_cage(scan, index, cage); });
}

}  // namespace bookgen
