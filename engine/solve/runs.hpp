#pragma once

#include <span>

#include "engine/solve/fillings.hpp"

namespace bookgen {

inline constexpr int longest_run = 9;

// The sets of `length` different digits from 1 to 9 that add up to `sum`: twelve at most.
std::span<const DigitSet> run_combinations(int length, Target sum);

// A run's cells at a glance: the digits that are settled, and the candidates of the others.
class RunCells {
 public:
  RunCells(const CellDigits& cells, int length);

  // Whether the combination holds the settled digits and offers something to each open cell.
  bool admit(DigitSet combination) const {
    const DigitSet rest = combination - settled_;
    bool fits = settled_.within(combination) && rest.within(pencilled_) && !clash_;
    for (int i = 0; fits && i < open_count_; ++i) fits = open_[i].meets(rest);
    return fits;
  }
  DigitSet settled() const { return settled_; }
  DigitSet in_one_open_cell() const { return pencilled_ - twice_; }
  int open_count() const { return open_count_; }

 private:
  std::array<DigitSet, longest_run> open_{};
  int open_count_ = 0;
  DigitSet settled_;
  DigitSet pencilled_;
  DigitSet twice_;
  bool clash_ = false;
};

// What the admitted combinations leave for the open cells.
struct RunSurvey {
  int combinations = 0;
  DigitSet possible;  // in some combination
  DigitSet required;  // in every combination
};

RunSurvey survey_run(const RunCells& cells, std::span<const DigitSet> combinations);

// Keeps exactly the candidates that some filling of the run uses.
void narrow_to_run_fillings(CellDigits& cells, int length, Target sum);

}  // namespace bookgen
