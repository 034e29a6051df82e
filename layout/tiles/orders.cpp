#include "layout/tiles/orders.hpp"

#include <algorithm>
#include <cmath>

namespace bookgen {
namespace {

// Three rows, each from left to right.
int reading_rank(const TileRun& run) {
  return (run.pin.top ? 0 : run.pin.bottom ? 6 : 3) + (run.pin.left ? 0 : run.pin.right ? 2 : 1);
}

// Nothing can come before the tile in the first corner, or after that in the last.
bool keeps_corners(const TileOrder& order) {
  for (const TileRun& run : order.runs) {
    if ((reading_rank(run) == 0 && &run != &order.runs.front()) ||
        (reading_rank(run) == 8 && &run != &order.runs.back()))
      return false;
  }
  return true;
}

}  // namespace

std::vector<TileOrder> first_orders(const TileSet& set) {
  std::vector<TileOrder> all;
  for (TileOrder order : set.orders) {
    const bool is_sorted = std::ranges::is_sorted(order.runs, {}, reading_rank);
    if (keeps_corners(order)) all.push_back(order);
    if (is_sorted) continue;
    std::ranges::stable_sort(order.runs, {}, reading_rank);
    order.oddness += 0.01;
    all.push_back(std::move(order));
  }
  return all;
}

TileOrder improved(TileOrder order, double cost,
                   const std::function<double(const TileOrder&)>& cost_of) {
  double count = 0;
  for (const TileRun& run : order.runs) count += static_cast<double>(run.tiles.size());
  // The packer's work grows as the cube of the tiles.
  int tries = static_cast<int>(std::clamp(24'000 / std::pow(count, 3), 4.0, 48.0));
  std::vector<std::vector<TileRun>> tried{order.runs};
  for (bool has_gained = true; std::exchange(has_gained, false);) {
    const std::vector<TileRun> runs = order.runs;
    for (const TileRun& run : runs) {
      for (std::ptrdiff_t to = 0; run.is_loose && to < std::ssize(runs) && tries > 0; ++to) {
        TileOrder other = order;
        std::erase(other.runs, run);
        other.runs.insert(other.runs.begin() + to, run);
        other.oddness += 0.01;
        if (!keeps_corners(other) || std::ranges::count(tried, other.runs) > 0) continue;
        tried.push_back(other.runs);
        --tries;
        if (const double own = cost_of(other); own < cost) {
          cost = own;
          order = std::move(other);
          has_gained = true;
        }
      }
    }
  }
  return order;
}

TightOrder tightest_order(const TileSet& set) {
  const auto height_of = [&](const TileOrder& order) {
    return std::min(endless,
                    order.above + least_height(set.in(order), set.hole_for(order)) + order.below);
  };
  const std::vector<TileOrder> orders = first_orders(set);
  TightOrder best{orders.front()};
  for (const TileOrder& order : orders) {
    if (const Length height = height_of(order); height < best.height) best = {order, height};
  }
  if (best.height <= set.setting.height.value_or(endless - hair)) return best;
  const TileOrder other = improved(best.order, best.height.points(), [&](const TileOrder& order) {
    return height_of(order).points();
  });
  return {other, height_of(other)};
}

std::optional<int> least_side(Length now, Length most, const std::function<bool(Length)>& fits) {
  int too_small = static_cast<int>(now.mm());
  int enough = static_cast<int>(most.mm());
  if (enough <= too_small || !fits(Length::from_mm(enough))) return std::nullopt;
  while (enough - too_small > 1) {
    const int middle = (enough + too_small) / 2;
    (fits(Length::from_mm(middle)) ? enough : too_small) = middle;
  }
  return enough;
}

}  // namespace bookgen
