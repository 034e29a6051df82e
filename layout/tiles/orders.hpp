#pragma once

#include "layout/tiles/tile_set.hpp"

// The orders in which a set's tiles can be given to the packer.
namespace bookgen {

// The set's own, and each again with its pinned runs where the pins can always be kept.
std::vector<TileOrder> first_orders(const TileSet& set);

// Moves one loose run at a time, for as long as that lowers the cost. The tries are counted, and
// fewer where there are many tiles. Gives the best order that it met.
TileOrder improved(TileOrder order, double cost,
                   const std::function<double(const TileOrder&)>& cost_of);

// Of the whole, with what is above and below the hole; endless where it is too narrow.
struct TightOrder {
  TileOrder order;
  Length height = endless;
};
TightOrder tightest_order(const TileSet& set);

// In whole millimetres, and as close to one that is too small as halving finds.
std::optional<int> least_side(Length now, Length most, const std::function<bool(Length)>& fits);

}  // namespace bookgen
