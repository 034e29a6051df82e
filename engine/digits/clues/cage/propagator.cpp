#include "engine/digits/solve/propagators.hpp"

namespace bookgen {
namespace {

// Unless the reach is all_fillings, the cage must have few combinations.
bool revise_domino(Candidates& candidates, GroupIndex index, Reach reach) {
  const Group& cage = candidates.model().group(index);
  const DigitSet first = candidates[cage.members[0]];
  const DigitSet second = candidates[cage.members[1]];
  DigitSet first_kept = first & cage.table->partners[second.bits()];
  DigitSet second_kept = second & cage.table->partners[first.bits()];
  if (reach < Reach::short_fillings && first.several() && second.several()) {
    const DigitSet possible = first_kept | second_kept;
    if (reach == Reach::one_combination && possible.size() > 2) return true;
    first_kept = second_kept = possible;
  }
  return narrow_pair(candidates, index, first_kept, second_kept);
}

}  // namespace

bool revise_cage(Candidates& candidates, GroupIndex index, Reach reach) {
  const Group& cage = candidates.model().group(index);
  if (cage.size() == 2 && cage.table != nullptr &&
      (reach == Reach::all_fillings || cage.table->combinations <= few_combinations)) {
    return revise_domino(candidates, index, reach);
  }
  CageSurvey survey = candidates.survey(index);
  if (survey.combinations == 0) return false;
  if (goes_cell_by_cell(reach, survey.combinations)) {
    const bool alive = narrow_each(candidates, cage, candidates.of(cage), survey.cells);
    if (survey.combinations != CageSurvey::countless) candidates.changed().remove(index);
    return alive;
  }
  DigitSet possible;
  int open = 0;
  for (int i = 0; i < cage.size(); ++i) {
    if (!candidates[cage.members[i]].several()) continue;
    possible |= survey.cells[i];
    ++open;
  }
  return !limits_digits(reach, survey.combinations, open) ||
         narrow_open_cells(candidates, cage, candidates.of(cage), possible);
}

}  // namespace bookgen
