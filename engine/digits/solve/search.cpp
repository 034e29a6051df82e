#include "engine/digits/solve/search.hpp"

#include "engine/digits/solve/propagate.hpp"

namespace bookgen {

const SearchResult& Search::run(const Model& model, std::int64_t budget) {
  start(candidates_, model);
  finish(budget);
  if (result_.solutions == Solutions::none) {
    start(candidates_, model);
    result_.clash = propagate(candidates_, Reach::all_fillings);
  }
  return result_;
}

const SearchResult& Search::run_from(const Model& model, std::span<const DigitSet> digits,
                                     std::int64_t budget) {
  candidates_.reset(model, digits);
  return finish(budget);
}

const SearchResult& Search::any_solution(const Model& model, std::span<const DigitSet> digits,
                                         Random& random) {
  // A fill that goes wrong early can take for ever, and a fresh start is quick.
  const bool is_small = model.wiring().fits();
  random_ = &random;
  for (int starts = is_small ? 3 : 1; starts > 0; --starts) {
    if (first_from(model, digits, is_small ? short_search / 2 : 3000).solutions !=
        Solutions::undecided)
      break;
  }
  random_ = nullptr;
  return result_;
}

const SearchResult& Search::first_near(const Answer& near, const Model& model,
                                       std::span<const DigitSet> digits, std::int64_t budget) {
  near_ = &near;
  first_from(model, digits, budget);
  near_ = nullptr;
  return result_;
}

const SearchResult& Search::first_from(const Model& model, std::span<const DigitSet> digits,
                                       std::int64_t budget) {
  wanted_ = Solutions::one;
  run_from(model, digits, budget);
  wanted_ = Solutions::several;
  return result_;
}

const SearchResult& Search::finish(std::int64_t budget) {
  budget_ = budget;
  result_.solutions = Solutions::none;
  result_.guesses = 0;
  result_.clash = no_group;
  failures_.clear();
  // Among houses, a long sum's fillings cost more than the guesses that they save.
  reach_ = candidates_.model().has_sum_cages() ? Reach::short_fillings : Reach::all_fillings;
  if (settle(candidates_, reach_)) descend(0);
  return result_;
}

// Keeping track of failures pays only in a long search, and needs the plain propagators.
int Search::cell_to_guess() {
  if (result_.guesses < short_search && candidates_.model().wiring().fits())
    return candidates_.open_cell_with_fewest();
  if (failures_.empty()) failures_.assign(candidates_.model().cell_count(), 1);
  return most_troubled_cell();
}

Digit Search::digit_to_guess(int cell) {
  const DigitSet digits = candidates_[cell];
  if (random_ != nullptr) return random_->digit_in(digits);
  return near_ != nullptr && digits.has((*near_)[cell]) ? (*near_)[cell] : digits.lowest();
}

bool Search::holds_up(int cell, DigitSet digits) {
  candidates_.set(static_cast<CellIndex>(cell), digits);
  if (failures_.empty()) return settle(candidates_, reach_);
  const GroupIndex failed = propagate(candidates_, reach_);
  for (const CellIndex blamed : candidates_.model().group(failed).cells()) ++failures_[blamed];
  return failed == no_group;
}

// Few candidates and many past failures: guessing there finds a dead end soonest.
int Search::most_troubled_cell() const {
  int best = -1;
  std::int64_t best_size = max_digit + 1;
  std::int64_t best_failures = 1;
  for (int cell = 0; cell < std::ssize(failures_); ++cell) {
    if (!candidates_[cell].several()) continue;
    const int size = candidates_[cell].size();
    if (size * best_failures < best_size * failures_[cell]) {
      best = cell;
      best_size = size;
      best_failures = failures_[cell];
    }
  }
  return best;
}

// Returns false once there is no need to go on.
bool Search::descend(std::size_t depth) {
  if (trail_.size() <= depth) trail_.emplace_back();
  for (int cell = cell_to_guess(); cell >= 0; cell = cell_to_guess()) {
    // Among large cages, one guess can cost as much as a hundred elsewhere.
    constexpr std::int64_t steps_in_a_guess = 400;
    if (++result_.guesses + candidates_.steps_walked() / steps_in_a_guess > budget_) {
      result_.solutions = Solutions::undecided;
      return false;
    }
    const DigitSet guess = DigitSet::only(digit_to_guess(cell));
    candidates_.save(trail_[depth]);
    if (holds_up(cell, guess) && !descend(depth + 1)) return false;
    candidates_.restore(trail_[depth]);
    if (!holds_up(cell, candidates_[cell] - guess)) return true;
  }
  const bool is_first = result_.solutions == Solutions::none;
  (is_first ? result_.first : result_.second) = candidates_.answer();
  result_.solutions = is_first ? Solutions::one : Solutions::several;
  return result_.solutions != wanted_;
}

}  // namespace bookgen
