#include "engine/farm/memory.hpp"

namespace bookgen {

FarmMemory::Key FarmMemory::key_of(const Order& order, int index, std::uint64_t first_attempt) {
  const Deal deal = order.generator->deals_in_order() ? order.deal : Deal{};
  return {(order.seed / deal.deck.value() / deal.in_section / deal.in_kind).value(),
          index,
          first_attempt,
          order.band,
          order.scores.least,
          order.scores.most,
          order.near_score,
          order.generator->identity()};
}

std::optional<Attempts> FarmMemory::recall(const Key& key) const {
  const std::scoped_lock lock(mutex_);
  const auto found = known_.find(key);
  return found == known_.end() ? std::nullopt : std::optional(found->second);
}

void FarmMemory::keep(Key key, const Attempts& attempts) {
  constexpr std::size_t most_kept = 40'000;
  const std::scoped_lock lock(mutex_);
  if (known_.size() == most_kept) known_.clear();
  known_.emplace(std::move(key), attempts);
}

}  // namespace bookgen
