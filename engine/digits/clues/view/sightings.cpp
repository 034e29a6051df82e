#include <algorithm>

#include "engine/digits/clues/view/skyline.hpp"
#include "engine/digits/ladder/techniques.hpp"

namespace bookgen {
namespace {

// A step about one end of a line: its cells from there, and the clue as its remainder.
Step& add_step_from_end(const Scan& scan, GroupIndex index, int end) {
  const Group& view = scan.model().group(index);
  Step& step = scan.add(index);
  step.cells.assign(view.cells().begin(), view.cells().end());
  if (end == 1) std::ranges::reverse(step.cells);
  step.remainder = view.seen[end];
  return step;
}

void look_from_end(const Scan& scan, GroupIndex index, int end) {
  const Group& view = scan.model().group(index);
  const int size = view.size();
  const int seen = view.seen[end];
  const auto cell_at = [&](int at) { return view.members[end == 0 ? at : size - 1 - at]; };
  const auto place = [&](int at, Digit digit) {
    if (scan[cell_at(at)].several())
      add_step_from_end(scan, index, end).place = Placement{cell_at(at), digit};
  };
  if (scan.technique == Technique::view_extreme) {
    if (seen == 1) place(0, size);
    for (int i = 0; seen == size && i < size; ++i) place(i, i + 1);
  } else if (scan.technique == Technique::facing_views) {
    if (end == 0 && seen + view.seen[1] == size + 1) place(seen - 1, size);
  } else {
    const auto too_tall = [&](int at) {
      return scan[cell_at(at)] - DigitSet::up_to(size - seen + 1 + at);
    };
    DigitSet any;
    for (int i = 0; i + 1 < seen; ++i) any |= too_tall(i);
    if (any.empty()) return;
    Step& step = add_step_from_end(scan, index, end);
    for (int i = 0; i + 1 < seen; ++i) scan.strike(step, cell_at(i), too_tall(i));
  }
}

}  // namespace

void find_sightings(const Scan& scan) {
  scan.for_each_changed(scan.model().house_end(), scan.model().first_cage(),
                        [&](GroupIndex index, const Group& view) {
                          for (const int end : {0, 1}) {
                            if (view.seen[end] != 0) look_from_end(scan, index, end);
                          }
                        });
}

void find_skylines(const Scan& scan) {
  const int most_open = most_open_towers(reach_for(scan.technique).value());
  scan.for_each_changed(scan.model().house_end(), scan.model().first_cage(),
                        [&](GroupIndex index, const Group& view) {
                          const CellDigits cells = scan.position.candidates.of(view);
                          const int open = count_open(cells);
                          if (open == 0 || open > most_open) return;
                          const CellDigits kept = digits_of_skylines(cells, view.size(), view.seen);
                          Step& step = scan.add(index);
                          step.combinations = open;
                          for (int i = 0; i < view.size(); ++i)
                            scan.strike(step, view.members[i], cells[i] - kept[i]);
                          scan.keep_if_useful();
                        });
}

}  // namespace bookgen
