#include "layout/figures/prize_cells.hpp"

#include <algorithm>

namespace bookgen {

std::string prize_letter(std::size_t index) {
  return {static_cast<char>('A' + index)};
}

Length least_prize_cell(const Kit& kit, const Record& record) {
  return record.posting.prize_cells.empty() ? Length{} : kit.minimums.type * 2.6;
}

void draw_prize_cells(Frame& frame, Kit& kit, const Figure& figure, Point corner,
                      const FigureScale& scale, const FigureContent& content) {
  // An answer has lost the border that the cells were counted with.
  const bool is_answer = content.clues != FigureContent::Clues::required;
  if (content.detail || content.clues == FigureContent::Clues::none) return;
  const TextStyle style{Face::bold, std::max(kit.minimums.type, scale.cell * 0.28), Role::caption};
  const Length inset = figure.dashed.empty() ? scale.border / 2 : scale.dash_inset();
  for (const Cell& cell : content.prize_cells) {
    const Rect own = scale.square(figure.grid, cell);
    const Rect square = Rect::at(corner + own.corner(), own.size());
    const Length radius = scale.cell / 2 - inset - scale.cell_line;
    const auto has_label = [&](const Figure::Label& label) { return label.cell == cell; };
    // A ring would run through a cage's clue.
    if (std::ranges::none_of(figure.labels, has_label))
      frame.add(Stroke{Path().circle(square.centre(), radius), scale.cell_line, Role::cell_line});
    if (is_answer) continue;
    const Length side = style.size * 0.95;
    const Point end{square.right - inset - scale.cell_line,
                    square.bottom - inset - scale.cell_line};
    const Rect patch = Rect::at(end - Point{side, side}, {side, side});
    frame.add(Fill{Path().rectangle(patch), Role::shading, Ink::paper()});
    frame.add(kit.text(style, prize_letter(&cell - content.prize_cells.data()),
                       patch.centre() + Point{{}, style.cap_height() / 2}, Align::centre));
  }
}

}  // namespace bookgen
