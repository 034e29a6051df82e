#include "layout/teaching/explanation.hpp"

#include <algorithm>
#include <utility>

#include "engine/kinds/kind.hpp"
#include "engine/ladder/walkthrough.hpp"
#include "layout/teaching/sentences.hpp"

namespace bookgen {
namespace {

int rung_of(Syllabus syllabus, Technique technique) {
  return static_cast<int>(std::ranges::find(syllabus, technique, &Rung::technique) -
                          syllabus.begin());
}

}  // namespace

std::vector<ExplainedStep> explain(const Puzzle& puzzle, const Answer& answer, const Voice& voice) {
  const Board& board = puzzle.board;
  const Syllabus syllabus = kind_of(puzzle).syllabus();
  const Model model(puzzle);
  Narrator narrator(model, voice);
  Position position;
  position.start(model);
  std::vector<ExplainedStep> explained;
  for (const Step& step : walk_through(model, syllabus, answer)) {
    ExplainedStep& told = explained.emplace_back();
    told.technique = step.technique;
    told.text = narrator.sentence(step, position);
    told.pointer = narrator.pointer(step);
    position.apply(step);
    for (const CellIndex cell : focus_of(model, step)) told.focus.push_back(board.cell(cell));
    if (step.place) told.place = {board.cell(step.place->cell), step.place->digit};
    for (const Removal removal : step.remove) {
      for (const Digit digit : removal.digits)
        told.remove.push_back({board.cell(removal.cell), digit});
      told.pencil.emplace_back(board.cell(removal.cell), position.candidates[removal.cell]);
    }
  }
  return explained;
}

Hint hint_for(const GradedPuzzle& graded, const Voice& voice) {
  const Syllabus syllabus = kind_of(graded.puzzle).syllabus();
  const Model model(graded.puzzle);
  const std::vector<Step> steps = walk_through(model, syllabus, graded.answer);
  if (steps.empty()) return {};
  const auto hardest = std::ranges::max_element(
      steps, {}, [&](const Step& step) { return rung_of(syllabus, step.technique); });
  const Placement next = *std::find_if(hardest, steps.end(), [](const Step& step) {
                            return step.place.has_value();
                          })->place;
  const Narrator narrator(model, voice);
  const std::string digit = voice.phrases(
      "hint.digit",
      {{"cell", Naming(model, voice).cell(next.cell)}, {"digits", std::to_string(next.digit)}});
  return {narrator.pointer(*hardest), narrator.idea(*hardest), voice.phrases.capitalised(digit)};
}

std::vector<Cell> starter_cells(const GradedPuzzle& graded, int count) {
  if (count == 0) return {};
  const Syllabus syllabus = kind_of(graded.puzzle).syllabus();
  const Model model(graded.puzzle);
  std::vector<std::pair<int, Cell>> worth;
  int work = 0;
  for (const Step& step : walk_through(model, syllabus, graded.answer)) {
    work += rung_of(syllabus, step.technique);
    if (step.place && step.technique != Technique::single_cage)
      worth.emplace_back(-std::exchange(work, 0), graded.puzzle.board.cell(step.place->cell));
  }
  std::ranges::stable_sort(worth, {}, &std::pair<int, Cell>::first);
  std::vector<Cell> cells;
  for (int i = 0; i < count && i < std::ssize(worth); ++i) cells.push_back(worth[i].second);
  std::ranges::sort(cells);
  return cells;
}

}  // namespace bookgen
