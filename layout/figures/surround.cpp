#include "layout/figures/surround.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace bookgen {

std::array<Point, 3> chevron(const Rect& smaller, const Rect& larger) {
  const Point along = larger.centre() - smaller.centre();
  const Point middle = smaller.centre() + along * 0.5;
  const Point depth = along * 0.058;
  const Point spread = Point{along.y, along.x} * 0.105;
  return {middle + depth + spread, middle - depth, middle + depth - spread};
}

void draw_surround(Frame& frame, Kit& kit, const Figure& figure, Point corner,
                   const FigureScale& scale, bool with_type) {
  const Grid& board = figure.grid;
  const auto square = [&](Cell cell) {
    return Rect::at(corner + scale.square(board, cell).corner(), {scale.cell, scale.cell});
  };
  if (board.surround == Surround::gaps) {
    Stroke signs{{}, std::max(scale.cell_line, scale.cell * 0.045), Role::clue, {}, true};
    for (const Figure::Patch sign : figure.signs) {
      const auto [top, tip, bottom] = chevron(square(sign[0]), square(sign[1]));
      signs.path.line(top, tip).line(tip, bottom);
    }
    frame.add(std::move(signs));
  } else if (board.surround == Surround::rim && with_type) {
    const TextStyle style{
        Face::given, std::max(kit.minimums.figure(), digit_size(kit, scale) * 0.85), Role::clue};
    const Rect grid = square({}).joined(square({board.rows - 1, board.cols - 1}));
    const Rect reach = grid.inset(-(scale.cell * board.margin() + scale.border) / 2);
    for (const Figure::Label& label : figure.labels) {
      const Point centre = square(label.cell).centre();
      frame.add(kit.text(style, std::to_string(label.target),
                         {std::clamp(centre.x, reach.left, reach.right),
                          std::clamp(centre.y, reach.top, reach.bottom) + style.cap_height() / 2},
                         Align::centre));
    }
  } else if (board.surround == Surround::heading && with_type) {
    const Length width = scale.size_of(board).width;
    const TextStyle style{Face::given, std::max(kit.minimums.figure(), scale.cell * 0.36),
                          Role::clue};
    frame.add(kit.fitted_text(style, fmt::format("{}", fmt::join(board.alphabet.labels(), ", ")),
                              width, corner + Point{width / 2, style.size * 0.8}, Align::centre));
  }
}

}  // namespace bookgen
