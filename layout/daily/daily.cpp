#include "layout/daily/daily.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <stdexcept>
#include <utility>

#include "layout/daily/day_tiles.hpp"
#include "layout/elements/prose.hpp"

namespace bookgen {

struct DayLayout {
  TileOrder order;
  Packing packing;
  bool is_snug = false;
  // What the tiles were aiming at.
  double area = 0;
  Length cell;
  Length rules_type;
};

namespace {

Size room_of(const Tile& tile, const DayTiles& tiles, const DayLayout& layout) {
  const std::vector<const Tile*> all = tiles.in(layout.order);
  return layout.packing.rooms[std::ranges::find(all, &tile) - all.begin()].size();
}

// The search over the orders of a day's tiles.
class LayoutSearch {
 public:
  explicit LayoutSearch(DayTiles& tiles)
      : tiles_(tiles), setting_(tiles.setting), height_(setting_.design.height) {}

  std::optional<DayLayout> best() {
    take_aim();
    for (TileOrder order : tiles_.orders()) {
      for (const bool has_notes : {false, true}) {
        order.has_notes = has_notes;
        consider(order, pack(tiles_.in(order), tiles_.hole_for(order)));
      }
    }
    for (const TileOrder& order :
         found_.empty() || setting_.is_snug ? tiles_.orders() : std::vector<TileOrder>())
      consider(order, pack_tightly(tiles_.in(order), tiles_.hole_for(order)));
    if (found_.empty()) return std::nullopt;
    if (height_) aim_again();
    DayLayout layout = found_.begin()->second;
    setting_.cell = layout.cell;
    for (const RulesTile& rules : tiles_.rules)
      layout.rules_type =
          std::min(layout.rules_type, rules.largest_type_in(room_of(rules, tiles_, layout)));
    return layout;
  }

 private:
  double squares_wanted() const {
    double squares = 0;
    for (const PuzzleTile& each : tiles_.puzzles)
      squares += each.board().cols * (each.board().rows + each.board().above + each.board().below) *
                 each.proportion() * each.proportion();
    return squares;
  }

  void take_aim() {
    constexpr double puzzles_share = 0.62;
    const Length width = setting_.design.width;
    setting_.cell = setting_.small().size * 3.3;
    if (height_) {
      setting_.area = width.points() * height_->points();
      setting_.cell =
          Length::from_points(std::sqrt(setting_.area * puzzles_share / squares_wanted()));
    }
    for (const PuzzleTile& each : tiles_.puzzles) {
      const Length most = std::min(width / each.board().width(),
                                   height_.value_or(endless) * 0.85 / each.board().height());
      setting_.cell = std::min(setting_.cell, most / each.proportion());
    }
    if (!height_)
      setting_.area = std::pow(std::max(setting_.cell, setting_.small().size * 2.4).points(), 2) *
                      squares_wanted() / puzzles_share;
  }

  // The first aim is a guess, and the best layouts show what the hole allows.
  void aim_again() {
    std::vector<DayLayout> leaders;
    for (auto each = found_.begin(); each != found_.end() && leaders.size() < 3; ++each)
      leaders.push_back(each->second);
    for (const DayLayout& leader : leaders) {
      setting_.cell = leader.cell;
      consider(leader.order, pack(tiles_.in(leader.order), tiles_.hole_for(leader.order)));
    }
  }

  Length mean_cell(const DayLayout& layout) const {
    double sum = 0;
    for (const PuzzleTile& each : tiles_.puzzles)
      sum +=
          std::log(each.scale_in(room_of(each, tiles_, layout)).cell.points() / each.proportion());
    return Length::from_points(std::exp(sum / static_cast<double>(tiles_.puzzles.size())));
  }

  // What shows only in the whole: a grid that just misses its neighbour's edge, and twins of two
  // sizes.
  double untidiness(const DayLayout& layout) const {
    double sum = 0;
    for (const PuzzleTile& each : tiles_.puzzles) {
      const Size room = room_of(each, tiles_, layout);
      const Size size = each.size_in(room);
      sum += 0.05 * (1 - std::exp(-((room.width - size.width + room.height - size.height) / 8_pt)));
      for (const PuzzleTile& other : tiles_.puzzles) {
        if (other.board() == each.board() && other.proportion() == each.proportion())
          sum += std::min(
              0.12, 1.5 * std::abs(std::log(other.size_in(room_of(other, tiles_, layout)).width /
                                            size.width)));
      }
    }
    return sum / static_cast<double>(tiles_.puzzles.size());
  }

  void consider(const TileOrder& order, std::optional<Packing> packing) {
    if (!packing) return;
    DayLayout layout{order,         std::move(*packing), setting_.is_snug,
                     setting_.area, setting_.cell,       endless};
    if (height_) layout.cell = mean_cell(layout);
    const Length aim = std::exchange(setting_.cell, layout.cell);
    double loss = layout.packing.loss + untidiness(layout) + order.oddness +
                  0.55 * setting_.share_of(
                             {setting_.design.width, tiles_.above(order) + tiles_.below(order)});
    for (const Tile* tile : tiles_.in(order)) loss += tile->loss(room_of(*tile, tiles_, layout));
    setting_.cell = aim;
    found_.emplace(loss, std::move(layout));
  }

  DayTiles& tiles_;
  DaySetting& setting_;
  std::optional<Length> height_;
  std::map<double, DayLayout> found_;  // by loss
};

bool suits(const DayLayout& layout, const DayTiles& tiles) {
  const std::vector<const Tile*> all = tiles.in(layout.order);
  return std::ranges::equal(all, layout.packing.rooms, [](const Tile* tile, const Rect& room) {
    return tile->least_height(room.width() + hair / 10) <= room.height() + hair;
  });
}

}  // namespace

struct KnownLayouts {
  std::mutex guard;
  std::map<std::string, std::optional<DayLayout>> by_measure;

  std::optional<DayLayout> for_day(Kit& kit, const DailyDesign& design, const DayContent& day,
                                   bool is_usual) {
    DayTiles tiles(kit, design, day, is_usual, false);
    const std::scoped_lock lock(guard);
    const auto [known, is_new] = by_measure.try_emplace(tiles.measure());
    if (is_new) known->second = LayoutSearch(tiles).best();
    if (is_new && !known->second) {
      DayTiles snug(kit, design, day, is_usual, true);
      known->second = LayoutSearch(snug).best();
    }
    return known->second;
  }
};

std::shared_ptr<KnownLayouts> new_known_layouts() {
  return std::make_shared<KnownLayouts>();
}

DayBlock lay_out_day(Kit& kit, const DailyDesign& design, const DayContent& day,
                     KnownLayouts& known) {
  for (const bool is_usual : {true, false}) {
    const std::optional<DayLayout> layout = known.for_day(kit, design, day, is_usual);
    if (!layout) continue;
    const auto tiles = std::make_shared<DayTiles>(kit, design, day, false, layout->is_snug);
    const bool has_usual_kinds = std::ranges::all_of(day.puzzles, [](const DayPuzzle& each) {
      return each.record.graded.puzzle.kind() == each.usual.graded.puzzle.kind() &&
             each.record.graded.puzzle.grid() == each.usual.graded.puzzle.grid();
    });
    if (is_usual && !(has_usual_kinds && suits(*layout, *tiles))) continue;
    tiles->setting.area = layout->area;
    tiles->setting.cell = layout->cell;
    tiles->setting.has_notes = layout->order.has_notes;
    for (RulesTile& rules : tiles->rules)
      rules.type =
          std::min(layout->rules_type, rules.largest_type_in(room_of(rules, *tiles, *layout)));
    const Length needed =
        tiles->above(layout->order) + layout->packing.height + tiles->below(layout->order);
    const Size size{design.width,
                    design.height.value_or(Length::from_points(std::ceil(needed.points())))};
    DayBlock block{{size, 1,
                    [tiles, layout, size](int) {
                      return tiles->draw(layout->order, layout->packing, size.height);
                    }},
                   {},
                   {}};
    for (const PuzzleTile& puzzle : tiles->puzzles) {
      block.scales.push_back(puzzle.scale_in(room_of(puzzle, *tiles, *layout)));
      block.largest_targets.push_back(puzzle.largest_target_in(room_of(puzzle, *tiles, *layout)));
    }
    return block;
  }
  require_room(kit, design, {&day, 1});
  throw std::logic_error("a day that has room has no layout");
}

Document lay_out_solutions(Kit& kit, const DailyDesign& design, const DayContent& day) {
  const auto tiles = std::make_shared<DayTiles>(kit, design, day, false, false);
  tiles->setting.cell = tiles->setting.small().size * 2.2;
  const SolutionsTile& solutions = tiles->solutions.emplace(tiles->setting);
  const Length least = solutions.least_height(design.width);
  if (least >= endless)
    throw Refusal("the block is too narrow for its solutions", "widen it, or use a smaller size");
  const Size size{design.width, Length::from_points(std::ceil(least.points() * 1.25 + 10))};
  return {size, 1, [tiles, size](int) {
            Frame frame{size};
            const Length line = tiles->setting.kit.rule_width();
            for (const Length top : {Length{}, size.height - line})
              rule_across(size.width, line).draw(frame, {{}, top});
            tiles->solutions->draw(frame, {{}, 5_pt, size.width, size.height - 5_pt});
            return frame;
          }};
}

}  // namespace bookgen
