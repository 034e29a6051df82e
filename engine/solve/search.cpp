#include "engine/solve/search.hpp"

#include "engine/solve/propagate.hpp"

namespace bookgen {

const SearchResult& Search::run(const Model& model, std::int64_t budget) {
  start(candidates_, model);
  return finish(budget);
}

const SearchResult& Search::run_from(const Candidates& candidates, std::int64_t budget) {
  candidates_ = candidates;
  candidates_.changed().fill(candidates.model().group_end());
  return finish(budget);
}

const Answer& Search::any_solution(const Model& model, Random& random) {
  random_ = &random;
  run(model);
  random_ = nullptr;
  return result_.first;
}

const SearchResult& Search::finish(std::int64_t budget) {
  budget_ = budget;
  result_.solutions = Solutions::none;
  result_.guesses = 0;
  failures_.assign(candidates_.model().cell_count(), 1);
  result_.clash = propagate(candidates_, Reach::all_fillings);
  if (result_.clash == no_group) descend(0);
  return result_;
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
  for (int cell = most_troubled_cell(); cell >= 0; cell = most_troubled_cell()) {
    if (++result_.guesses > budget_) {
      result_.solutions = Solutions::undecided;
      return false;
    }
    const auto holds_up = [&](DigitSet digits) {
      candidates_.set(static_cast<CellIndex>(cell), digits);
      const GroupIndex failed = propagate(candidates_, Reach::all_fillings);
      for (const CellIndex blamed : candidates_.model().group(failed).cells()) ++failures_[blamed];
      return failed == no_group;
    };
    const DigitSet guess = DigitSet::only(random_ != nullptr ? random_->digit_in(candidates_[cell])
                                                             : candidates_[cell].lowest());
    candidates_.save(trail_[depth]);
    if (holds_up(guess) && !descend(depth + 1)) return false;
    candidates_.restore(trail_[depth]);
    if (!holds_up(candidates_[cell] - guess)) return true;
  }
  const bool is_first = result_.solutions == Solutions::none;
  (is_first ? result_.first : result_.second) = candidates_.answer();
  result_.solutions = is_first ? Solutions::one : Solutions::several;
  return is_first && random_ == nullptr;
}

}  // namespace bookgen
