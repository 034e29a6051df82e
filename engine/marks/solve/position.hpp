#pragma once

#include <span>
#include <vector>

#include "engine/marks/solve/model.hpp"
#include "engine/puzzle/puzzle.hpp"

namespace bookgen::marks {

// The marks that have been made, in their order, and as each constraint sees them. The model must
// outlive it.
class Position {
 public:
  // With the givens, and every constraint touched.
  explicit Position(const Model& model);
  void restart();

  const Model& model() const { return *model_; }
  State operator[](Mark mark) const { return states_[mark]; }
  Known known(int constraint) const { return known_[constraint]; }
  Mask open_in(int constraint) const {
    return (*model_)[constraint].all() & ~known_[constraint].settled();
  }
  int made() const { return made_; }
  std::span<const Mark> trail() const { return std::span(trail_).first(made_); }
  bool is_full() const { return made_ == model_->mark_count(); }
  Answer answer() const;

  // The constraint that cannot be kept, once there is one.
  bool is_broken() const { return broken_ >= 0; }
  int broken_at() const { return broken_; }
  void break_at(int constraint) { broken_ = is_broken() ? broken_ : constraint; }

  // The mark must be open.
  void set(Mark mark, State state) {
    states_[mark] = state;
    trail_[made_++] = mark;
    Mask Known::*const side = state == State::yes ? &Known::yes : &Known::no;
    for (const Model::Link link : model_->links_of(mark)) {
      known_[link.constraint].*side |= bit(link.place);
      touch(link.constraint);
    }
  }
  // It may be settled already. If that is the other way, the constraint is blamed.
  void require(Mark mark, State state, int constraint) {
    const State now = mark == absent ? State::no : states_[mark];
    if (now == State::open) set(mark, state);
    if (now == opposite(state)) break_at(constraint);
  }
  // Makes those of a constraint's marks that are news.
  void learn(int constraint, Known found) {
    const Known before = known_[constraint];
    const Known after = before | found;
    if (after == before) return;
    if (after.is_broken()) return break_at(constraint);
    const std::span<const Mark> marks = model_->marks_of(constraint);
    for_each_bit(after.settled() & ~before.settled(), [&](int place) {
      set(marks[place], has_bit(after.yes, place) ? State::yes : State::no);
    });
  }
  // Back to so many marks, where nothing was broken or touched.
  void take_back(int made);

  // The constraints whose marks have changed. Whoever looks at them clears them.
  std::span<Mask> touched() { return touched_; }
  void touch(unsigned constraint) { touched_[constraint / 64] |= Mask{1} << (constraint % 64); }

 private:
  const Model* model_;
  std::vector<State> states_;
  std::vector<Known> known_;
  std::vector<Mark> trail_;
  std::vector<Mask> touched_;
  int made_ = 0;
  int broken_ = -1;
};

inline State state_in(AnswerView answer, int mark) {
  return answer.empty() ? State::open : static_cast<State>(answer[mark] & 3U);
}
constexpr std::uint8_t as_byte(State state) {
  return static_cast<std::uint8_t>(state);
}
constexpr std::uint8_t as_byte(bool is_there) {
  return as_byte(is_there ? State::yes : State::no);
}

}  // namespace bookgen::marks
