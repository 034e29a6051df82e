#pragma once

#include <vector>

#include "engine/digits/ladder/position.hpp"

namespace bookgen {

// One look at a position for one technique. Finders add steps and change no candidate.
//
// No technique assumes that the solution is unique, so a ladder that fills the grid is a proof.
struct Scan {
  Technique technique;
  Position& position;
  // The groups that changed since this technique last looked. Finders may skip the others.
  const GroupSet& changed;
  std::vector<Step>& steps;
  // Not only the shortest argument: totals of two lines where one would do, and what every chain
  // within the limit strikes out, though perhaps without its links.
  bool exhaustive = false;

  const Model& model() const { return position.model(); }
  DigitSet operator[](int cell) const { return position.candidates[cell]; }

  template <class Visit>
  void for_each_changed(int first, int end, Visit visit) const {
    changed.for_each(first, end, [&](GroupIndex index) { visit(index, model().group(index)); });
  }
  template <class Visit>
  void for_each_changed_house(Visit visit) const {
    for_each_changed(1, model().house_end(), visit);
  }
  template <class Visit>
  void for_each_changed_cage(Visit visit) const {
    for_each_changed(model().first_cage(), model().group_end(), visit);
  }

  Step& add(GroupIndex subject) const {
    Step& step = steps.emplace_back(technique);
    step.groups.push_back(subject);
    return step;
  }

  // Notes the digits that the cell loses, if it has any of them.
  void strike(Step& step, CellIndex cell, DigitSet digits) const {
    const DigitSet lost = (*this)[cell] & digits;
    if (!lost.empty()) step.remove.push_back({cell, lost});
  }

  // Takes the last step back if it came to nothing.
  void keep_if_useful() const {
    if (steps.back().remove.empty() && !steps.back().place) steps.pop_back();
  }
};

void find_steps(const Scan& scan);

// singles.cpp
void find_single_cages(const Scan& scan);
void find_naked_singles(const Scan& scan);

// combinations.cpp: what one cage or run allows in its own cells.
void find_combinations(const Scan& scan);

// subsets.cpp
void find_naked_subsets(const Scan& scan, int size);
void find_hidden_subsets(const Scan& scan, int size);
void find_fish(const Scan& scan, int size);

// clues/house
void find_last_cells(const Scan& scan);
void find_hidden_singles(const Scan& scan);
void find_house_claims(const Scan& scan);
void find_shaded_claims(const Scan& scan);
void find_common_peers(const Scan& scan);
void find_leftovers(const Scan& scan);
void find_hidden_houses(const Scan& scan);

// clues/cage
void find_cage_claims(const Scan& scan);
void find_line_totals(const Scan& scan);

// clues/sum_cage
void find_sum_cage_claims(const Scan& scan);
void find_house_sums(const Scan& scan);
// clues/less
void find_sign_bounds(const Scan& scan);
void find_two_signs(const Scan& scan);
// clues/view
void find_sightings(const Scan& scan);
void find_skylines(const Scan& scan);
// clues/run
void find_block_sums(const Scan& scan);

// wings.cpp
void find_xy_wings(const Scan& scan);

// chains.cpp
void find_chains(const Scan& scan);
// The same steps by the plain way, which takes any board.
void trace_chains(const Scan& scan);
void trace_chain_from(Placement start, const Scan& scan);

}  // namespace bookgen
