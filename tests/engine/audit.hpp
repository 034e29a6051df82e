#pragma once

#include <set>

#include <gtest/gtest.h>

#include "engine/digits/setter/digit_kind.hpp"
#include "tests/engine/brute_force.hpp"
#include "tests/support/steps.hpp"

namespace bookgen {

// Holds every step of every rung to all the solutions, of which there are usually several.
inline void expect_no_solution_lost(const DigitPuzzle& puzzle, std::set<Technique>& fired) {
  const std::vector<DigitSet> possible = brute_force::Counter(puzzle).digits_in_solutions();
  const Model model(puzzle);
  Position position;
  position.start(model);
  for (std::vector<Step> easiest{Step(Technique::search)}; !easiest.empty();) {
    easiest.clear();
    for (const Rung rung : kind_of(puzzle).syllabus()) {
      const std::vector<Step> steps = steps_at(position, rung.technique);
      for (const Step& step : steps) {
        fired.insert(step.technique);
        for (const Removal removal : step.remove)
          ASSERT_FALSE(possible[removal.cell].meets(removal.digits)) << name_of(step.technique);
        ASSERT_TRUE(!step.place || possible[step.place->cell] == DigitSet::only(step.place->digit))
            << name_of(step.technique);
      }
      if (easiest.empty()) easiest = steps;
    }
    for (const Step& step : easiest) position.apply(step);
  }
}

inline DigitPuzzle without_its_last_clue(DigitPuzzle puzzle) {
  puzzle.clues.pop_back();
  return puzzle;
}

}  // namespace bookgen
