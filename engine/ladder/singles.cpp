#include "engine/ladder/techniques.hpp"
#include "engine/solve/eights.hpp"

namespace bookgen {

void find_single_cages(const Scan& scan) {
  scan.for_each_changed_cage([&](GroupIndex index, const Group& cage) {
    if (cage.size() + (scan.position.in_pen(cage.members[0]) ? 1 : 0) != 1) return;
    scan.add(index).place = Placement{cage.members[0], static_cast<Digit>(cage.rule.target)};
  });
}

void find_last_cells(const Scan& scan) {
  scan.for_each_changed_house([&](GroupIndex index, const Group& house) {
    if (scan.position.empty_cells_in(index) != 1) return;
    unsigned last = 0;
    for (const CellIndex cell : house.cells()) last += scan.position.in_pen(cell) ? 0U : cell;
    scan.add(index).place =
        Placement{static_cast<CellIndex>(last), scan[static_cast<int>(last)].lowest()};
  });
}

void find_hidden_singles(const Scan& scan) {
  const Model& model = scan.model();
  const int first_box = std::min<int>(model.column(model.board().cols), model.house_end());
  const bool in_boxes = scan.technique == Technique::box_single;
  const auto look_at = [&](GroupIndex index, const Group& house) {
    unsigned once = 0;
    unsigned twice = 0;
    for (const CellIndex cell : house.cells()) {
      const unsigned digits =
          scan[cell].bits() & (static_cast<unsigned>(scan.position.in_pen(cell)) - 1);
      twice |= once & digits;
      once |= digits;
    }
    const DigitSet lone = DigitSet::from_bits(once & ~twice);
    if (lone.empty()) return;
    unsigned slots = 0;
    for (int i = 0; i < house.size(); ++i)
      slots |= static_cast<unsigned>(scan[house.members[i]].meets(lone)) << i;
    for (; slots != 0; slots &= slots - 1) {
      const CellIndex cell = house.members[std::countr_zero(slots)];
      scan.add(index).place = Placement{cell, (scan[cell] & lone).lowest()};
    }
  };
  scan.for_each_changed(in_boxes ? first_box : 1, in_boxes ? model.house_end() : first_box,
                        look_at);
}

void find_naked_singles(const Scan& scan) {
  const int cells = scan.model().cell_count();
  for (int base = 0; base < cells; base += 8) {
    const Eight sets = eight_from(&scan.position.candidates.lanes()[base]);
    const unsigned singles = occupied_in(sets & where_empty(sets & (sets - 1)));
    for (unsigned rest = singles & ~scan.position.eight_in_pen(base); rest != 0; rest &= rest - 1) {
      const auto cell = static_cast<CellIndex>(base + std::countr_zero(rest));
      scan.steps.emplace_back(scan.technique).place = Placement{cell, scan[cell].lowest()};
    }
  }
}

}  // namespace bookgen
