#include "layout/parts/sign_pictures.hpp"

#include <algorithm>

namespace bookgen {

Blocks sign_pictures(Kit& kit, const Topic& use, const TextStyle& style, Length width) {
  const std::vector<SignPicture> pictures =
      use.is_for_a_child ? use.family().sign_pictures(use, {kit.phrases, kit.theme.divide_sign})
                         : std::vector<SignPicture>();
  if (pictures.empty()) return {};
  TextStyle bold = style;
  bold.face = Face::bold;
  const Length gap = style.size * 0.55;
  Length cell = style.size * 2.1;
  Length words;
  for (const SignPicture& each : pictures) {
    cell = std::max(cell, least_solved_cell(kit, silhouette_of(kit, each.puzzle)));
    words = std::max({words, kit.width_of(bold, each.name), kit.width_of(style, each.sum)});
  }
  const FigureScale scale(kit, cell);
  const Size figure = scale.size_of(pictures[0].puzzle.grid());
  const Length least_width = figure.width + gap + words + style.size * 0.2;
  if (least_width > width) return {};
  Columns columns = Columns::fitting(width, least_width, gap * 2);
  // Two and two, and not three and one.
  const int rows = (static_cast<int>(pictures.size()) - 1) / columns.count + 1;
  columns.count = (static_cast<int>(pictures.size()) - 1) / rows + 1;
  columns.width = std::min(least_width * 1.3, (width + columns.gap) / columns.count - columns.gap);
  Blocks blocks;
  for (const SignPicture& each : pictures) {
    const Length height = std::max(figure.height, style.size * 2.3);
    blocks.push_back({height, [=, &kit](Frame& frame, Point corner) {
                        draw_figure(frame, kit, each.puzzle,
                                    corner + Point{{}, (height - figure.height) / 2}, scale,
                                    {.answer = each.answer});
                        const Point middle = corner + Point{figure.width + gap, height / 2};
                        frame.add(kit.text(bold, each.name, middle - Point{{}, style.size * 0.25}));
                        frame.add(kit.text(style, each.sum, middle + Point{{}, style.size * 0.95}));
                      }});
  }
  return columns.rows(std::move(blocks), gap);
}

}  // namespace bookgen
