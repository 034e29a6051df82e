#pragma once

#include <span>
#include <vector>

#include "engine/digits/ladder/techniques.hpp"
#include "engine/digits/puzzle/digit_puzzle.hpp"

namespace bookgen {

struct Rung {
  Technique technique;
  // The lowest band whose solvers are expected to know it.
  Band band;
};

// The rungs for one kind, easiest first, with bands that never fall.
using Syllabus = std::span<const Rung>;
// From 0. Search comes after all.
int rung_of(Syllabus syllabus, Technique technique);

// All the steps that the easiest useful rung offers at one moment.
struct Round {
  Rung rung;
  // As the round began.
  int empty_cells = 0;
  double uncertainty = 0;  // the sum of log2(candidates) over all cells
  // Where its removals end in Ladder::removals().
  std::size_t removals_end = 0;
};

// Solves as a person would: after each success it starts again from the easiest rung.
class Ladder {
 public:
  // False where the rungs up to the ceiling do not fill the grid. The puzzle must have a solution.
  bool climb(const Model& model, Syllabus syllabus, Band ceiling);

  // Always fills the grid: where every rung fails, it takes a digit from the answer and counts
  // that as a round of search.
  void climb_with_answer(const Model& model, Syllabus syllabus, const Answer& answer);

  std::span<const Round> rounds() const { return rounds_; }
  // What the rounds struck out, in order; a digit that is no single strikes out its cell's others.
  std::span<const Removal> removals() const { return removals_; }
  const Position& position() const { return position_; }

 private:
  void start(const Model& model, Syllabus syllabus);
  bool take_round(Syllabus syllabus, Band ceiling);
  void apply_round(Rung rung);

  Position position_;
  // By rung. One that has looked hands its changes up, since no rung looks before all below it.
  std::vector<GroupSet> unseen_;
  std::vector<Step> steps_;
  std::vector<Round> rounds_;
  std::vector<Removal> removals_;
};

// The step that stands in for search: the right digit for a cell with the fewest candidates.
Step step_from_answer(const Position& position, const Answer& answer);

}  // namespace bookgen
