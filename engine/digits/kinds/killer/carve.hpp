#pragma once

#include "engine/digits/setter/digit_kind.hpp"
#include "engine/setter/symmetry.hpp"

namespace bookgen::killer {

inline constexpr int largest_cage = 7;

struct BandPlan {
  // How often a new cage is meant to have 2, 3 ... cells. Small ones come out more often, since
  // they fit where others do not.
  std::array<int, largest_cage - 1> mix;
  NumberRange cages;
  ScoreWindow steady_scores = {};
};

// One try at covering the boxes with cages.
std::optional<GradedDigitPuzzle> carve(const DigitPuzzle& empty, Symmetry symmetry, Band band,
                                       const BandPlan& plan, Random& random, Workbench& bench);

}  // namespace bookgen::killer
