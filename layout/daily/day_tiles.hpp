#pragma once

#include "layout/daily/day_setting.hpp"
#include "layout/tiles/solutions_tile.hpp"
#include "layout/tiles/tile_set.hpp"

namespace bookgen {

// All the parts of a day. They refer to it, so it stays where it is.
class DayTiles {
 public:
  DayTiles(Kit& kit, const DailyDesign& design, DayContent content, bool is_usual, bool is_snug);
  DayTiles(const DayTiles&) = delete;
  DayTiles& operator=(const DayTiles&) = delete;

  Frame draw(const TileLayout& layout, Length height) const;

  DayContent day;
  DaySetting setting;
  TileSet set{setting};

 private:
  using Runs = std::vector<TileRun>;
  Runs add_runs();
  void add_orders(const Runs& runs, const std::optional<TileRun>& solutions);

  Block head_;
  Block foot_;
  // The masthead and the credit as a tile, where they do not run across the block.
  TileRun side_head_;
};

// The day's own, or those of the day before.
enum class SolutionsOf : std::uint8_t { today, days_before };
SolutionList solutions_of(const DaySetting& setting, SolutionsOf days);

}  // namespace bookgen
