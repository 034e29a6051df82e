#pragma once

#include "engine/digits/ladder/ladder.hpp"

// Models of the work that a finished climb would cost a person. docs/grading.md has their fit.
namespace bookgen {

Band hardest_band(std::span<const Round> rounds);

// How often the solver was stuck until a technique of this band or above helped.
int rounds_from(std::span<const Round> rounds, Band band);

// For puzzles whose work is in the arithmetic: each round costs the uncertainty that is left,
// doubled for each band that its technique lies above kids.
double deduction_effort(std::span<const Round> rounds);

// The same for only the rounds that go through combinations, or do more. Filling in what those
// leave is no work.
double combination_effort(std::span<const Round> rounds);

// For puzzles whose work is in finding the next digit: each placement costs the empty cells divided
// by the cells that could be filled at that moment. The board must have only houses.
double scanning_effort(const Model& model, const Ladder& ladder);

}  // namespace bookgen
