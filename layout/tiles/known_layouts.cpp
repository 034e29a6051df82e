#include "layout/tiles/known_layouts.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "layout/tiles/orders.hpp"

namespace bookgen {
namespace {

// The search over the orders of some tiles.
class LayoutSearch {
 public:
  explicit LayoutSearch(TileSet& tiles)
      : tiles_(tiles), setting_(tiles.setting), height_(setting_.height) {}

  std::optional<TileLayout> best() {
    take_aim();
    const std::vector<TileOrder> orders = first_orders(tiles_);
    // The best without notes, and the best with them.
    std::array<std::multimap<double, TileOrder>, 2> tried;
    for (const TileOrder& order : orders) {
      const TileOrder with_notes = TileSet::with_notes(order);
      tried[0].emplace(consider(order), order);
      tried[1].emplace(consider(with_notes), with_notes);
    }
    for (const auto& by_loss : tried)
      improved(by_loss.begin()->second, by_loss.begin()->first,
               [&](const TileOrder& order) { return consider(order); });
    if (found_.empty() || setting_.is_snug) {
      for (const TileOrder& order : orders) consider_tightly(order);
      if (found_.empty()) consider_tightly(tightest_order(tiles_).order);
    }
    if (found_.empty()) return std::nullopt;
    if (height_) aim_again();
    TileLayout layout = found_.begin()->second;
    setting_.cell = layout.cell;
    for (const RulesTile* rules : tiles_.rules)
      layout.rules_type =
          std::min(layout.rules_type, rules->largest_type_in(tiles_.room_of(*rules, layout)));
    return layout;
  }

 private:
  void consider_tightly(const TileOrder& order) {
    consider(order, pack_tightly(tiles_.in(order), tiles_.hole_for(order)));
  }

  double squares_wanted() const {
    double squares = 0;
    for (const PuzzleTile* each : tiles_.puzzles)
      squares += each->board().cols *
                 (each->board().rows + each->board().above + each->board().below) *
                 each->proportion() * each->proportion();
    return squares;
  }

  void take_aim() {
    constexpr double puzzles_share = 0.62;
    const Length width = setting_.width;
    double fixed = 0;
    for (const auto& tile : tiles_.tiles) {
      const Size size = tile->fixed_size.value_or(Size{});
      fixed += size.width.points() * size.height.points();
    }
    setting_.cell = setting_.small().size * 3.3;
    if (height_) {
      setting_.area = width.points() * height_->points();
      const double free = std::max(setting_.area - fixed, setting_.area / 10);
      if (!tiles_.puzzles.empty())
        setting_.cell = Length::from_points(std::sqrt(free * puzzles_share / squares_wanted()));
    }
    for (const PuzzleTile* each : tiles_.puzzles) {
      const Length most = std::min(width / each->board().width(),
                                   height_.value_or(endless) * 0.85 / each->board().height());
      setting_.cell = std::min(setting_.cell, most / each->proportion());
    }
    if (!height_)
      setting_.area = std::pow(std::max(setting_.cell, setting_.small().size * 2.4).points(), 2) *
                          squares_wanted() / puzzles_share +
                      fixed;
  }

  // The first aim is a guess, and the best layouts show what the hole allows.
  void aim_again() {
    std::vector<TileLayout> leaders;
    for (auto each = found_.begin(); each != found_.end() && leaders.size() < 3; ++each)
      leaders.push_back(each->second);
    for (const TileLayout& leader : leaders) {
      setting_.cell = leader.cell;
      consider(leader.order);
    }
    for (const TileLayout& leader : leaders) even_out_twins(leader);
  }

  // The packer sees each tile alone, so it is told to hold them all to the smallest.
  void even_out_twins(const TileLayout& leader) {
    Length least = endless;
    Length most;
    for (const PuzzleTile* each : tiles_.puzzles) {
      if (!each->has_twin) continue;
      const Length cell = each->size_in(tiles_.room_of(*each, leader)).width /
                          each->board().width() / each->proportion();
      least = std::min(least, cell);
      most = std::max(most, cell);
    }
    if (most <= least * 1.01) return;
    setting_.cell = setting_.cell_of_twins = least;
    consider(leader.order);
    if (!TileSet::has_notes(leader.order)) consider(TileSet::with_notes(leader.order));
    setting_.cell_of_twins = endless;
  }

  Length mean_cell(const TileLayout& layout) const {
    if (tiles_.puzzles.empty()) return setting_.cell;
    double sum = 0;
    for (const PuzzleTile* each : tiles_.puzzles)
      sum += std::log(each->scale_in(tiles_.room_of(*each, layout)).cell.points() /
                      each->proportion());
    return Length::from_points(std::exp(sum / static_cast<double>(tiles_.puzzles.size())));
  }

  // What shows only in the whole: a grid that just misses its neighbour's edge, and twins of two
  // sizes.
  double untidiness(const TileLayout& layout) const {
    double sum = 0;
    for (const PuzzleTile* each : tiles_.puzzles) {
      const Size room = tiles_.room_of(*each, layout);
      const Size size = each->size_in(room);
      sum += 0.05 * (1 - std::exp(-((room.width - size.width + room.height - size.height) / 8_pt)));
      for (const PuzzleTile* other : tiles_.puzzles) {
        if (other->board() == each->board() && other->proportion() == each->proportion())
          sum += (setting_.is_a_page ? 3 : 1) *
                 std::min(
                     0.12,
                     1.5 * std::abs(std::log(other->size_in(tiles_.room_of(*other, layout)).width /
                                             size.width)));
      }
    }
    return sum / static_cast<double>(std::max<std::size_t>(1, tiles_.puzzles.size()));
  }

  double consider(const TileOrder& order) {
    return consider(order, pack(tiles_.in(order), tiles_.hole_for(order)));
  }

  // Gives its loss.
  double consider(const TileOrder& order, std::optional<Packing> packing) {
    if (!packing) return std::numeric_limits<double>::infinity();
    TileLayout layout{
        order,   std::move(*packing),   setting_.is_snug, setting_.area, setting_.cell,
        endless, setting_.cell_of_twins};
    if (height_) layout.cell = mean_cell(layout);
    const Length aim = std::exchange(setting_.cell, layout.cell);
    double loss = layout.packing.loss + untidiness(layout) + order.oddness +
                  0.55 * setting_.share_of({setting_.width, order.above + order.below});
    for (const Tile* tile : tiles_.in(order)) loss += tile->loss(tiles_.room_of(*tile, layout));
    setting_.cell = aim;
    found_.emplace(loss, std::move(layout));
    return loss;
  }

  TileSet& tiles_;
  TileSetting& setting_;
  std::optional<Length> height_;
  std::map<double, TileLayout> found_;  // by loss
};

}  // namespace

std::optional<TileLayout> KnownLayouts::best_for(const SetMaker& make) {
  TileSet& tiles = make(false);
  const std::scoped_lock lock(guard_);
  const auto [known, is_new] = by_measure_.try_emplace(tiles.measure());
  if (is_new) known->second = LayoutSearch(tiles).best();
  if (is_new && !known->second) known->second = LayoutSearch(make(true)).best();
  return known->second;
}

}  // namespace bookgen
