#pragma once

#include <memory>

#include "layout/parts/composition.hpp"
#include "layout/tiles/puzzle_tile.hpp"
#include "layout/tiles/rules_tile.hpp"

namespace bookgen {

// Tiles that stay together, by their places in the set.
struct TileRun {
  std::vector<std::size_t> tiles = {};
  Pin pin = {};
  // It may stand anywhere among the others.
  bool is_loose = false;
  bool operator==(const TileRun&) const = default;
};

struct TileOrder {
  std::vector<TileRun> runs;
  // What runs across the whole width, above the hole and below it.
  Length above = {};
  Length below = {};
  // What it loses by being less usual.
  double oddness = 0;

  bool has(std::size_t tile) const;
};

struct TileLayout {
  TileOrder order;
  Packing packing;
  bool is_snug = false;
  // What the tiles were aiming at.
  double area = 0;
  Length cell;
  Length rules_type;
  Length cell_of_twins;
};

// All the tiles of a page or a day. They refer to the setting, which must outlive them.
class TileSet {
 public:
  explicit TileSet(TileSetting& its_setting);

  // Each gives the run that it makes.
  TileRun add(std::unique_ptr<DrawnTile> tile);
  // Puzzles of one kind with a design for each, and their rules if they have any.
  using DesignedPuzzle = std::pair<TiledPuzzle, const TileDesign*>;
  TileRun add_puzzles(std::vector<DesignedPuzzle> all, std::optional<ShortRules> their_rules);
  // Text, a picture, space or solutions. `turn` chooses among several pictures. The run is empty
  // where there is nothing to show.
  TileRun add_own(const TileDesign& design, std::size_t turn, Records previous);

  // With ruled lines among the tiles that are not pinned.
  static TileOrder with_notes(TileOrder order);
  static bool has_notes(const TileOrder& order);
  std::vector<const Tile*> in(const TileOrder& order) const;
  Hole hole_for(const TileOrder& order) const;
  Size room_of(const Tile& tile, const TileLayout& layout) const;
  // Sets that agree on this have the same layout.
  std::string measure() const;

  // Whether each tile fits its room in a layout that was found for others like them.
  bool suits(const TileLayout& layout) const;
  // Before they are drawn in it.
  void take_up(const TileLayout& layout);
  // From the corner of the whole.
  void draw(Frame& frame, const TileLayout& layout, Point corner) const;

  TileSetting& setting;
  // Those worth trying, without notes and whatever the pins.
  std::vector<TileOrder> orders;
  std::vector<std::unique_ptr<DrawnTile>> tiles;
  std::vector<const PuzzleTile*> puzzles;
  std::vector<RulesTile*> rules;
};

}  // namespace bookgen
