#include "engine/digits/teaching/lesson.hpp"

#include <algorithm>

#include "engine/digits/ladder/walkthrough.hpp"
#include "engine/digits/setter/digit_kind.hpp"

namespace bookgen {

Lesson::Lesson(const DigitPuzzle& puzzle, const Answer& answer, std::span<const Cell> filled)
    : model_(puzzle), syllabus_(kind_of(puzzle).syllabus()) {
  for (const Cell cell : filled) {
    const int index = puzzle.board.index(cell);
    const Placement digit{static_cast<CellIndex>(index), answer[index]};
    if (model_.in_play(index) && std::ranges::count(model_.givens(), digit) == 0)
      model_.add_given(digit);
  }
  steps_ = walk_through(model_, syllabus_, answer);
  needs_.emplace(model_, steps_);
}

int Lesson::rung_of(const Step& step) const {
  return bookgen::rung_of(syllabus_, step.technique);
}

}  // namespace bookgen
