#pragma once

#include "layout/parts/labels.hpp"
#include "layout/tiles/tile.hpp"

namespace bookgen {

struct SolutionList {
  struct Item {
    // None where it only keeps its place, as a series that has no solution yet does.
    const Record* shown;
    const Record* measured;
    std::string name;
    std::string number = {};
    Length number_width = {};
  };

  std::vector<Item> items;
  // Empty where there is nothing to show.
  std::string heading;
  // Room is kept for these too.
  std::vector<std::string> other_headings = {};
  bool is_upside_down = false;
};

// The solutions in a table under one heading, each with its caption.
class SolutionsTile final : public DrawnTile {
 public:
  SolutionsTile(const TileSetting& setting, SolutionList list);
  Length least_height(Length width) const override;
  double loss(Size room) const override;
  void draw(Frame& frame, const Rect& room) const override;

 private:
  struct Entry {
    const SolutionList::Item& item;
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
  void draw_entry(Frame& frame, const Entry& entry, Point corner, Length width) const;

  const TileSetting& setting_;
  SolutionList list_;
  Length gap_;
  Length small_;
  std::vector<Entry> entries_;
  HeightByWidth heading_height_;
};

}  // namespace bookgen
