#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include "engine/marks/family/cell_numbers.hpp"
#include "engine/marks/family/marks_kind.hpp"
#include "engine/marks/solve/search.hpp"

namespace bookgen::marks {
namespace {

std::string describe_clash(const Model& model, int clash) {
  if (clash < 0) return "every way of solving it ends in a clash between its clues";
  const Constraint& constraint = model[clash];
  if (constraint.place == Place::row)
    return fmt::format("the clues clash in row {}", constraint.cell.row + 1);
  if (constraint.place == Place::column)
    return fmt::format("the clues clash in column {}", constraint.cell.col + 1);
  return "the clues clash near " +
         cell_label(
             cell_with({1.0 * constraint.cell.col, 1.0 * constraint.cell.row}, model.grid()));
}

}  // namespace

bool is_complete(AnswerView answer, int marks) {
  return std::ssize(answer) == marks && std::ranges::all_of(answer, [](std::uint8_t each) {
           return each == as_byte(State::yes) || each == as_byte(State::no);
         });
}

Grade MarksKind::grade(const Ladder& ladder) const {
  Grade grade = ladder.grade();
  if (ladder.model().grid().cell_count() > most_cells_for_kids())
    grade.band = std::max(grade.band, Band::easy);
  return grade;
}

Verdict MarksKind::judge(const Puzzle& puzzle) const {
  const Model rules = model(puzzle);
  Found found = search(rules);
  Verdict verdict{found.solutions};
  switch (found.solutions) {
    case Solutions::none:
      verdict.reason = describe_clash(rules, found.clash);
      break;
    case Solutions::several: {
      const auto mark = std::ranges::mismatch(found.first, found.second).in1 - found.first.begin();
      verdict.reason =
          "two answers differ at " + cell_label(cell_with(spots(puzzle)[mark].from, rules.grid()));
      break;
    }
    case Solutions::undecided:
      verdict.reason = fmt::format("the search gave up after {} dead ends", found.dead_ends);
      break;
    case Solutions::one: {
      if (const Fault fault = fault_in_answer(puzzle, found.first))
        throw std::logic_error("the solver's answer is wrong: " + *fault);
      verdict.answer = std::move(found.first);
      Ladder ladder(rules, rungs(), verdict.answer);
      ladder.finish();
      verdict.grade = grade(ladder);
    }
  }
  return verdict;
}

bool MarksKind::confirm(const GradedPuzzle& made) const {
  if (const Fault fault = fault_in_answer(made.puzzle, made.answer))
    throw std::logic_error("a generated puzzle's answer is wrong: " + *fault);
  const Found found = search(model(made.puzzle), made.answer);
  if (found.solutions == Solutions::undecided) return false;
  if (found.solutions != Solutions::one || found.first != made.answer)
    throw std::logic_error("search does not confirm a puzzle that the ladder solved");
  return true;
}

Answer MarksKind::read_answer(const Puzzle& puzzle, const JsonValue& solution) const {
  return read_cell_answer(solution, grid(puzzle));
}

void MarksKind::write_answer(const Puzzle& puzzle, const Answer& answer, JsonLine& line) const {
  write_cell_answer(answer, grid(puzzle), line);
}

}  // namespace bookgen::marks
