#pragma once

#include <functional>

#include "engine/digits/setter/digit_kind.hpp"

namespace bookgen {

// What a generated puzzle of one band should have.
struct Aim {
  NumberRange givens;
  NumberRange clues = {0, 0};  // of those that may go
  ScoreWindow scores = {};
};

// Makes a puzzle from one that says more than it need: gives digits until the band's techniques
// fill the grid, and takes clues away while they still do.
class Thinning {
 public:
  using Flags = std::vector<std::uint8_t>;

  // The puzzle has no givens yet. The workbench's model is in use until the end.
  Thinning(const DigitKind& kind, DigitPuzzle puzzle, Answer answer, Band band, Random& random,
           Workbench& bench);

  // The candidates beyond one a cell that the band's techniques leave.
  int unsolved() { return unsolved_at(band_); }

  // For a puzzle of signs or views, as is thin_clues().
  void change_answer(const Answer& answer, const std::function<void(Clue&)>& make_true);

  void give_at_random(int count);
  // Where the techniques stall. False if that takes more givens than so many in all.
  bool give_until_solved(int most);
  // Each goes down to some count in the range, and on while easier techniques would do.
  void thin_clues(NumberRange range);
  void thin_givens(NumberRange range);

  // For expert puzzles of signs, where a short search is far quicker than the chains, and nearly
  // always agrees with them. The second ends by putting signs back where the ladder stalls.
  bool give_until_unique(int most);
  bool thin_signs_by_search(NumberRange range);

  // Nothing unless it meets the aim, and is of the band.
  std::optional<GradedDigitPuzzle> finish(const Aim& aim);

 private:
  int unsolved_at(Band band);
  bool is_solved();
  bool are_implied(std::span<const int> signs);
  bool put_signs_back(int most);
  void enter_clues();
  void enter_givens();
  void keep_clues(std::span<const int> clues, bool kept);
  template <class Keep, class CanGo>
  void thin(const Flags& kept, NumberRange range, Keep keep, CanGo can_go);

  const DigitKind& kind_;
  DigitPuzzle whole_;
  Answer answer_;
  Band band_;
  Random& random_;
  Workbench& bench_;
  Flags has_clue_;
  Flags is_given_;
  std::vector<int> stalled_;  // the open cells after the last solve
};

}  // namespace bookgen
