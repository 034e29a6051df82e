#pragma once

#include "engine/solve/candidates.hpp"

namespace bookgen {

// A cage with up to this many combinations, or a run with up to this many open cells, is short:
// a person can go through its fillings in their head.
inline constexpr int few_combinations = 8;
inline constexpr int few_open_cells = 3;

// How hard the propagators think about cages and runs. Houses always get their singles.
enum class Reach : std::uint8_t {
  one_combination,  // a last open cell, or the digits of the only combination
  combinations,     // the digits of all combinations, and a digit that a run must hold
  short_fillings,   // cell by cell, where that is short
  all_fillings,
};

// Resets the candidates and enters the givens.
void start(Candidates& candidates, const Model& model);

// Narrows one group's cells. False where the group can no longer be filled.
bool revise(Candidates& candidates, GroupIndex index, Reach reach);

// Revises changed groups until none is left. Returns the group that failed, or no_group.
GroupIndex propagate(Candidates& candidates, Reach reach);

}  // namespace bookgen
