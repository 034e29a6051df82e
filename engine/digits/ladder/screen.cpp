#include "engine/digits/ladder/screen.hpp"

#include <algorithm>
#include <utility>

#include "engine/digits/solve/eights.hpp"

namespace bookgen {

Reach reach_of(Syllabus syllabus, Band ceiling) {
  Reach reach = Reach::one_combination;
  for (const Rung rung : syllabus) {
    if (rung.band > ceiling) break;
    reach = std::max(reach, reach_for(rung.technique).value_or(reach));
  }
  return reach;
}

void Screen::start(const Model& model) {
  bookgen::start(position_.candidates, model);
  reach_.reset();
  started_ = 0;
}

void Screen::start(const Model& model, std::span<const DigitSet> digits) {
  position_.candidates.reset(model, digits);
  reach_.reset();
  started_ = 0;
}

void Screen::advance(Reach reach) {
  Candidates& candidates = position_.candidates;
  if (reach_ && reach > *reach_) candidates.changed().fill(candidates.model().group_end());
  reach_ = std::max(reach, reach_.value_or(reach));
  settle(candidates, *reach_);
}

int Screen::advance(Syllabus syllabus, Band ceiling) {
  const Reach reach = reach_of(syllabus, ceiling);
  rounds_at_ceiling_ = 0;
  while (true) {
    advance(reach);
    const int surplus = position_.candidates.surplus();
    if (surplus == 0 || !apply_upper_rung(syllabus, ceiling)) return surplus;
  }
}

// The propagators use up the marks of change, so the cells are compared instead.
void Screen::note_changes() {
  Candidates& candidates = position_.candidates;
  const int cells = candidates.model().cell_count();
  for (int base = 0; base < cells && started_ != 0; base += 8) {
    const Eight moved = eight_from(&last_seen_[base]) ^ eight_from(&candidates.lanes()[base]);
    for (unsigned rest = occupied_in(moved); rest != 0; rest &= rest - 1) {
      const auto cell = static_cast<CellIndex>(base + std::countr_zero(rest));
      candidates.set(cell, candidates[cell]);
    }
  }
  last_seen_.assign(candidates.lanes().begin(), candidates.lanes().end());
  for (std::uint64_t rest = started_; rest != 0; rest &= rest - 1)
    unseen_[std::countr_zero(rest)].add(candidates.changed());
  candidates.changed().clear();
}

bool Screen::apply_upper_rung(Syllabus syllabus, Band ceiling) {
  steps_.clear();
  bool noted = false;
  for (const Rung rung : syllabus) {
    if (rung.band > ceiling || !steps_.empty()) break;
    if (is_propagated(rung.technique)) continue;
    if (!std::exchange(noted, true)) note_changes();
    const auto index = static_cast<unsigned>(rung.technique);
    if (((started_ >> index) & 1U) == 0) unseen_[index].fill(position_.model().group_end());
    started_ |= std::uint64_t{1} << index;
    find_steps(
        {rung.technique, position_, unseen_[index], steps_, rung.technique == Technique::chain});
    unseen_[index].clear();
    rounds_at_ceiling_ += !steps_.empty() && rung.band == ceiling ? 1 : 0;
  }
  // Nothing is in pen here, so a placed digit is left to the propagators.
  for (Step& step : steps_) {
    if (const auto place = std::exchange(step.place, std::nullopt))
      position_.candidates.set(place->cell, DigitSet::only(place->digit));
    position_.apply(step);
  }
  return !steps_.empty();
}

}  // namespace bookgen
