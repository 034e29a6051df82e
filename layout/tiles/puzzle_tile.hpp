#pragma once

#include "layout/elements/card.hpp"
#include "layout/tiles/tile.hpp"

namespace bookgen {

struct TiledPuzzle {
  Card card;
  double weight = 1;
  Length largest_cell = endless;
  // A narrower grid has to shorten its title.
  Length title_width = {};
  // Of words above the grid that wrap, beyond those of its form.
  std::function<Length(Length width)> note_height = [](Length) { return Length{}; };
};

// A card, as large as its room allows.
class PuzzleTile final : public DrawnTile {
 public:
  PuzzleTile(const TileSetting& setting, TiledPuzzle puzzle);
  Length least_height(Length width) const override;
  double loss(Size room) const override;
  Rect box_in(const Rect& room) const override;
  void draw(Frame& frame, const Rect& room) const override;

  FigureScale scale_in(Size room) const { return fit_in(room).scale; }
  // With its captions.
  Size size_in(Size room) const { return size_of(fit_in(room)); }
  const Card& card() const { return puzzle_.card; }
  const Grid& board() const { return form_.board; }
  // Its cell against a 9×9 sudoku's.
  double proportion() const { return proportion_; }

  bool has_twin = false;

 private:
  struct Fit {
    FigureScale scale;
    Captioning way;
  };
  Fit fit_in(Size room) const;
  Size size_of(const Fit& fit) const;
  // Of the grid.
  Length least_width(Captioning way) const;

  const TileSetting& setting_;
  TiledPuzzle puzzle_;
  const CardForm& form_;
  Length least_cell_;
  Length least_grid_;
  double proportion_;
  HeightByWidth note_height_;
};

}  // namespace bookgen
