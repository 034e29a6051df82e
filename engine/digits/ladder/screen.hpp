#pragma once

#include "engine/digits/ladder/ladder.hpp"
#include "engine/digits/solve/propagate.hpp"

namespace bookgen {

// The propagators' stand-in for the cage and run rungs up to the ceiling.
Reach reach_of(Syllabus syllabus, Band ceiling);

// A quick forecast of how far the ladder gets, for generators to steer by. The propagators take
// the low rungs all at once and nothing is recorded. The grade itself always comes from the ladder.
class Screen {
 public:
  void start(const Model& model);
  // From these candidates, by cell, in place of the model's givens.
  void start(const Model& model, std::span<const DigitSet> digits);

  // With the propagators alone.
  void advance(Reach reach);

  // Goes as far as the rungs up to the ceiling allow, and may be called again with a higher one.
  // Returns the surplus of candidates: 0 where the grid is full.
  int advance(Syllabus syllabus, Band ceiling);

  // How often, in the last advance(), only a rung of the ceiling's own band helped.
  int rounds_at_ceiling() const { return rounds_at_ceiling_; }

  Candidates& candidates() { return position_.candidates; }

 private:
  void note_changes();
  bool apply_upper_rung(Syllabus syllabus, Band ceiling);

  Position position_;
  // The reach that the candidates are settled at, and what each rung has yet to look at.
  std::optional<Reach> reach_;
  std::array<GroupSet, technique_count> unseen_;
  std::uint64_t started_ = 0;  // a bit for each technique that has looked at all
  static_assert(technique_count <= 64);
  std::vector<DigitSet> last_seen_;
  int rounds_at_ceiling_ = 0;
  std::vector<Step> steps_;
};

}  // namespace bookgen
