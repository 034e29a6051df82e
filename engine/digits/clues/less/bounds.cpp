#include "engine/digits/ladder/techniques.hpp"
#include "engine/digits/solve/propagators.hpp"

namespace bookgen {
namespace {

// The neighbour in this gap, if the sign there has the cell at this end; otherwise -1.
int beyond_sign(const Model& model, int cell, int slot, int end) {
  const Group& sign = model.group(model.groups_of(cell).distinct[slot]);
  return sign.shape == Shape::less && sign.members[end] == cell ? sign.members[1 - end] : -1;
}

void add_two_signs(const Scan& scan, CellIndex cell, int slot, int end) {
  const int first = beyond_sign(scan.model(), cell, slot, end);
  const int second = beyond_sign(scan.model(), cell, slot + 1, end);
  if (first < 0 || second < 0) return;
  // The cell must clear the second of the digits that its neighbours have, counted from their side.
  DigitSet rest = scan[first] | scan[second];
  rest -= DigitSet::only(end == 1 ? rest.lowest() : rest.highest());
  const DigitSet struck = rest.empty() ? scan[cell]
                          : end == 1   ? scan[cell] & DigitSet::up_to(rest.lowest())
                                       : scan[cell] - DigitSet::up_to(rest.highest() - 1);
  if (struck.empty()) return;
  Step& step = scan.add(scan.model().common_group(cell, static_cast<CellIndex>(first)));
  step.cells = {cell, static_cast<CellIndex>(first), static_cast<CellIndex>(second)};
  step.remainder = end;
  step.digits = struck;
  scan.strike(step, cell, struck);
}

}  // namespace

void find_sign_bounds(const Scan& scan) {
  const Model& model = scan.model();
  scan.for_each_changed(
      model.house_end(), model.first_cage(), [&](GroupIndex index, const Group& sign) {
        const CellDigits cells{scan[sign.members[0]], scan[sign.members[1]]};
        const bool is_beside_a_digit = cells[0].single() || cells[1].single();
        if (scan.technique == Technique::sign_beside_digit && !is_beside_a_digit) return;
        const DigitSet any = model.digits_of(sign.members[0]);
        const CellDigits kept =
            digits_in_order(scan.technique == Technique::sign_ends ? CellDigits{any, any} : cells);
        Step& step = scan.add(index);
        for (const int i : {0, 1}) scan.strike(step, sign.members[i], cells[i] - kept[i]);
        scan.keep_if_useful();
      });
}

// A cell that is above both its neighbours in a line is above two different digits; or below.
void find_two_signs(const Scan& scan) {
  const Wiring& wiring = scan.model().wiring();
  Wiring::ByCell is_between{};
  for (int cell = 0; cell < Wiring::cell_lanes; ++cell) {
    for (const auto* signs : {&wiring.is_larger, &wiring.is_smaller})
      is_between[cell] |= static_cast<std::uint8_t>(((*signs)[0][cell] & (*signs)[1][cell]) |
                                                    ((*signs)[2][cell] & (*signs)[3][cell]));
  }
  // Collected first, since which cells they are is anyone's guess.
  std::array<CellIndex, std::size_t{max_digit} * max_digit + 1> cells;
  std::size_t count = 0;
  const bool is_wired = wiring.fits();
  for (int cell = 0; cell < scan.model().cell_count(); ++cell) {
    cells[count] = static_cast<CellIndex>(cell);
    count += static_cast<unsigned>(!is_wired || is_between[cell] != 0) &
             static_cast<unsigned>(scan[cell].several());
  }
  for (const CellIndex cell : std::span(cells).first(count)) {
    for (const int slot : {2, 4}) {
      for (const int end : {0, 1}) add_two_signs(scan, cell, slot, end);
    }
  }
}

}  // namespace bookgen
