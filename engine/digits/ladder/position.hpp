#pragma once

#include <vector>

#include "engine/digits/ladder/step.hpp"
#include "engine/digits/solve/candidates.hpp"

namespace bookgen {

// A puzzle part of the way through, as a person has it: digits in pen and candidates in pencil.
// A cell with one candidate is still in pencil until a step places it.
class Position {
 public:
  // With the givens in pen.
  void start(const Model& model);

  const Model& model() const { return candidates.model(); }
  bool in_pen(unsigned cell) const { return ((in_pen_[cell / 16] >> (cell % 16)) & 1U) != 0; }
  // A bit for each cell from this one, whose index is a multiple of sixteen.
  unsigned sixteen_in_pen(unsigned first) const { return in_pen_[first / 16]; }
  int empty_cells() const { return empty_cells_; }
  int empty_cells_in(GroupIndex group) const { return empty_in_[group]; }
  // The sum of log2(candidates) over all cells, where only steps have changed them since the start.
  double uncertainty() const { return milli_uncertainty_ / 1000.0; }

  void place(Placement placement);
  // False where the step changes nothing any more.
  bool apply(const Step& step);

  Candidates candidates;

 private:
  void ink(Placement placement);
  void narrow(CellIndex cell, DigitSet kept);

  // Not bytes, whose stores the compiler must assume to change anything.
  std::vector<std::uint32_t> in_pen_;
  std::vector<int> empty_in_;  // by group
  int empty_cells_ = 0;
  int milli_uncertainty_ = 0;
};

}  // namespace bookgen
