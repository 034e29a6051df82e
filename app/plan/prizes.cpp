#include "app/plan/prizes.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/farm/parallel.hpp"

namespace bookgen {
namespace {

// The open cells, with the last that a solver fills first.
std::vector<Cell> latest_first(const Record& record, const Look& look) {
  const GradedPuzzle& graded = record.graded;
  const Figure solved = graded.family().figure(graded.puzzle, graded.answer);
  // How many steps leave each empty.
  std::vector<int> wait(solved.filled.size());
  for (const StepPicture& step : graded.family().steps(record, voice_of(look, record))) {
    const Figure figure = graded.family().figure(graded.puzzle, step.so_far);
    for (std::size_t i = 0; i < figure.filled.size(); ++i) wait[i] += figure.filled[i] == 0 ? 1 : 0;
  }
  std::vector<Cell> cells;
  for (int i = 0; i < std::ssize(solved.filled); ++i) {
    const Cell cell = solved.grid.cell(i);
    if (solved.filled[i] != 0 && solved.givens[i] == 0 &&
        std::ranges::count(record.posting.starters, cell) == 0)
      cells.push_back(cell);
  }
  std::ranges::stable_sort(cells, std::greater(),
                           [&](Cell cell) { return wait[solved.grid.index(cell)]; });
  return cells;
}

// From the last third of the solve. They lie apart and differ in their digits, so that one lucky
// guess does not give the others; and they have no clue in them, which leaves room for a ring.
std::vector<Cell> prize_cells_of(const Record& record, std::size_t count, const Look& look) {
  const Figure solved = record.graded.family().figure(record.graded.puzzle, record.graded.answer);
  const auto digit = [&](Cell cell) { return solved.filled[solved.grid.index(cell)]; };
  std::vector<Cell> late = latest_first(record, look);
  late.resize(std::min(late.size(), std::max(count, late.size() / 3)));
  std::vector<Cell> chosen;
  const auto flaws = [&](Cell cell) {
    int sum = std::ranges::count(solved.labels, cell, &Figure::Label::cell) > 0 ? 3 : 0;
    for (const Cell other : chosen)
      sum += (other.row == cell.row || other.col == cell.col ? 2 : 0) +
             (digit(other) == digit(cell) ? 1 : 0);
    return sum;
  };
  while (chosen.size() < count && !late.empty()) {
    const auto best = std::ranges::min_element(late, {}, flaws);
    chosen.push_back(*best);
    late.erase(best);
  }
  std::ranges::sort(chosen);
  return chosen;
}

std::string entry_of(const Record& record, const Look& look) {
  const Figure solved = record.graded.family().figure(record.graded.puzzle, record.graded.answer);
  const Symbols* symbols = look.symbols_for(record);
  std::vector<std::string> labels;
  for (const Cell cell : record.posting.prize_cells) {
    const Digit digit = solved.filled[solved.grid.index(cell)];
    if (digit > 0)
      labels.push_back(symbols != nullptr ? label_of(symbols, digit)
                                          : solved.grid.alphabet.label(digit));
  }
  return fmt::to_string(fmt::join(labels, " "));
}

void post_real(Record& record, const Withholding& withholding, const Plan& plan) {
  Posting& posting = record.posting;
  posting.is_held_back = withholding.holds_back();
  posting.prize_cells.clear();
  posting.prize_entry.clear();
  // A daily's special may be of any kind.
  if (withholding.prize_cells == 0 || record.graded.puzzle.grid().use != Grid::Use::fill) return;
  const auto kept = plan.lettered_cells.find(id_of(record));
  posting.prize_cells =
      kept != plan.lettered_cells.end() && std::ssize(kept->second) == withholding.prize_cells
          ? kept->second
          : prize_cells_of(record, withholding.prize_cells, *plan.spec.look);
  posting.prize_entry = entry_of(record, *plan.spec.look);
}

}  // namespace

void note_lettered_cells(Plan& plan) {
  for (const Lot* lot : plan.lots()) {
    for (const Record& record : lot->records) {
      if (!record.posting.prize_cells.empty())
        plan.lettered_cells[id_of(record)] = record.posting.prize_cells;
    }
  }
}

void post_stand_in(Record& record, const Withholding& withholding) {
  const bool is_filled = record.graded.puzzle.grid().use == Grid::Use::fill;
  const std::size_t count = is_filled ? withholding.prize_cells : 0;
  record.posting.is_held_back = withholding.holds_back();
  record.posting.prize_cells.clear();
  const Figure figure =
      count > 0 ? record.graded.family().figure(record.graded.puzzle, {}) : Figure();
  // From the far corner, where fewer cells have a clue.
  for (int i = figure.grid.cell_count(); i-- > 0 && record.posting.prize_cells.size() < count;) {
    if (figure.ground[i] <= Figure::Ground::shaded && figure.givens[i] == 0)
      record.posting.prize_cells.push_back(figure.grid.cell(i));
  }
  record.posting.prize_entry = fmt::to_string(fmt::join(std::vector(count, 8), " "));
}

void post_withholdings(Plan& plan, bool has_stand_ins) {
  for (Lot* lot : plan.lots()) {
    if (lot->section == nullptr) continue;
    const auto post_one = [&](std::size_t i) {
      if (has_stand_ins) return post_stand_in(lot->records[i], lot->section->withholding(i));
      post_real(lot->records[i], lot->section->withholding(i), plan);
    };
    if (lot->section->has_prize()) {
      in_parallel(lot->records.size(), post_one);
    } else {
      for (std::size_t i = 0; i < lot->records.size(); ++i) post_one(i);
    }
  }
}

void tell_of_prizes(Planning& run) {
  constexpr std::size_t most_told = 24;
  std::vector<Message> entries;
  for (const Plan& plan : run.plans) {
    if (plan.use != Plan::Use::write ||
        std::ranges::none_of(plan.spec.sections, &SectionSpec::has_prize))
      continue;
    const Build* build = run.archive.at(plan.key).current();
    const Records records = build != nullptr ? Records(*run.archive.records(*build)) : Records();
    for (const Record& record : records) {
      const Posting& posting = record.posting;
      if (posting.prize_cells.empty()) continue;
      const std::string of = !posting.date.empty()    ? posting.section + ", " + posting.date
                             : !posting.sheet.empty() ? posting.section + ", " + posting.sheet
                             : plan.spec.is_of_a_series
                                 ? fmt::format("{}, {}", posting.number, plan.spec.name)
                                 : std::to_string(posting.number);
      entries.push_back(worded("the winning entry for puzzle {} is {}", of, posting.prize_entry));
    }
  }
  if (entries.size() > most_told)
    entries = {worded("the {} winning entries are in the records, as prize_entry", entries.size())};
  for (const Message& entry : entries) run.remark(entry);
}

}  // namespace bookgen
