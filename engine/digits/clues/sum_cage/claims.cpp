#include "engine/digits/clues/house/claims.hpp"

#include "engine/digits/solve/combinations.hpp"

namespace bookgen {
namespace {

void find_claims_of_sum_cage(const Scan& scan, GroupIndex index, const Group& cage) {
  const Model& model = scan.model();
  const RunSurvey survey =
      survey_run(RunCells(scan.position.candidates.of(cage), cage.size()), cage.rule.target);
  if (scan.technique == Technique::combination_claim && survey.combinations != 1) return;
  for (int slot = 0; slot < Membership::usual_slots; ++slot) {
    DigitSet left = survey.required;
    for (const CellIndex cell : cage.cells()) {
      if (!scan[cell].meets(left)) continue;
      const GroupIndex house = model.groups_of(cell).distinct[slot];
      const DigitSet claimed =
          (scan[cell] & left) - digits_outside(scan, index, [&](const Membership& of) {
            return of.distinct[slot] == house;
          });
      left -= scan[cell];
      if (claimed.meets(digits_outside(
              scan, house, [&](const Membership& of) { return of.distinct[cage.slot] == index; })))
        add_claim(scan, index, house, claimed, survey.combinations);
    }
  }
}

}  // namespace

void find_sum_cage_claims(const Scan& scan) {
  scan.for_each_changed(
      scan.model().house_end(), scan.model().first_cage(),
      [&](GroupIndex index, const Group& cage) { find_claims_of_sum_cage(scan, index, cage); });
}

}  // namespace bookgen
