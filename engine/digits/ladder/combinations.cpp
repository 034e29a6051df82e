#include "engine/digits/solve/combinations.hpp"

#include "engine/digits/ladder/techniques.hpp"
#include "engine/digits/solve/propagate.hpp"

namespace bookgen {
namespace {

// Visits the places in the group of the cells that are not yet in pen.
template <class Visit>
void for_each_empty(const Scan& scan, const Group& group, Visit visit) {
  unsigned empty = 0;
  for (int i = 0; i < group.size(); ++i)
    empty |= static_cast<unsigned>(!scan.position.in_pen(group.members[i])) << i;
  for (; empty != 0; empty &= empty - 1) visit(std::countr_zero(empty));
}

bool narrows(const CellDigits& cells, const CellDigits& allowed) {
  return !union_of((eight_from(cells.data()) & ~eight_from(allowed.data())) |
                   (eight_from(&cells[8]) & ~eight_from(&allowed[8])))
              .empty();
}

void add_limit(const Scan& scan, GroupIndex index, const CellDigits& allowed, int combinations) {
  const Group& group = scan.model().group(index);
  const bool is_last = scan.position.empty_cells_in(index) == 1;
  Step& step = scan.add(index);
  for_each_empty(scan, group, [&](int slot) {
    if (is_last && allowed[slot].single()) {
      step.place = Placement{group.members[slot], allowed[slot].lowest()};
      return;
    }
    step.combinations = combinations;
    step.digits |= allowed[slot];
    scan.strike(step, group.members[slot], scan[group.members[slot]] - allowed[slot]);
  });
  scan.keep_if_useful();
}

// Whether this rung is the one for a clue with so many open cells and combinations.
bool suits(Technique technique, int open, int combinations, bool is_short) {
  switch (technique) {
    case Technique::last_in_clue:
      return open == 1;
    case Technique::one_combination:
      return combinations == 1;
    case Technique::many_fillings:
      return !is_short;
    default:
      return is_short;
  }
}

bool goes_cell_by_cell(Technique technique) {
  return technique == Technique::fillings || technique == Technique::many_fillings;
}

void look_at_cage(const Scan& scan, GroupIndex index) {
  const Group& cage = scan.model().group(index);
  const int empty = scan.position.empty_cells_in(index);
  auto [allowed, combinations] = scan.position.candidates.survey(index);
  if (!suits(scan.technique, empty, combinations, combinations <= few_combinations)) return;
  if (!goes_cell_by_cell(scan.technique)) {
    DigitSet possible;
    for (int i = 0; i < cage.size(); ++i)
      possible |= scan.position.in_pen(cage.members[i]) ? DigitSet{} : allowed[i];
    allowed.fill(possible);
  }
  add_limit(scan, index, allowed, combinations);
}

void look_at_run(const Scan& scan, GroupIndex index) {
  const Group& run = scan.model().group(index);
  const int empty = scan.position.empty_cells_in(index);
  const CellDigits cells = scan.position.candidates.of(run);
  const RunCells glance(cells, run.size());
  const RunSurvey survey = survey_run(glance, run.rule.target);
  if (scan.technique == Technique::required_digit) {
    const DigitSet homeless = survey.required & glance.in_one_open_cell();
    if (homeless.empty()) return;
    for_each_empty(scan, run, [&](int slot) {
      if (!cells[slot].meets(homeless)) return;
      Step& step = scan.add(index);
      step.combinations = survey.combinations;
      step.place = Placement{run.members[slot], (cells[slot] & homeless).lowest()};
    });
    return;
  }
  const bool by_cell = goes_cell_by_cell(scan.technique);
  if (!suits(scan.technique, empty, survey.combinations, !by_cell || empty <= few_open_cells))
    return;
  if (!by_cell && empty > 1 && glance.pencilled().within(survey.possible)) return;
  CellDigits allowed = by_cell ? digits_of_fillings(glance, run.rule.target) : cells;
  // A cell that is down to one candidate counts as settled in the survey.
  for (unsigned rest = by_cell ? 0 : glance.open_slots(); rest != 0; rest &= rest - 1)
    allowed[std::countr_zero(rest)] = survey.possible;
  if (empty == 1 || narrows(cells, allowed)) add_limit(scan, index, allowed, survey.combinations);
}

}  // namespace

void find_combinations(const Scan& scan) {
  scan.for_each_changed(scan.model().house_end(), scan.model().group_end(),
                        [&](GroupIndex index, const Group& group) {
                          const int empty = scan.position.empty_cells_in(index);
                          if (scan.technique == Technique::last_in_clue ? empty != 1 : empty == 0)
                            return;
                          if (group.is_run()) {
                            look_at_run(scan, index);
                          } else if (scan.technique != Technique::required_digit) {
                            look_at_cage(scan, index);
                          }
                        });
}

}  // namespace bookgen
