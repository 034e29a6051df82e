#pragma once

#include "engine/digits/solve/candidates.hpp"

namespace bookgen {

// A run with up to this many open cells is short: a person can go through its fillings.
inline constexpr int few_open_cells = 3;

// How hard the propagators think about cages and runs; signs and views say what it means to them.
// Houses always get their singles.
enum class Reach : std::uint8_t {
  one_combination,  // a last open cell, or the digits of the only combination
  combinations,     // the digits of all combinations, and a digit that a run must hold
  short_fillings,   // cell by cell, where that is short
  all_fillings,
};

// Whether a cage's cells keep to the digits that its fillings give each of them.
inline bool goes_cell_by_cell(Reach reach, int combinations) {
  return reach == Reach::all_fillings ||
         (reach == Reach::short_fillings && combinations <= few_combinations);
}

// Short of that: whether its open cells keep to the digits that its fillings give any of them.
inline bool limits_digits(Reach reach, int combinations, int open_cells) {
  return open_cells <= 1 ||
         combinations <= (reach == Reach::one_combination ? 1 : few_combinations);
}

// Resets the candidates and enters the givens.
void start(Candidates& candidates, const Model& model);

// Narrows one group's cells. False where the group can no longer be filled.
bool revise(Candidates& candidates, GroupIndex index, Reach reach);

// Of a sum, sign or view: exactly the candidates that some way to fill it uses. Other groups lose
// none.
CellDigits digits_that_fit(const Group& group, const CellDigits& cells);

// Revises changed groups until none is left. Returns the group that failed, or no_group.
GroupIndex propagate(Candidates& candidates, Reach reach);

// The same by the quickest way that the processor offers, which cannot name the group that failed.
bool settle(Candidates& candidates, Reach reach);

}  // namespace bookgen
