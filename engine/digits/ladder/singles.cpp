#include "engine/digits/ladder/techniques.hpp"
#include "engine/digits/solve/eights.hpp"

namespace bookgen {

void find_single_cages(const Scan& scan) {
  scan.for_each_changed_cage([&](GroupIndex index, const Group& cage) {
    // One cell, which is empty.
    if (2 * cage.size() - scan.position.empty_cells_in(index) != 1) return;
    const DigitSet digit = scan.model().board().alphabet.with_value(cage.rule.target);
    scan.add(index).place = Placement{cage.members[0], digit.lowest()};
  });
}

void find_naked_singles(const Scan& scan) {
  const int cells = scan.model().cell_count();
  const auto singles_from = [&](int first) {
    const Eight sets = eight_from(&scan.position.candidates.lanes()[first]);
    return ~where_empty(sets) & where_empty(sets & (sets - 1)) & lane_bits;
  };
  for (int base = 0; base < cells; base += 16) {
    const unsigned singles = union_of(singles_from(base) | singles_from(base + 8) << 8).bits();
    for (unsigned rest = singles & ~scan.position.sixteen_in_pen(base); rest != 0;
         rest &= rest - 1) {
      const auto cell = static_cast<CellIndex>(base + std::countr_zero(rest));
      scan.steps.emplace_back(scan.technique).place = Placement{cell, scan[cell].lowest()};
    }
  }
}

}  // namespace bookgen
