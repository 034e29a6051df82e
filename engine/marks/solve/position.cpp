#include "engine/marks/solve/position.hpp"

#include <algorithm>

namespace bookgen::marks {

Position::Position(const Model& model)
    : model_(&model), trail_(model.mark_count()), touched_(model.words()) {
  restart();
}

void Position::restart() {
  states_.assign(model_->mark_count(), State::open);
  known_ = model_->start();
  for (int word = 0; word < model_->words(); ++word)
    touched_[word] = low_bits(model_->constraint_count() - 64 * word);
  made_ = 0;
  broken_ = -1;
  for (const Choice given : model_->givens()) set(given.mark, given.state);
}

Answer Position::answer() const {
  Answer answer(states_.size());
  std::ranges::transform(states_, answer.begin(), [](State state) { return as_byte(state); });
  return answer;
}

void Position::take_back(int made) {
  while (made_ > made) {
    const Mark mark = trail_[--made_];
    Mask Known::*const side = states_[mark] == State::yes ? &Known::yes : &Known::no;
    states_[mark] = State::open;
    for (const Model::Link link : model_->links_of(mark))
      known_[link.constraint].*side &= ~bit(link.place);
  }
  std::ranges::fill(touched_, 0);
  broken_ = -1;
}

}  // namespace bookgen::marks
