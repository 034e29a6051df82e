#include "engine/ladder/techniques.hpp"

namespace bookgen {

void find_single_cages(const Scan& scan) {
  scan.for_each_changed([&](GroupIndex index, const Group& group) {
    if (group.shape != Shape::cage || group.size() != 1 || scan.position.in_pen(group.members[0]))
      return;
    scan.add(index).place = Placement{group.members[0], static_cast<Digit>(group.rule.target)};
  });
}

void find_last_cells(const Scan& scan) {
  scan.for_each_changed_house([&](GroupIndex index, const Group& house) {
    int empty = 0;
    CellIndex last = 0;
    for (const CellIndex cell : house.cells()) {
      const bool open = !scan.position.in_pen(cell);
      empty += open ? 1 : 0;
      last = open ? cell : last;
    }
    if (empty == 1) scan.add(index).place = Placement{last, scan[last].lowest()};
  });
}

void find_hidden_singles(const Scan& scan) {
  scan.for_each_changed_house([&](GroupIndex index, const Group& house) {
    if (scan.technique == Technique::box_single ? house.shape != Shape::box : !house.is_line())
      return;
    DigitSet once;
    DigitSet twice;
    for (const CellIndex cell : house.cells()) {
      const DigitSet digits = scan.position.in_pen(cell) ? DigitSet{} : scan[cell];
      twice |= once & digits;
      once |= digits;
    }
    if (once == twice) return;
    for (const CellIndex cell : house.cells()) {
      const DigitSet lone = scan[cell] & (once - twice);
      if (!lone.empty()) scan.add(index).place = Placement{cell, lone.lowest()};
    }
  });
}

void find_naked_singles(const Scan& scan) {
  for (int cell = 0; cell < scan.model().cell_count(); ++cell) {
    if (scan.position.in_pen(cell) || !scan[cell].single()) continue;
    scan.steps.emplace_back(scan.technique).place =
        Placement{static_cast<CellIndex>(cell), scan[cell].lowest()};
  }
}

}  // namespace bookgen
