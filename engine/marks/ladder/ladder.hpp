// The solver that works as a person does: it always takes the easiest technique that helps.
#pragma once

#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "engine/marks/solve/position.hpp"
#include "engine/puzzle/grade.hpp"

namespace bookgen::marks {

class Ladder;

// A set of places.
constexpr Mask at(std::initializer_list<Place> places) {
  Mask set = 0;
  for (const Place place : places) set |= bit(static_cast<int>(place));
  return set;
}

// One technique. None may assume that the puzzle has just one solution.
struct Rung {
  // Makes the marks of one step, if it finds any. It is given a constraint to look at. For a look
  // at the whole grid, it is given how many marks were made when it last found nothing.
  using Look = void (*)(Ladder& ladder, int where);
  // Supposes a mark, and follows it with so many of the first rungs for up to so many rounds.
  struct Trial {
    int rungs = 0;
    int rounds = 0;
  };

  std::string_view name;
  Band band = Band::kids;
  // The effort of one step.
  double weight = 1;
  Look look = nullptr;
  // It looks again at each of these whose marks have changed. With none, it looks at the whole.
  Mask places = 0;
  // In place of a look.
  Trial trial = {};

  // A reader does all that it offers before looking round again.
  bool is_routine() const { return band == Band::kids; }
};

using Rungs = std::span<const Rung>;

// So many of them serve a generated puzzle of this band. Only others' puzzles may need the rest.
int rungs_up_to(Rungs rungs, Band band);

// Follows its trial for as long as it takes, which is too long to ask of a reader.
inline constexpr int endless_trial = 10'000;

// A look with the constraint's own propagator.
void keep_count(Ladder& ladder, int constraint);

struct Step {
  // -1 where no technique helps, and a mark is taken from the answer.
  int rung = -1;
  // The constraints that it is about. For a trial, where it ends.
  std::vector<int> places = {};
  std::vector<Choice> marks = {};
  // Of a trial: what the wrong mark would have forced on the way to the clash, in order.
  std::vector<Choice> forced = {};
  // Of a trial: the rung that finds the clash.
  int clash_rung = -1;
  // What its look was given.
  int looked_at = 0;
};

class Ladder {
 public:
  static constexpr int most_rungs = 12;

  // The answer only spares it the trials that cannot fail. All three must outlive it.
  Ladder(const Model& model, Rungs rungs, AnswerView answer);
  void restart();

  // With so many of the rungs, until it is finished or stuck. Says which.
  bool climb(int rungs) {
    return climb(rungs, [this] { return position().is_full(); });
  }
  template <class Test>
  bool climb(int rungs, Test is_done) {
    for (int rung = 0; !is_done(); rung = take(rung) ? 0 : rung + 1) {
      if (rung == rungs) return false;
    }
    return true;
  }
  // With all the rungs, and then the answer wherever they are stuck.
  void finish();
  // The same, and gives each step.
  std::vector<Step> walk_through();

  // Of the steps since the start.
  Band band() const;
  Grade grade() const;
  int uses_of(int rung) const { return uses_[rung]; }

  // For the techniques.
  const Model& model() const { return position_.model(); }
  Position& position() { return position_; }
  // Names a constraint that the step is about, in place of the one that was looked at.
  void cite(int constraint) {
    if (is_telling_) cited_.push_back(constraint);
  }
  bool is_telling() const { return is_telling_; }

 private:
  // One round of a rung. Says whether it helped.
  bool take(int rung);
  int look_at_places(int rung);
  bool look_at_whole(int rung);
  bool look(int rung, int where);
  bool try_marks(int rung);
  bool refutes(Choice choice, Rung::Trial trial);
  // Of a look, with how many marks were made before it, or -1 where it found nothing.
  void note(int rung, int where, int since);
  Step step_since(int rung, int made);
  // Of one that has just been refuted.
  void tell_trial(int rung, Choice wrong);

  Rungs rungs_;
  AnswerView answer_;
  Position position_;
  // For each rung, two sets of constraints: those touched since its last turn, and those that it
  // has still to look at.
  std::vector<Mask> waiting_;
  // For each rung that looks at the whole grid.
  std::array<int, most_rungs> found_nothing_at_ = {};
  int words_;
  // For each rung, the constraints that it looks at.
  std::vector<Mask> watched_;
  std::array<int, most_rungs> uses_ = {};
  double effort_ = 0;
  bool needed_search_ = false;

  bool is_in_trial_ = false;
  int rounds_left_ = 0;
  Mark next_to_try_ = 0;

  bool is_telling_ = false;
  std::vector<int> cited_;
  // The steps of the trial that is running, and then those that led to its clash.
  std::vector<Step> supposed_;
  std::vector<Step> steps_;
};

}  // namespace bookgen::marks
