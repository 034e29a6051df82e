#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/digits/setter/digit_kind.hpp"
#include "engine/digits/teaching/explanation.hpp"
#include "engine/digits/teaching/hint.hpp"
#include "engine/digits/teaching/player_steps.hpp"
#include "engine/digits/teaching/step_json.hpp"
#include "engine/text/json_string.hpp"

namespace bookgen {
namespace {

Lesson lesson_for(const Record& record) {
  return {digits_of(record.graded.puzzle), record.graded.answer, record.posting.starters};
}

void rub_out_seen_digits(const Model& model, StepPicture& grid) {
  for (int cell = 0; cell < model.cell_count(); ++cell) {
    if (grid.so_far[cell] == 0) continue;
    for (const GroupIndex group : model.distinct_at(cell)) {
      for (const CellIndex peer : model.group(group).cells())
        grid.pencil[peer] -= DigitSet::only(grid.so_far[cell]);
    }
  }
}

// The members for the groups, and for the grids that cells are named within.
std::string groups_json(const DigitPuzzle& puzzle, const Voice& voice) {
  constexpr std::array shapes{"row",      "column", "box",  "region", "shaded", "run",
                              "sum_cage", "less",   "view", "block",  "cage"};
  static_assert(shapes.size() == static_cast<std::size_t>(Shape::cage) + 1);
  const Model model(puzzle);
  const Naming name(model, voice);
  std::vector<std::string> groups;
  for (int i = 1; i < model.group_end(); ++i) {
    const auto index = static_cast<GroupIndex>(i);
    const Group& group = model.group(index);
    groups.push_back(fmt::format(
        R"({{"shape":"{}","name":{},"in_name":{},"grid":{},"cells":[{}],"op":"{}","target":{},"seen":[{}]}})",
        shapes[static_cast<int>(group.shape)], json_string(name.group(index)),
        json_string(name.in_group(index)), name.grid_of(index), fmt::join(group.cells(), ","),
        sign_of(group.rule.operation), group.rule.target, fmt::join(group.seen, ",")));
  }
  std::vector<std::string> grids;
  grids.reserve(puzzle.board.grids.size());
  for (const Cell corner : puzzle.board.grids) {
    grids.push_back(
        fmt::format("[{},{},{}]", corner.row, corner.col,
                    json_string(name.of_grid("{cell}", static_cast<int>(grids.size())))));
  }
  return fmt::format(R"("groups":[{}],"grids":[{}])", fmt::join(groups, ","),
                     fmt::join(grids, ","));
}

}  // namespace

std::vector<Cell> DigitKind::starters(const GradedPuzzle& graded, int count) const {
  return starter_cells({digits_of(graded.puzzle), graded.answer, graded.grade}, count);
}

Answer DigitKind::head_start(const Record& record) const {
  const Board& board = digits_of(record.graded.puzzle).board;
  Answer digits(board.cell_count());
  for (const Cell cell : record.posting.starters)
    digits[board.index(cell)] = record.graded.answer[board.index(cell)];
  return digits;
}

Hint DigitKind::hint(const Record& record, const Voice& voice) const {
  return hint_for(lesson_for(record), voice);
}

std::vector<StepPicture> DigitKind::steps(const Record& record, const Voice& voice) const {
  const Board& board = digits_of(record.graded.puzzle).board;
  const Lesson lesson = lesson_for(record);
  StepPicture grid{{}, head_start(record), std::vector<DigitSet>(board.cell_count())};
  std::vector<StepPicture> pictures;
  for (const ExplainedStep& step : explain(lesson, voice)) {
    grid.text = step.text;
    grid.news.clear();
    grid.lit = step.focus;
    // Simple steps say which note has gone and why. Others argue from tidy notes.
    if (step.technique > Technique::one_combination) rub_out_seen_digits(lesson.model(), grid);
    for (const auto& [cell, digits] : step.noted) grid.pencil[board.index(cell)] = digits;
    if (step.place) {
      grid.so_far[board.index(step.place->cell)] = static_cast<std::uint8_t>(step.place->digit);
      grid.news.push_back(step.place->cell);
    }
    pictures.push_back(grid);
  }
  return pictures;
}

std::vector<std::string> DigitKind::passages(const Record& record, const Voice& voice) const {
  return in_passages(lesson_for(record), voice);
}

std::string DigitKind::steps_json(const Record& record, const Voice& voice) const {
  const Lesson lesson = lesson_for(record);
  return fmt::format(R"("steps":{},"hint":{})", bookgen::steps_json(lesson, voice),
                     hint_json(lesson, voice));
}

std::string DigitKind::play_rules(const Record& record, const Voice& voice) const {
  const DigitPuzzle& puzzle = digits_of(record.graded.puzzle);
  const Board& board = puzzle.board;
  Answer givens = givens_of(puzzle);
  for (const Cell cell : record.posting.starters)
    givens[board.index(cell)] = record.graded.answer[board.index(cell)];
  return fmt::format(R"("input":"type","digits":{},"numbers":[{}],"border":{},"givens":[{}],{})",
                     board.digits(), fmt::join(board.alphabet.values(), ","), board.border(),
                     fmt::join(givens, ","), groups_json(puzzle, voice));
}

std::string DigitKind::play_help(const Record& record, const Voice& voice, bool with_hints) const {
  return fmt::format(
      R"("solution":[{}]{})", fmt::join(record.graded.answer, ","),
      with_hints ? R"(,"steps":)" + player_steps_json(lesson_for(record), voice) : "");
}

}  // namespace bookgen
