#pragma once

#include "engine/farm/farm.hpp"
#include "engine/puzzle/figure.hpp"

namespace bookgen {

// A puzzle that the ledger holds, and an order for others like it.
struct Drawn {
  const Order* order;
  GradedPuzzle* puzzle;
};

// Puts another of its band and nearly its score in the puzzle's place. Throws Shortfall.
void redraw(Drawn drawn, Ledger& ledger);

// Looks never choose puzzles: the farm makes them without a thought for the page. This replaces
// those with a target over their order's `largest_target`, each by one of its band and nearly its
// score. Throws Shortfall, with the puzzle's index as its order.
void refit(std::span<const Drawn> all, Ledger& ledger, const std::function<void()>& after_each);

}  // namespace bookgen
