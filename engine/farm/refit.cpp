// Targets lose one figure at a time, and each replacement is seeded by the puzzle that it replaces.
// So a page for two figures keeps every puzzle that fits it from a page for three.
#include "engine/farm/refit.hpp"

#include <map>

namespace bookgen {
namespace {

Order order_for_another(Drawn drawn, std::string_view reason, double score) {
  Order order = *drawn.order;
  order.count = 1;
  order.kept = 0;
  order.seed = order.seed / reason / puzzle_id(drawn.puzzle->puzzle);
  order.near_score = score;
  return order;
}

}  // namespace

void redraw(Drawn drawn, Ledger& ledger) {
  const Order order = order_for_another(drawn, "redraw", drawn.puzzle->grade.score);
  try {
    fill_orders({&order, 1}, ledger, [&](std::size_t /*order*/, GradedPuzzle&& made) {
      *drawn.puzzle = std::move(made);
    });
  } catch (const Shortfall& shortfall) {
    throw Shortfall(0, 0, false, "there is no other such puzzle to redraw one with",
                    shortfall.hint());
  }
}

void refit(std::span<const Drawn> all, Ledger& ledger, const std::function<void()>& after_each) {
  std::vector<double> first_scores;
  for (const Drawn drawn : all) first_scores.push_back(drawn.puzzle->grade.score);
  for (Target cap = longest_target / 10; cap >= shortest_target_cap; cap /= 10) {
    std::map<const Generator*, std::unique_ptr<Generator>> capped;
    std::vector<Order> again;
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (all[i].order->largest_target > cap ||
          all[i].puzzle->family().largest_target(all[i].puzzle->puzzle) <= cap)
        continue;
      Order& order = again.emplace_back(order_for_another(all[i], "refit", first_scores[i]));
      std::unique_ptr<Generator>& generator = capped[order.generator];
      if (!generator) generator = order.generator->with_targets_up_to(cap);
      order.generator = generator.get();
      places.push_back(i);
    }
    try {
      fill_orders(again, ledger, [&](std::size_t order, GradedPuzzle&& made) {
        *all[places[order]].puzzle = std::move(made);
        after_each();
      });
    } catch (const Shortfall& shortfall) {
      throw Shortfall(places[shortfall.order], 0, false, shortfall.message(),
                      "cells of this size hold no longer targets; give the grids more room");
    }
  }
}

}  // namespace bookgen
