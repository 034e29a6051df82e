#pragma once

#include "engine/digits/ladder/techniques.hpp"

namespace bookgen {

// A digit that one group keeps to its overlap with a house is nowhere else in that house.
void add_claim(const Scan& scan, GroupIndex claimant, GroupIndex house, DigitSet digits,
               int combinations);

// The digits that the group has in cells for which the test fails.
template <class Test>
DigitSet digits_outside(const Scan& scan, GroupIndex group, Test is_inside) {
  unsigned digits = 0;
  for (const CellIndex cell : scan.model().group(group).cells())
    digits |=
        scan[cell].bits() & (static_cast<unsigned>(is_inside(scan.model().groups_of(cell))) - 1);
  return DigitSet::from_bits(digits);
}

}  // namespace bookgen
