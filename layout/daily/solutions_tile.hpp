#pragma once

#include "layout/daily/day_tile.hpp"

namespace bookgen {

// The solutions in a table under one heading, each captioned by its series and number. A series
// that has none yet keeps its place.
class SolutionsTile final : public DayTile {
 public:
  explicit SolutionsTile(const DaySetting& setting);
  Length least_height(Length width) const override;
  double loss(Size room) const override;
  void draw(Frame& frame, const Rect& room) const override;

 private:
  struct Entry {
    const Record* shown;
    Grid board;
    Length least_width;
    // Of its caption on one line; on two, the number has the second.
    Length caption_width;
    int most_lines;
    HeightByWidth name_height;
    // For what it spells or shows.
    Length room_below;
  };
  // Every grid is as wide as the side, or as it must be.
  struct Table {
    std::size_t columns = 1;
    Length side;
  };

  static Length width_of(const Entry& entry, Length side) {
    return std::max(entry.least_width, side);
  }
  Length caption_height(const Entry& entry, Length width) const;
  Length column_width(const Table& table, std::size_t column) const;
  // Of its captions, and of its grids.
  std::pair<Length, Length> row_heights(const Table& table, std::size_t first) const;
  Size size_of(const Table& table) const;
  double share_of(const Table& table) const;
  Table table_in(Size room) const;
  std::string heading() const;
  void draw_entry(Frame& frame, const Entry& entry, Point corner, Length width) const;

  const DaySetting& setting_;
  bool is_own_;
  Length gap_;
  Length small_;
  std::vector<Entry> entries_;
  std::string longest_heading_;
  HeightByWidth heading_height_;
};

}  // namespace bookgen
