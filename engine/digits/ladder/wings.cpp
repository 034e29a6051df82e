// A cell with two candidates, and two cells that each share one with it: whichever digit it takes,
// one of them takes their common third.
#include "engine/digits/ladder/techniques.hpp"

namespace bookgen {
namespace {

void add_xy_wing(const Scan& scan, CellIndex pivot, CellIndex left, CellIndex right) {
  const Model& model = scan.model();
  Step& step = scan.steps.emplace_back(scan.technique);
  step.cells = {pivot, left, right};
  step.digits = scan[left] & scan[right];
  for (const GroupIndex group : model.distinct_at(left)) {
    for (const CellIndex cell : model.group(group).cells()) {
      const bool first_meeting = model.common_group(cell, left) == group;
      if (cell != left && cell != right && first_meeting &&
          model.common_group(cell, right) != no_group) {
        scan.strike(step, cell, step.digits);
      }
    }
  }
  scan.keep_if_useful();
}

}  // namespace

void find_xy_wings(const Scan& scan) {
  const Model& model = scan.model();
  for (int index = 0; index < model.cell_count(); ++index) {
    const auto pivot = static_cast<CellIndex>(index);
    if (scan[pivot].size() != 2) continue;
    Step::Few<CellIndex, std::size_t{3} * max_clue_cells> wings;
    for (const GroupIndex group : model.distinct_at(pivot)) {
      for (const CellIndex cell : model.group(group).cells()) {
        const bool shares_one =
            (scan[cell] & scan[pivot]).single() && (scan[cell] - scan[pivot]).single();
        if (shares_one && model.common_group(cell, pivot) == group) wings.push_back(cell);
      }
    }
    for (const CellIndex left : wings) {
      for (const CellIndex right : wings) {
        const bool same_tip = scan[left] - scan[pivot] == scan[right] - scan[pivot];
        if (left < right && same_tip && scan[left] != scan[right])
          add_xy_wing(scan, pivot, left, right);
      }
    }
  }
}

}  // namespace bookgen
