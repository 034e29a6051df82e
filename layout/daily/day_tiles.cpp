#include "layout/daily/day_tiles.hpp"

#include <algorithm>

#include "layout/elements/prose.hpp"

namespace bookgen {

namespace {

// The room of some rules, with what the puzzles right above them leave.
Rect closed_up(std::size_t rules, Tiles tiles, const Packing& packing, Length gap) {
  Rect room = packing.rooms[rules];
  std::optional<Length> spare;
  for (std::size_t i = 0; i < rules; ++i) {
    const Rect& other = packing.rooms[i];
    if (!other.overlaps({room.left, room.top - gap * 1.5, room.right, room.top})) continue;
    const auto* puzzle = dynamic_cast<const PuzzleTile*>(tiles[i]);
    spare = std::min(
        spare.value_or(endless),
        puzzle != nullptr ? other.height() - puzzle->size_in(other.size()).height : Length{});
  }
  room.top -= spare.value_or(Length{});
  return room;
}

}  // namespace

DayTiles::DayTiles(Kit& kit, const DailyDesign& design, DayContent content, bool is_usual,
                   bool is_snug)
    : day(std::move(content)),
      setting{kit, design, day, is_usual, is_snug},
      side_head_(setting),
      notes_(setting),
      head_(masthead(setting, design.width)),
      foot_(credit_line(setting, design.width)) {
  const auto topic = [&](const DayPuzzle& each) {
    const Record& record = is_usual ? each.usual : each.record;
    return std::pair{record.graded.puzzle.kind(), kit.look.symbols_for(record)};
  };
  for (auto first = day.puzzles.begin(); first != day.puzzles.end();) {
    const auto end = std::find_if(first, day.puzzles.end(), [&](const DayPuzzle& each) {
      return topic(each) != topic(*first);
    });
    Run& run = runs_.emplace_back();
    for (const DayPuzzle& each : std::span(first, end))
      run.push_back(&puzzles.emplace_back(setting, each));
    if (design.rules)
      run.push_back(
          &rules.emplace_back(setting, std::span(first, end), run.size() < day.puzzles.size()));
    first = end;
  }
  largest_first_ = runs_;
  std::ranges::stable_sort(largest_first_, std::greater(), [](const Run& run) {
    // Grids of 9 and 10 a side are much alike.
    return std::min(9, dynamic_cast<const PuzzleTile&>(*run[0]).board().cols);
  });
  if (design.answers == DailyDesign::Answers::previous ||
      design.answers == DailyDesign::Answers::upside_down)
    solutions.emplace(setting);
}

std::vector<TileOrder> DayTiles::orders() const {
  const std::optional<Length> height = setting.design.height;
  const bool is_low =
      height && setting.design.width > *height * 1.4 && head_.height + foot_.height > Length{};
  const std::size_t count = runs_.size();
  std::vector<TileOrder> all;
  for (const bool has_side_head : {false, true}) {
    for (std::size_t after = count + 1;
         after-- > (has_side_head ? 0 : 1) && (is_low || !has_side_head);) {
      const bool is_worth_it = after == count || (solutions && (count <= 3 || after == count / 2));
      if (is_worth_it)
        all.push_back({has_side_head, after,
                       (!has_side_head                         ? 0
                        : setting.design.width > *height * 2.2 ? 0.04
                                                               : 0.2) +
                           (after < count ? 0.03 : 0)});
    }
  }
  // A desk that gives an arrangement means its order too.
  for (std::size_t i = all.size();
       i-- > 0 && largest_first_ != runs_ && !setting.design.arrangement;) {
    if (all[i].solutions_after == count)
      all.push_back({all[i].has_side_head, count, all[i].oddness + 0.03, true});
  }
  return all;
}

std::vector<const Tile*> DayTiles::in(const TileOrder& order) const {
  std::vector<const Tile*> tiles;
  if (order.has_side_head) tiles.push_back(&side_head_);
  for (std::size_t i = 0; i <= runs_.size(); ++i) {
    if (solutions && i == std::min(order.solutions_after, runs_.size()))
      tiles.push_back(&*solutions);
    if (i < runs_.size())
      std::ranges::copy((order.has_largest_first ? largest_first_ : runs_)[i],
                        std::back_inserter(tiles));
  }
  if (order.has_notes) tiles.push_back(&notes_);
  return tiles;
}

Length DayTiles::above(const TileOrder& order) const {
  const Length for_accents = setting.small().size * 0.2;
  return order.has_side_head || head_.height == Length{} ? for_accents
                                                         : head_.height + setting.gap() * 0.6;
}

Length DayTiles::below(const TileOrder& order) const {
  const Length words =
      order.has_side_head || foot_.height == Length{} ? Length{} : foot_.height + 1.5_pt;
  return words + setting.gap() * 0.45 + setting.kit.rule_width();
}

Hole DayTiles::hole_for(const TileOrder& order) const {
  const DailyDesign& design = setting.design;
  const Length ample =
      Length::from_points(setting.area / design.width.points()) * 1.7 + setting.cell * 10;
  return {.width = design.width,
          .height = design.height ? *design.height - above(order) - below(order) : ample,
          .may_be_lower = !design.height,
          .gap = setting.gap(),
          .between_mains = design.arrangement};
}

Length DayTiles::least_height() const {
  Length least = endless;
  for (const TileOrder& order : orders())
    least = std::min(
        least, above(order) + bookgen::least_height(in(order), hole_for(order)) + below(order));
  return least;
}

std::string DayTiles::measure() const {
  std::string all = solutions ? solutions->measure : "";
  for (const Run& run : runs_) {
    for (const DayTile* tile : run) all.append("\n").append(tile->measure);
  }
  return all;
}

Frame DayTiles::draw(const TileOrder& order, const Packing& packing, Length height) const {
  Frame frame{{setting.design.width, height}};
  const Length line = setting.kit.rule_width();
  if (!order.has_side_head) head_.draw(frame, {});
  const std::vector<const Tile*> tiles = in(order);
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    const Rect room =
        tiles[i]->belongs_to > 0 ? closed_up(i, tiles, packing, setting.gap()) : packing.rooms[i];
    dynamic_cast<const DayTile&>(*tiles[i]).draw(
        frame, Rect::at(room.corner() + Point{{}, above(order)}, room.size()));
  }
  if (!order.has_side_head) foot_.draw(frame, {{}, height - line - 1.5_pt - foot_.height});
  rule_across(frame.size.width, line).draw(frame, {{}, height - line});
  setting.kit.look.give_accent(frame.items, 0);
  return frame;
}

}  // namespace bookgen
