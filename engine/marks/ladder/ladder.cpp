#include "engine/marks/ladder/ladder.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "engine/marks/ladder/chain.hpp"
#include "engine/marks/solve/counts.hpp"

namespace bookgen::marks {
namespace {

constexpr double effort_of_search = 150;

}  // namespace

int rungs_up_to(Rungs rungs, Band band) {
  return static_cast<int>(std::ranges::count_if(rungs, [&](const Rung& rung) {
    return rung.band <= band && rung.trial.rounds < endless_trial;
  }));
}

void keep_count(Ladder& ladder, int constraint) {
  Position& position = ladder.position();
  position.learn(constraint, revise_count(ladder.model()[constraint], position.known(constraint)));
}

Ladder::Ladder(const Model& model, Rungs rungs, AnswerView answer)
    : rungs_(rungs),
      answer_(answer),
      position_(model),
      waiting_((rungs.size() + 1) * 2 * model.words()),
      words_(model.words()),
      watched_(rungs.size() * words_) {
  for (std::size_t rung = 0; rung < rungs.size(); ++rung) {
    for_each_bit(rungs[rung].places, [&](int place) {
      for (int word = 0; word < words_; ++word)
        watched_[rung * words_ + word] |= model.constraints_at(static_cast<Place>(place))[word];
    });
  }
}

void Ladder::restart() {
  position().restart();
  std::ranges::fill(waiting_, 0);
  found_nothing_at_ = uses_ = {};
  effort_ = 0;
  needed_search_ = false;
  next_to_try_ = 0;
}

bool Ladder::take(int rung) {
  // Changes are handed up one rung at a time, so a rung that is never reached costs nothing.
  Mask* const own = &waiting_[static_cast<std::size_t>(rung) * 2 * words_];
  Mask* const touched = rung == 0 ? position().touched().data() : own;
  for (int word = 0; word < words_; ++word) {
    const Mask news = std::exchange(touched[word], 0);
    own[words_ + word] |= news & watched_[rung * words_ + word];
    own[2 * words_ + word] |= news;
  }
  const Rung& technique = rungs_[rung];
  const int open = model().mark_count() - position().made();
  const int steps = technique.places != 0       ? look_at_places(rung)
                    : technique.look == nullptr ? static_cast<int>(try_marks(rung))
                                                : static_cast<int>(look_at_whole(rung));
  if (steps == 0) return false;
  if (is_in_trial_) {
    --rounds_left_;
    return true;
  }
  if (position().is_broken())
    throw std::logic_error("the ladder has broken a rule with " + std::string(technique.name));
  uses_[rung] += steps;
  // A step takes longer to find where there are few, and where much of the grid is still open.
  effort_ += technique.weight * (steps + 2.0 * open / (model().mark_count() * steps));
  return true;
}

int Ladder::look_at_places(int rung) {
  Mask* const waiting = &waiting_[(static_cast<std::size_t>(rung) * 2 + 1) * words_];
  const bool is_routine = rungs_[rung].is_routine();
  int steps = 0;
  for (int word = 0; word < words_; ++word) {
    for (Mask rest = std::exchange(waiting[word], 0); rest != 0; rest &= rest - 1) {
      steps += look(rung, word * 64 + std::countr_zero(rest)) ? 1 : 0;
      if (!position_.is_broken() && (is_routine || steps == 0)) continue;
      // A technique that stops at its first find may have more to say about the same place.
      waiting[word] = rest;
      return steps;
    }
  }
  return steps;
}

bool Ladder::look_at_whole(int rung) {
  const bool has_helped = look(rung, found_nothing_at_[rung]);
  if (!has_helped && !is_in_trial_) found_nothing_at_[rung] = position_.made();
  return has_helped;
}

inline bool Ladder::look(int rung, int where) {
  const int before = position_.made();
  rungs_[rung].look(*this, where);
  const bool has_helped = position_.made() > before || position_.is_broken();
  if (is_telling_) note(rung, where, has_helped ? before : -1);
  return has_helped;
}

void Ladder::note(int rung, int where, int since) {
  if (cited_.empty() && rungs_[rung].places != 0) cited_.push_back(where);
  if (since >= 0)
    (is_in_trial_ ? supposed_ : steps_).emplace_back(step_since(rung, since)).looked_at = where;
  cited_.clear();
}

// It goes on from the last find, since the marks before that have only just been tried.
bool Ladder::try_marks(int rung) {
  const int count = model().mark_count();
  for (int tried = 0; tried < count; ++tried) {
    const Mark mark = next_to_try_;
    next_to_try_ = static_cast<Mark>(mark + 1 == count ? 0 : mark + 1);
    if (position()[mark] != State::open) continue;
    const State right = state_in(answer_, mark);
    for (const State state : {State::no, State::yes}) {
      if (right == opposite(state) || !refutes({mark, opposite(state)}, rungs_[rung].trial))
        continue;
      if (is_telling_) tell_trial(rung, {mark, opposite(state)});
      position().set(mark, state);
      return true;
    }
  }
  return false;
}

bool Ladder::refutes(Choice choice, Rung::Trial trial) {
  const int before = position().made();
  position().set(choice.mark, choice.state);
  supposed_.clear();
  is_in_trial_ = true;
  rounds_left_ = trial.rounds;
  climb(trial.rungs, [this] { return position().is_broken() || rounds_left_ <= 0; });
  is_in_trial_ = false;
  const bool is_refuted = position().is_broken();
  if (is_refuted) cite(position().broken_at());
  position().take_back(before);
  // The rungs below a trial have nothing else waiting, or it would not have been reached.
  std::fill_n(waiting_.begin(), (trial.rungs * 2 + 1) * words_, 0);
  return is_refuted;
}

Step Ladder::step_since(int rung, int made) {
  Step step{rung, std::exchange(cited_, {})};
  for (const Mark mark : position().trail().subspan(made))
    step.marks.push_back({mark, position()[mark]});
  return step;
}

void Ladder::tell_trial(int rung, Choice wrong) {
  Step step{rung, cited_, {{wrong.mark, opposite(wrong.state)}}};
  step.forced = forced_on_the_way(*this, rungs_, wrong, supposed_, step.places[0]);
  step.clash_rung = supposed_.back().rung;
  cited_.clear();
  steps_.push_back(std::move(step));
}

void Ladder::finish() {
  while (!climb(static_cast<int>(rungs_.size()))) {
    // A mark that is there settles more than one that is not.
    Mark chosen = absent;
    for (int i = 0; i < model().mark_count(); ++i) {
      const auto mark = static_cast<Mark>(i);
      if (position()[mark] != State::open) continue;
      chosen = mark;
      if (state_in(answer_, mark) == State::yes) break;
    }
    position().set(chosen, state_in(answer_, chosen));
    if (is_telling_) steps_.push_back(step_since(-1, position().made() - 1));
    effort_ += effort_of_search;
    needed_search_ = true;
  }
}

std::vector<Step> Ladder::walk_through() {
  is_telling_ = true;
  finish();
  is_telling_ = false;
  return std::exchange(steps_, {});
}

Band Ladder::band() const {
  Band band = needed_search_ ? Band::expert : Band::kids;
  for (std::size_t rung = 0; rung < rungs_.size(); ++rung)
    band = uses_[rung] > 0 ? std::max(band, rungs_[rung].band) : band;
  return band;
}

Grade Ladder::grade() const {
  Grade grade{band(), std::round(effort_ * 10) / 10, {}};
  grade.techniques.reserve(rungs_.size());
  for (std::size_t rung = 0; rung < rungs_.size(); ++rung) {
    if (uses_[rung] > 0 && std::ranges::count(grade.techniques, rungs_[rung].name) == 0)
      grade.techniques.emplace_back(rungs_[rung].name);
  }
  if (needed_search_) grade.techniques.emplace_back("search");
  return grade;
}

}  // namespace bookgen::marks
