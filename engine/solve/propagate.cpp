#include "engine/solve/propagate.hpp"

#include "engine/solve/avx512.hpp"
#include "engine/solve/runs.hpp"
#include "engine/solve/sweep.hpp"

namespace bookgen {
namespace {

// `keep` takes eight cells and the place of the first. Which cells change is anyone's guess, so
// they are collected without a branch for each.
template <class Keep>
bool narrow(Candidates& candidates, const Group& group, const CellDigits& cells, Keep keep) {
  for (int first = 0; first < group.size(); first += 8) {
    const Eight before = eight_from(&cells[first]);
    const Eight kept = before & keep(before, first);
    for (unsigned changed = occupied_in(kept ^ before); changed != 0; changed &= changed - 1) {
      const int i = std::countr_zero(changed);
      if (kept[i] == 0) return false;
      candidates.set(group.members[first + i], DigitSet::from_bits(kept[i]));
    }
  }
  return true;
}

bool narrow_each(Candidates& candidates, const Group& group, const CellDigits& cells,
                 const CellDigits& allowed) {
  return narrow(candidates, group, cells,
                [&](Eight /*digits*/, int first) { return eight_from(&allowed[first]); });
}

// Open cells keep to `possible`, and one that holds a digit of `homeless` must take it.
bool narrow_open_cells(Candidates& candidates, const Group& group, const CellDigits& cells,
                       DigitSet possible, DigitSet homeless) {
  return narrow(candidates, group, cells, [&](Eight digits, int /*first*/) {
    const Eight taken = digits & eight_of(homeless.bits());
    return where_empty(digits & (digits - 1)) | (taken & where_empty(taken & (taken - 1))) |
           (eight_of(possible.bits()) & where_empty(taken));
  });
}

bool narrow_pair(Candidates& candidates, GroupIndex index, DigitSet first_allowed,
                 DigitSet second_allowed) {
  const Group& pair = candidates.model().group(index);
  const DigitSet first = candidates[pair.members[0]];
  const DigitSet second = candidates[pair.members[1]];
  if (!first.within(first_allowed)) candidates.set(pair.members[0], first & first_allowed);
  if (!second.within(second_allowed)) candidates.set(pair.members[1], second & second_allowed);
  candidates.changed().remove(index);
  return first.meets(first_allowed);
}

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

// The size is a template argument so that the loops over the usual sizes are unrolled; 0 is any.
template <int fixed_size>
bool revise_house(Candidates& candidates, const Group& house) {
  const int size = fixed_size == 0 ? house.size() : fixed_size;
  std::array<unsigned, max_clue_cells> open{};
  unsigned settled = 0;
  unsigned settled_sum = 0;  // differs from `settled` where a digit is settled twice
  unsigned once = 0;
  unsigned twice = 0;
#pragma GCC unroll 9
  for (int i = 0; i < size; ++i) {
    const unsigned digits = candidates[house.members[i]].bits();
    open[i] = (digits & (digits - 1)) != 0 ? digits : 0;
    settled |= digits ^ open[i];
    settled_sum += digits ^ open[i];
    twice |= once & open[i];
    once |= open[i];
  }
  if (settled != settled_sum || (settled | once) != DigitSet::up_to(size).bits()) return false;
  const unsigned homeless = once & ~twice & ~settled;
  const unsigned telling = (once & settled) | homeless;
  if (telling == 0) return true;
  unsigned affected = 0;
#pragma GCC unroll 9
  for (int i = 0; i < size; ++i) affected |= static_cast<unsigned>((open[i] & telling) != 0) << i;
  for (; affected != 0; affected &= affected - 1) {
    const int i = std::countr_zero(affected);
    const DigitSet taken = DigitSet::from_bits(open[i] & homeless);
    const DigitSet kept = taken.empty() ? DigitSet::from_bits(open[i] & ~settled) : taken;
    if (kept.empty() || taken.several()) return false;
    candidates.set(house.members[i], kept);
  }
  return true;
}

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
         narrow_open_cells(candidates, cage, candidates.of(cage), possible, {});
}

bool revise_run(Candidates& candidates, GroupIndex index, Reach reach) {
  const Group& run = candidates.model().group(index);
  if (run.size() == 2 && reach >= Reach::short_fillings) {
    return narrow_pair(candidates, index,
                       partners_in_run(candidates[run.members[1]], run.rule.target),
                       partners_in_run(candidates[run.members[0]], run.rule.target));
  }
  const CellDigits cells = candidates.of(run);
  const RunCells glance(cells, run.size());
  if (reach == Reach::all_fillings ||
      (reach == Reach::short_fillings && glance.open_count() <= few_open_cells)) {
    const bool alive =
        narrow_each(candidates, run, cells, digits_of_fillings(glance, run.rule.target));
    candidates.changed().remove(index);
    return alive;
  }
  const RunSurvey survey = survey_run(glance, run.rule.target);
  if (survey.combinations == 0) return false;
  if (reach != Reach::one_combination) {
    const DigitSet homeless =
        survey.required.empty() ? DigitSet{} : survey.required & glance.in_one_open_cell();
    const bool alive = narrow_open_cells(candidates, run, cells, survey.possible, homeless);
    // Unless a cell settles, a second look would find the same combinations.
    if (homeless.empty() && !glance.would_settle_within(survey.possible))
      candidates.changed().remove(index);
    return alive;
  }
  const DigitSet unused = DigitSet::up_to(longest_run) - glance.settled();
  return narrow_open_cells(candidates, run, cells,
                           survey.combinations == 1 ? survey.possible : unused, {});
}

}  // namespace

void start(Candidates& candidates, const Model& model) {
  candidates.reset(model);
  for (const Placement given : model.givens())
    candidates.set_unmarked(given.cell, DigitSet::only(given.digit));
}

bool revise(Candidates& candidates, GroupIndex index, Reach reach) {
  candidates.changed().remove(index);
  const Group& group = candidates.model().group(index);
  if (group.is_house()) {
    if (group.size() == 9) return revise_house<9>(candidates, group);
    return group.size() == 6 ? revise_house<6>(candidates, group)
                             : revise_house<0>(candidates, group);
  }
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

bool settle(Candidates& candidates, Reach reach) {
  if (!candidates.model().wiring().fits()) return propagate(candidates, reach) == no_group;
  return (avx512_in_use ? sweep_with_avx512 : sweep_by_eights)(candidates, reach);
}

}  // namespace bookgen
