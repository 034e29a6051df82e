#include "layout/tiles/tile_set.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/puzzle/overloaded.hpp"
#include "layout/tiles/picture_tile.hpp"
#include "layout/tiles/prose_tile.hpp"
#include "layout/tiles/solutions_tile.hpp"

namespace bookgen {
namespace {

// The set makes its notes first.
constexpr std::size_t notes_tile = 0;

// The room of some rules, with what the puzzles right above them leave.
Rect closed_up(std::size_t rules, Tiles tiles, const Packing& packing, Length gap) {
  Rect room = packing.rooms[rules];
  std::optional<Length> spare;
  for (std::size_t i = 0; i < rules; ++i) {
    const Rect& other = packing.rooms[i];
    if (!other.overlaps({room.left, room.top - gap * 1.5, room.right, room.top})) continue;
    const auto* puzzle = dynamic_cast<const PuzzleTile*>(tiles[i]);
    spare = std::min(spare.value_or(endless),
                     puzzle != nullptr && !puzzle->pin.bottom
                         ? other.height() - puzzle->size_in(other.size()).height
                         : Length{});
  }
  room.top -= spare.value_or(Length{});
  return room;
}

std::unique_ptr<DrawnTile> earlier_solutions(const TileSetting& setting, Records records,
                                             const std::string& title) {
  if (records.empty()) return nullptr;
  const Phrases& say = setting.kit.phrases;
  SolutionList list{{}, title.empty() ? earlier_solutions_title(say, records) : title};
  for (const Record& record : records)
    list.items.push_back({&record, &record, earlier_label(say, record, records)});
  return std::make_unique<SolutionsTile>(setting, std::move(list));
}

}  // namespace

bool TileOrder::has(std::size_t tile) const {
  return std::ranges::any_of(
      runs, [&](const TileRun& run) { return std::ranges::count(run.tiles, tile) > 0; });
}

TileSet::TileSet(TileSetting& its_setting) : setting(its_setting) {
  add(std::make_unique<NotesTile>(setting));
}

TileRun TileSet::add(std::unique_ptr<DrawnTile> tile) {
  tiles.push_back(std::move(tile));
  return {{tiles.size() - 1}};
}

TileRun TileSet::add_puzzles(std::vector<DesignedPuzzle> all,
                             std::optional<ShortRules> their_rules) {
  TileRun run{.pin = all[0].second->pin};
  run.is_loose = run.pin != Pin{};
  // Nothing can follow the tile in this corner.
  const bool is_last = run.pin.right && run.pin.bottom;
  bool has_twins = false;
  for (auto& [puzzle, design] : all) {
    auto tile = std::make_unique<PuzzleTile>(setting, std::move(puzzle));
    tile->design_number = design->number;
    if (!run.pin.is_corner() || run.tiles.size() == (is_last ? all.size() - 1 : 0))
      tile->pin = run.pin;
    has_twins = has_twins || (!run.tiles.empty() && puzzles.back()->board() == tile->board() &&
                              puzzles.back()->proportion() == tile->proportion());
    tile->has_twin = all.size() > 1 && setting.is_a_page;
    puzzles.push_back(tile.get());
    run.tiles.push_back(add(std::move(tile)).tiles[0]);
  }
  setting.puzzle_count = puzzles.size();
  if (!their_rules) return run;
  auto tile = std::make_unique<RulesTile>(setting, std::move(*their_rules));
  (is_last ? tile->leads : tile->belongs_to) = all.size();
  // Twins of two sizes look like a mistake.
  tile->loss_beside_some = has_twins ? 0.12F : 0.02F;
  rules.push_back(tile.get());
  run.tiles.insert(is_last ? run.tiles.begin() : run.tiles.end(), add(std::move(tile)).tiles[0]);
  return run;
}

TileRun TileSet::add_own(const TileDesign& design, std::size_t turn, Records previous) {
  using Own = std::unique_ptr<DrawnTile>;
  std::optional<Size> size = design.size;
  Own tile = std::visit(
      Overloaded{[](const TileDesign::Puzzles&) -> Own { return nullptr; },
                 [&](const TileDesign::Words& words) -> Own {
                   return std::make_unique<ProseTile>(setting, design, words);
                 },
                 [&](const TileDesign::Pictures& pictures) -> Own {
                   const PicturePtr& picture = pictures[turn % pictures.size()];
                   if (!size && picture->sort == Picture::Sort::page) size = picture->size;
                   Own own = std::make_unique<PictureTile>(setting, picture, design.weight);
                   own->measure = fmt::format("{}", picture->size.width / picture->size.height);
                   return own;
                 },
                 [&](TileDesign::Space) -> Own {
                   return std::make_unique<PictureTile>(setting, nullptr, 1);
                 },
                 [&](const EarlierSolutions& earlier) -> Own {
                   return earlier_solutions(setting, earlier.records ? *earlier.records : previous,
                                            design.title);
                 }},
      design.content);
  if (!tile) return {};
  tile->fixed_size = size;
  tile->pin = design.pin;
  tile->design_number = design.number;
  tile->measure += fmt::format(" {} {} {}", design.number, size.value_or(Size{}).width.points(),
                               size.value_or(Size{}).height.points());
  return {add(std::move(tile)).tiles, design.pin, true};
}

bool TileSet::has_notes(const TileOrder& order) {
  return order.has(notes_tile);
}

TileOrder TileSet::with_notes(TileOrder order) {
  auto place = order.runs.end();
  while (place != order.runs.begin() &&
         (place[-1].pin.bottom || place[-1].pin == Pin{.right = true}))
    --place;
  order.runs.insert(place, {{notes_tile}});
  return order;
}

std::vector<const Tile*> TileSet::in(const TileOrder& order) const {
  std::vector<const Tile*> all;
  for (const TileRun& run : order.runs) {
    for (const std::size_t tile : run.tiles) all.push_back(tiles[tile].get());
  }
  return all;
}

Hole TileSet::hole_for(const TileOrder& order) const {
  const Length ample =
      Length::from_points(setting.area / setting.width.points()) * 1.7 + setting.cell * 10;
  return {.width = setting.width,
          .height = setting.height ? *setting.height - order.above - order.below : ample,
          .may_be_lower = !setting.height,
          .gap = setting.gap,
          .between_mains = setting.arrangement,
          .reads_in_rows = setting.is_a_page};
}

Size TileSet::room_of(const Tile& tile, const TileLayout& layout) const {
  const std::vector<const Tile*> all = in(layout.order);
  return layout.packing.rooms[std::ranges::find(all, &tile) - all.begin()].size();
}

std::string TileSet::measure() const {
  std::string all =
      fmt::format("{} {}", setting.width.points(), setting.height.value_or(Length{}).points());
  for (const auto& tile : tiles)
    all += fmt::format("\n{} {}", tile->design_number.value_or(0), tile->measure);
  return all;
}

bool TileSet::suits(const TileLayout& layout) const {
  return std::ranges::equal(
      in(layout.order), layout.packing.rooms, [](const Tile* tile, const Rect& room) {
        return tile->least_height(room.width() + hair / 10) <= room.height() + hair;
      });
}

void TileSet::take_up(const TileLayout& layout) {
  setting.area = layout.area;
  setting.cell = layout.cell;
  setting.cell_of_twins = layout.cell_of_twins;
  setting.has_notes = has_notes(layout.order);
  for (RulesTile* each : rules)
    each->type = std::min(layout.rules_type, each->largest_type_in(room_of(*each, layout)));
}

void TileSet::draw(Frame& frame, const TileLayout& layout, Point corner) const {
  const std::vector<const Tile*> all = in(layout.order);
  // Tiles find the hole's sides by their own rooms, so they are drawn at its left.
  Frame own;
  const Point down{{}, corner.y + layout.order.above};
  const Rect hole = Rect::at({corner.x, down.y}, {setting.width, layout.packing.height});
  for (std::size_t i = 0; i < all.size(); ++i) {
    const auto& tile = dynamic_cast<const DrawnTile&>(*all[i]);
    Rect room = tile.belongs_to > 0 ? closed_up(i, all, layout.packing, setting.gap)
                                    : layout.packing.rooms[i];
    room = Rect::at(room.corner() + down, room.size());
    tile.draw(own, room);
    const Rect box = tile.box_in(room);
    if (tile.design_number)
      frame.tiles.push_back(
          {Rect::at(box.corner() + Point{corner.x, {}}, box.size()), hole, *tile.design_number});
  }
  frame.place(own, {corner.x, {}});
  for (PageLink link : own.links) {
    link.area = Rect::at(link.area.corner() + Point{corner.x, {}}, link.area.size());
    frame.links.push_back(std::move(link));
  }
}

}  // namespace bookgen
