#pragma once

#include "layout/daily/day_tile.hpp"

namespace bookgen {

// A grid under its series' title, its number and its band.
class PuzzleTile final : public DayTile {
 public:
  PuzzleTile(const DaySetting& setting, const DayPuzzle& puzzle);
  Length least_height(Length width) const override;
  double loss(Size room) const override;
  void draw(Frame& frame, const Rect& room) const override;

  FigureScale scale_in(Size room) const { return fit_in(room).scale; }
  // With its captions.
  Size size_in(Size room) const { return size_of(fit_in(room)); }
  Target largest_target_in(Size room) const;
  const Grid& board() const { return grid_.board; }
  // Its cell against a 9×9 sudoku's.
  double proportion() const { return proportion_; }
  Length wanted_cell() const { return std::max(least_cell_ * 1.1, setting_.cell * proportion_); }

 private:
  struct Fit {
    FigureScale scale;
    bool has_one_line = true;
  };
  Fit fit_in(Size room) const;
  Size size_of(const Fit& fit) const;
  Length above(bool has_one_line, Length width) const;
  RichText special() const;
  void draw_captions(Frame& frame, const Rect& grid, bool has_one_line) const;

  const DaySetting& setting_;
  const Record& record_;
  Silhouette grid_;
  Captions captions_;
  TextStyle bold_;
  std::string name_;
  Length name_width_;
  Length least_cell_;
  // Of the grid: for its captions at all, and for them to share a line.
  Length least_width_;
  Length one_line_width_;
  bool has_two_parts_ = false;
  Length below_;
  Length code_;
  double proportion_;
  HeightByWidth special_height_;
};

}  // namespace bookgen
