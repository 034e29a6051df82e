#include "engine/ladder/position.hpp"

namespace bookgen {

void Position::start(const Model& model) {
  candidates.reset(model);
  in_pen_.assign(model.cell_count(), 0);
  empty_cells_ = 0;
  for (int cell = 0; cell < model.cell_count(); ++cell) empty_cells_ += model.in_play(cell) ? 1 : 0;
  for (const Placement given : model.givens()) place(given);
}

void Position::place(Placement placement) {
  const DigitSet digit = DigitSet::only(placement.digit);
  for (const GroupIndex group : model().groups_of(placement.cell).distinct) {
    for (const CellIndex peer : model().group(group).cells()) {
      if (candidates[peer].meets(digit)) candidates.set(peer, candidates[peer] - digit);
    }
  }
  candidates.set(placement.cell, digit);
  in_pen_[placement.cell] = 1;
  --empty_cells_;
}

bool Position::apply(const Step& step) {
  bool changed = false;
  for (const Removal removal : step.remove) {
    if (!candidates[removal.cell].meets(removal.digits)) continue;
    candidates.set(removal.cell, candidates[removal.cell] - removal.digits);
    changed = true;
  }
  if (step.place && !in_pen(step.place->cell)) {
    place(*step.place);
    changed = true;
  }
  return changed;
}

}  // namespace bookgen
