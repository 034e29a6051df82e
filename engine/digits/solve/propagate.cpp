#include "engine/digits/solve/propagate.hpp"

#include "engine/digits/solve/combinations.hpp"
#include "engine/digits/solve/propagators.hpp"
#include "engine/digits/solve/vectors.hpp"

namespace bookgen {

void start(Candidates& candidates, const Model& model) {
  candidates.reset(model);
  for (const Placement given : model.givens())
    candidates.set_unmarked(given.cell, DigitSet::only(given.digit));
}

bool revise(Candidates& candidates, GroupIndex index, Reach reach) {
  candidates.changed().remove(index);
  const Group& group = candidates.model().group(index);
  switch (group.shape) {
    case Shape::row:
    case Shape::column:
    case Shape::box:
    case Shape::region:
    case Shape::shaded:
      return revise_house(candidates, group);
    case Shape::run:
    case Shape::sum_cage:
      return revise_run(candidates, index, reach);
    case Shape::less:
      return revise_less(candidates, index, reach);
    case Shape::view:
      return revise_view(candidates, index, reach);
    case Shape::block:
      return revise_block(candidates, group);
    case Shape::cage:
      break;
  }
  return revise_cage(candidates, index, reach);
}

CellDigits digits_that_fit(const Group& group, const CellDigits& cells) {
  switch (group.shape) {
    case Shape::run:
    case Shape::sum_cage:
      return digits_of_fillings(RunCells(cells, group.size()), group.rule.target);
    case Shape::less:
      return digits_in_order(cells);
    case Shape::view:
      return digits_of_skylines(cells, group.size(), group.seen);
    case Shape::row:
    case Shape::column:
    case Shape::box:
    case Shape::region:
    case Shape::shaded:
    case Shape::block:
    case Shape::cage:
      break;
  }
  return cells;
}

GroupIndex propagate(Candidates& candidates, Reach reach) {
  // Going round in sweeps lets several changes to a group collect before it is looked at again.
  const GroupSet& changed = candidates.changed();
  for (GroupIndex group = changed.after(no_group); group != no_group;) {
    if (!revise(candidates, group, reach)) return group;
    group = changed.after(group);
    if (group == no_group) group = changed.after(no_group);
  }
  return no_group;
}

bool settle(Candidates& candidates, Reach reach) {
  if (!candidates.model().wiring().fits()) return propagate(candidates, reach) == no_group;
  return vector_code.sweep(candidates, reach);
}

}  // namespace bookgen
