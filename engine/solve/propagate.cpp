#include "engine/solve/propagate.hpp"

#include "engine/solve/runs.hpp"

namespace bookgen {
namespace {

bool narrow(Candidates& candidates, CellIndex cell, DigitSet allowed) {
  const DigitSet kept = candidates[cell] & allowed;
  if (kept != candidates[cell]) candidates.set(cell, kept);
  return !kept.empty();
}

bool narrow_each(Candidates& candidates, const Group& group, const CellDigits& allowed) {
  for (int i = 0; i < group.size(); ++i) {
    if (!narrow(candidates, group.members[i], allowed[i])) return false;
  }
  return true;
}

// Open cells keep to `possible`, and one that holds a digit of `homeless` must take it.
bool narrow_open_cells(Candidates& candidates, const Group& group, DigitSet possible,
                       DigitSet homeless) {
  for (const CellIndex cell : group.cells()) {
    const DigitSet digits = candidates[cell];
    if (!digits.several()) continue;
    const DigitSet taken = digits & homeless;
    if (taken.several() || !narrow(candidates, cell, taken.empty() ? possible : taken))
      return false;
  }
  return true;
}

bool revise_house(Candidates& candidates, const Group& house) {
  unsigned settled = 0;
  unsigned settled_sum = 0;  // differs from `settled` where a digit is settled twice
  unsigned once = 0;
  unsigned twice = 0;
  for (const CellIndex cell : house.cells()) {
    const unsigned digits = candidates[cell].bits();
    const unsigned open = (digits & (digits - 1)) != 0 ? digits : 0;
    settled |= digits ^ open;
    settled_sum += digits ^ open;
    twice |= once & open;
    once |= open;
  }
  if (settled != settled_sum || (settled | once) != DigitSet::up_to(house.size()).bits())
    return false;
  const unsigned homeless = once & ~twice & ~settled;
  if (((once & settled) | homeless) == 0) return true;
  return narrow_open_cells(candidates, house, DigitSet::from_bits(~settled),
                           DigitSet::from_bits(homeless));
}

bool revise_cage(Candidates& candidates, GroupIndex index, Reach reach) {
  const Group& cage = candidates.model().group(index);
  CageSurvey survey = candidates.survey(index);
  if (survey.combinations == 0) return false;
  const bool is_short = survey.combinations <= few_combinations;
  if (reach == Reach::all_fillings || (reach == Reach::short_fillings && is_short)) {
    const bool alive = narrow_each(candidates, cage, survey.cells);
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
  const bool in_reach =
      open <= 1 || survey.combinations == 1 || (is_short && reach != Reach::one_combination);
  return !in_reach || narrow_open_cells(candidates, cage, possible, {});
}

bool revise_run(Candidates& candidates, GroupIndex index, Reach reach) {
  const Group& run = candidates.model().group(index);
  CellDigits cells = candidates.of(run);
  int open = 0;
  for (int i = 0; i < run.size(); ++i) open += cells[i].several() ? 1 : 0;
  if (reach == Reach::all_fillings || (reach == Reach::short_fillings && open <= few_open_cells)) {
    narrow_to_run_fillings(cells, run.size(), run.rule.target);
    const bool alive = narrow_each(candidates, run, cells);
    candidates.changed().remove(index);
    return alive;
  }
  const RunCells glance(cells, run.size());
  const RunSurvey survey = survey_run(glance, run_combinations(run.size(), run.rule.target));
  if (survey.combinations == 0) return false;
  if (reach != Reach::one_combination) {
    return narrow_open_cells(candidates, run, survey.possible,
                             survey.required & glance.in_one_open_cell());
  }
  const DigitSet unused = DigitSet::up_to(longest_run) - glance.settled();
  return narrow_open_cells(candidates, run, survey.combinations == 1 ? survey.possible : unused,
                           {});
}

}  // namespace

void start(Candidates& candidates, const Model& model) {
  candidates.reset(model);
  for (const Placement given : model.givens())
    candidates.set(given.cell, DigitSet::only(given.digit));
}

bool revise(Candidates& candidates, GroupIndex index, Reach reach) {
  candidates.changed().remove(index);
  const Group& group = candidates.model().group(index);
  if (group.is_house()) return revise_house(candidates, group);
  return group.shape == Shape::cage ? revise_cage(candidates, index, reach)
                                    : revise_run(candidates, index, reach);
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

}  // namespace bookgen
