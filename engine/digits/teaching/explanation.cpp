#include "engine/digits/teaching/explanation.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/digits/ladder/walkthrough.hpp"
#include "engine/digits/teaching/sentences.hpp"

namespace bookgen {

std::vector<ExplainedStep> explain(const Lesson& lesson, const Voice& voice) {
  const Model& model = lesson.model();
  const Board& board = model.board();
  Narrator narrator(model, voice);
  Position position;
  position.start(model);
  std::vector<ExplainedStep> explained;
  for (const Step& step : lesson.steps()) {
    ExplainedStep& told = explained.emplace_back();
    told.technique = step.technique;
    const std::vector<DigitSet> notes_before = narrator.pencil();
    told.text = narrator.sentence(step, position);
    for (int cell = 0; cell < model.cell_count(); ++cell) {
      if (narrator.pencil()[cell] != notes_before[cell])
        told.noted.emplace_back(board.cell(cell), narrator.pencil()[cell]);
    }
    told.sequel = narrator.as_a_sequel();
    told.is_at_sight = narrator.was_at_sight();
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

std::vector<std::string> in_passages(const Lesson& lesson, const Voice& voice) {
  constexpr std::size_t shortest_run = 3;
  constexpr std::size_t longest_run = 6;
  const Phrases& say = voice.phrases;
  const Naming name(lesson.model(), voice);
  const std::vector<ExplainedStep> steps = explain(lesson, voice);
  std::set<Technique> shown;
  std::vector<std::string> passages;
  for (std::size_t first = 0; first < steps.size();) {
    std::vector<std::string> run;
    for (std::size_t i = first; i < steps.size() && run.size() < longest_run &&
                                steps[i].is_at_sight && shown.contains(steps[i].technique);
         ++i) {
      const Placement digit = *lesson.steps()[i].place;
      run.push_back(say("step.digits_at",
                        {{"digits", name.digit(digit.digit)}, {"cells", name.cell(digit.cell)}}));
    }
    if (run.size() >= shortest_run) {
      passages.push_back(
          say("step.singles", {{"list", fmt::format("{}", fmt::join(run, say("name.and_also")))}}));
      first += run.size();
      continue;
    }
    const ExplainedStep& step = steps[first++];
    shown.insert(step.technique);
    if (step.sequel.empty()) {
      passages.push_back(step.text);
    } else {
      passages.back() += " " + step.sequel;
    }
  }
  return passages;
}

std::vector<Cell> starter_cells(const GradedDigitPuzzle& graded, int count) {
  if (count == 0) return {};
  const Lesson lesson(graded.puzzle, graded.answer);
  std::vector<std::pair<int, Cell>> worth;
  int work = 0;
  for (const Step& step : lesson.steps()) {
    work += lesson.rung_of(step);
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
