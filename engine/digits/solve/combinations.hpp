#pragma once

#include <span>

#include "engine/digits/solve/combination_index.hpp"
#include "engine/digits/solve/eights.hpp"
#include "engine/digits/solve/fillings.hpp"

namespace bookgen {

// The sets of `length` different digits from 1 to 9 that add up to `sum`: twelve at most.
inline std::span<const DigitSet> run_combinations(int length, Target sum) {
  return CombinationIndex::of(length, sum).sets();
}

// The digits that make the sum with a different one of these.
DigitSet partners_in_run(DigitSet digits, Target sum);

// A run's cells at a glance: the digits that are settled, and the candidates of the others.
class RunCells {
 public:
  // The cells past its length must be empty.
  RunCells(const CellDigits& cells, int length) : cells_(cells), length_(length) {
    const Eight low = eight_from(cells.data());
    const Eight high = eight_from(&cells[8]);
    const Eight low_open = ~where_empty(low & (low - 1));
    const Eight high_open = ~where_empty(high & (high - 1));
    settled_ = union_of((low & ~low_open) | (high & ~high_open));
    pencilled_ = union_of((low & low_open) | (high & high_open));
    open_slots_ = union_of((low_open & lane_bits) | (high_open & lane_bits << 8)).bits();
    open_count_ = sum_of(-low_open - high_open);
  }

  // Whether the combination holds the settled digits and offers something to each open cell.
  bool admit(DigitSet combination) const;
  bool clashes() const { return settled_.size() + open_count() != length_; }
  int length() const { return length_; }
  DigitSet settled() const { return settled_; }
  DigitSet in_one_open_cell() const;
  DigitSet pencilled() const { return pencilled_; }
  const CellDigits& cells() const { return cells_; }
  // A bit for each open cell.
  unsigned open_slots() const { return open_slots_; }
  int open_count() const { return open_count_; }

 private:
  CellDigits cells_;
  int length_;
  unsigned open_slots_;
  int open_count_;
  DigitSet settled_;
  DigitSet pencilled_;
};

// Of the combinations that the cells admit.
RunSurvey survey_run(const RunCells& cells, Target sum);

// Exactly the candidates that some filling of the run uses.
CellDigits digits_of_fillings(const RunCells& run, Target sum);

}  // namespace bookgen
