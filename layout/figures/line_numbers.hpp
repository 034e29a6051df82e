#pragma once

#include "layout/figures/figure_size.hpp"

namespace bookgen {

// The rows' numbers at the left of a grid and the columns' under it, on tinted strips so that they
// cannot pass for clues.
class LineNumbers {
 public:
  // A board of several grids gets none, since each is counted by itself. Nor does one whose list,
  // marks or own numbers stand in their place.
  LineNumbers(const Grid& board, const TextStyle& style)
      : style_(style),
        room_(board.has_parts || !board.is_reasoned() || board.use == Grid::Use::paint
                  ? Length{}
                  : style.size * 1.65) {}
  LineNumbers(const Kit& kit, const Grid& board)
      : LineNumbers(board, kit.style(Face::text, -2, Role::caption)) {}

  // At the left, and below.
  Length room() const { return room_; }
  // The corner is the figure's.
  void draw(Frame& frame, Kit& kit, const Grid& board, Point corner,
            const FigureScale& scale) const;

 private:
  TextStyle style_;
  Length room_;
};

}  // namespace bookgen
