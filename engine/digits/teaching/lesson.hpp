#pragma once

#include "engine/digits/ladder/ladder.hpp"
#include "engine/digits/ladder/needs.hpp"

namespace bookgen {

struct CellDigit {
  Cell cell;
  Digit digit = 0;
};

// The way through one puzzle, from the grid as the reader has it.
class Lesson {
 public:
  // `filled` are cells that already hold their digit besides the givens, such as starters.
  Lesson(const DigitPuzzle& puzzle, const Answer& answer, std::span<const Cell> filled = {});

  const Model& model() const { return model_; }
  std::span<const Step> steps() const { return steps_; }
  Needs& needs() const { return *needs_; }
  // Its technique's place on the kind's ladder.
  int rung_of(const Step& step) const;

 private:
  Model model_;
  Syllabus syllabus_;
  std::vector<Step> steps_;
  mutable std::optional<Needs> needs_;
};

}  // namespace bookgen
