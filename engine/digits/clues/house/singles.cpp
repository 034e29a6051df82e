#include "engine/digits/ladder/techniques.hpp"

namespace bookgen {

void find_last_cells(const Scan& scan) {
  scan.for_each_changed_house([&](GroupIndex index, const Group& house) {
    if (scan.position.empty_cells_in(index) != 1) return;
    // Just one cell is not in pen, so the sum of those is its index, without a branch.
    unsigned last = 0;
    for (const CellIndex cell : house.cells()) last += scan.position.in_pen(cell) ? 0U : cell;
    scan.add(index).place =
        Placement{static_cast<CellIndex>(last), scan[static_cast<int>(last)].lowest()};
  });
}

void find_hidden_singles(const Scan& scan) {
  const Model& model = scan.model();
  const int first_box = model.line_end();
  const bool in_boxes = scan.technique != Technique::line_single;
  const auto look_at = [&](GroupIndex index, const Group& house) {
    if ((house.shape == Shape::shaded) != (scan.technique == Technique::shaded_single)) return;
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

}  // namespace bookgen
