#pragma once

#include <optional>
#include <set>
#include <string>

#include "engine/digits/puzzle/digit_puzzle.hpp"

namespace bookgen {

// What the puzzles of one kind have in them, and so what their rules must and must not say.
struct KindInUse {
  std::string kind;
  std::set<Digit> digits;  // the highest digit of each size that runs from 1
  std::vector<Alphabet> other_numbers;
  // Where short rules stand beside an example of another size.
  std::optional<Digit> top_of_example;
  OperationSet operations;
  bool lines = false;  // that hold each digit once
  bool givens = false;
  bool boxes = false;
  bool regions = false;
  bool runs = false;
  bool less_signs = false;
  bool shown_signs = false;
  bool bent_cages = false;
  bool shaded = false;
  bool needs_notes = false;  // even in the plainest puzzle
  int largest_cage = 0;
  int largest_sum_cage = 0;

  void add(const DigitPuzzle& puzzle);
  void add(const Alphabet& alphabet);
};

}  // namespace bookgen
