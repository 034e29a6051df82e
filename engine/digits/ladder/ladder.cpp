#include "engine/digits/ladder/ladder.hpp"

#include <algorithm>

namespace bookgen {

int rung_of(Syllabus syllabus, Technique technique) {
  return static_cast<int>(std::ranges::find(syllabus, technique, &Rung::technique) -
                          syllabus.begin());
}

Step step_from_answer(const Position& position, const Answer& answer) {
  Step step(Technique::search);
  int fewest = max_digit + 1;
  for (int cell = 0; cell < position.model().cell_count(); ++cell) {
    const DigitSet digits = position.candidates[cell];
    if (!digits.several() || digits.size() >= fewest) continue;
    fewest = digits.size();
    step.digits = digits;
    step.place = Placement{static_cast<CellIndex>(cell), answer[cell]};
  }
  return step;
}

bool Ladder::climb(const Model& model, Syllabus syllabus, Band ceiling) {
  start(model, syllabus);
  while (position_.empty_cells() > 0) {
    if (!take_round(syllabus, ceiling)) return false;
  }
  return true;
}

void Ladder::climb_with_answer(const Model& model, Syllabus syllabus, const Answer& answer) {
  start(model, syllabus);
  while (position_.empty_cells() > 0) {
    if (take_round(syllabus, Band::expert)) continue;
    steps_.assign(1, step_from_answer(position_, answer));
    apply_round({Technique::search, Band::expert});
  }
}

void Ladder::start(const Model& model, Syllabus syllabus) {
  position_.start(model);
  rounds_.clear();
  removals_.clear();
  unseen_.resize(syllabus.size() + 1);
  for (GroupSet& groups : unseen_) groups.fill(model.group_end());
}

bool Ladder::take_round(Syllabus syllabus, Band ceiling) {
  unseen_[0].add(position_.candidates.changed());
  position_.candidates.changed().clear();
  steps_.clear();
  for (std::size_t i = 0; i < syllabus.size() && syllabus[i].band <= ceiling; ++i) {
    find_steps({syllabus[i].technique, position_, unseen_[i], steps_});
    unseen_[i + 1].add(unseen_[i]);
    unseen_[i].clear();
    if (!steps_.empty()) {
      apply_round(syllabus[i]);
      return true;
    }
  }
  return false;
}

void Ladder::apply_round(Rung rung) {
  Round round{rung, position_.empty_cells(), position_.uncertainty()};
  for (const Step& step : steps_) {
    position_.apply(step);
    for (const Removal removal : step.remove) removals_.push_back(removal);
    if (step.place && !is_propagated(step.technique))
      removals_.push_back(
          {step.place->cell, DigitSet::up_to(max_digit) - DigitSet::only(step.place->digit)});
  }
  round.removals_end = removals_.size();
  rounds_.push_back(round);
}

}  // namespace bookgen
