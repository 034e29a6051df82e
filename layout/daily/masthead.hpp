#pragma once

#include "layout/daily/day_setting.hpp"

// What stands above and below a day's puzzles.
namespace bookgen {

// In the fields of that phrase. Room is kept for it, so that every day's block is alike.
std::string longest_date(Kit& kit, const std::string& fields);

// Across the width, and of no height where the design has nothing for them.
Block masthead(const DaySetting& setting, Length width, int steps_larger = 0);
Block credit_line(const DaySetting& setting, Length width);

// Both in one room beside the puzzles, for a hole too low for them to run across it.
class MastheadTile final : public DrawnTile {
 public:
  explicit MastheadTile(const DaySetting& setting);
  Length least_height(Length width) const override;
  double loss(Size room) const override;
  void draw(Frame& frame, const Rect& room) const override;

 private:
  const DaySetting& setting_;
  HeightByWidth height_;
};

}  // namespace bookgen
