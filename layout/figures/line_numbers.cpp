#include "layout/figures/line_numbers.hpp"

namespace bookgen {

void LineNumbers::draw(Frame& frame, Kit& kit, const Grid& board, Point corner,
                       const FigureScale& scale) const {
  if (room_ == Length{}) return;
  const Length thickness = style_.size * 1.35;
  const Rect figure = Rect::at(corner, scale.size_of(board));
  const auto square = [&](Cell cell) {
    return Rect::at(corner + scale.square(board, cell).corner(), {scale.cell, scale.cell});
  };
  const int first = board.border;
  const Rect cells = square({first, first}).joined(square({board.rows - 1, board.cols - 1}));
  const Rect left{figure.left - room_, cells.top, figure.left - room_ + thickness, cells.bottom};
  const Rect below{cells.left, figure.bottom + room_ - thickness, cells.right,
                   figure.bottom + room_};
  frame.add(Fill{Path().rectangle(left, thickness / 2).rectangle(below, thickness / 2),
                 Role::shading, kit.shade(0.45)});
  const auto add = [&](int line, Point centre) {
    frame.add(kit.text(style_, std::to_string(line - first + 1),
                       centre + Point{{}, style_.cap_height() / 2}, Align::centre));
  };
  for (int row = first; row < board.rows; ++row)
    add(row, {left.centre().x, square({row, 0}).centre().y});
  for (int col = first; col < board.cols; ++col)
    add(col, {square({0, col}).centre().x, below.centre().y});
}

}  // namespace bookgen
