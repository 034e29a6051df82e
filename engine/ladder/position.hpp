#pragma once

#include <vector>

#include "engine/ladder/step.hpp"
#include "engine/solve/candidates.hpp"

namespace bookgen {

// A puzzle part of the way through, as a person has it: digits in pen and candidates in pencil.
// A cell with one candidate is still in pencil until a step places it.
class Position {
 public:
  // With the givens in pen.
  void start(const Model& model);

  const Model& model() const { return candidates.model(); }
  bool in_pen(int cell) const { return in_pen_[cell] != 0; }
  int empty_cells() const { return empty_cells_; }

  void place(Placement placement);
  // False where the step changes nothing any more.
  bool apply(const Step& step);

  Candidates candidates;

 private:
  std::vector<std::uint8_t> in_pen_;
  int empty_cells_ = 0;
};

}  // namespace bookgen
