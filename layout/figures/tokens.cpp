#include "layout/figures/tokens.hpp"

#include <algorithm>

#include "layout/figures/outline.hpp"
#include "layout/figures/unruled.hpp"

namespace bookgen {
namespace {

using TokenShape = Figure::Token::Shape;

// In cells, round a dot.
constexpr double lit_radius = 0.23;

// As one shape, so that no seam shows between them.
Path path_round(std::span<const Cell> cells, const Squares& squares) {
  Path path;
  for (const std::vector<Cell>& loop : outlines_of(cells)) {
    std::vector<Point> corners;
    corners.reserve(loop.size());
    for (const Cell corner : loop) corners.push_back(squares.of(corner).corner());
    path.polygon(corners);
  }
  return path;
}

Length weight_of_lines(const Kit& kit, const Figure& figure, Length cell) {
  return kit.rule_width(figure.has_dots ? std::min(cell * 0.13, 0.6_pt + cell * 0.07)
                                        : std::max(0.45_pt, cell * 0.055));
}

void draw_tokens_in(Frame& frame, Kit& kit, const Figure& figure, const Squares& squares,
                    bool is_faint) {
  const Ink ink = is_faint ? Ink::tint(0.5) : Ink{};
  const Length cell = squares.cell;
  Fill stars{{}, Role::answer, ink};
  Stroke crosses{{}, kit.rule_width(cell * (is_faint ? 0.045 : 0.06)), Role::answer, ink, true};
  Stroke lines{{}, weight_of_lines(kit, figure, cell), Role::answer, ink, true};
  std::vector<Cell> blocks;
  std::vector<Figure::Line> strokes;
  for (const auto& [shape, from, to, is_old] : figure.tokens) {
    if (is_old != is_faint) continue;
    const Point centre = squares.at((from + to) * 0.5);
    const Length arm = cell * (from == to ? 0.15 : 0.1);
    const GridPoint aside = from.x == to.x ? GridPoint{0.115, 0} : GridPoint{0, 0.115};
    switch (shape) {
      case TokenShape::star:
        // A star's points reach further up than down.
        stars.path.star(centre + Point{{}, cell * 0.035}, cell * 0.39);
        break;
      case TokenShape::block:
        blocks.push_back({static_cast<int>(from.y), static_cast<int>(from.x)});
        break;
      case TokenShape::cross:
        crosses.path.line(centre - Point{arm, arm}, centre + Point{arm, arm})
            .line(centre - Point{arm, -arm}, centre + Point{arm, -arm});
        break;
      case TokenShape::line:
        strokes.push_back({from, to});
        break;
      case TokenShape::double_line:
        strokes.insert(strokes.end(), {{from - aside, to - aside}, {from + aside, to + aside}});
    }
  }
  for (const Figure::Line& line : joined(strokes)) {
    std::vector<Point> points;
    points.reserve(line.size());
    for (const GridPoint point : line) points.push_back(squares.at(point));
    lines.path.trail(points);
  }
  frame.add(Fill{path_round(blocks, squares), Role::answer, ink});
  frame.add(std::move(stars));
  frame.add(std::move(lines));
  frame.add(std::move(crosses));
}

}  // namespace

void draw_lit_points(Frame& frame, const Squares& squares, const FigureContent& content,
                     double radius) {
  Fill lights{{}, Role::shading, content.light.value_or(Ink{})};
  for (const GridPoint point : content.lit_points)
    lights.path.circle(squares.at(point), squares.cell * radius);
  frame.add(std::move(lights));
}

void draw_tokens(Frame& frame, Kit& kit, const Figure& figure, const Squares& squares) {
  for (const bool is_faint : {true, false}) draw_tokens_in(frame, kit, figure, squares, is_faint);
}

void draw_joinable(Frame& frame, Kit& kit, const Figure& figure, Point corner,
                   const FigureScale& scale, const FigureContent& content) {
  const Grid& grid = figure.grid;
  const Rect whole = Rect::at(corner, scale.size_of(grid));
  const Length dot =
      std::max(kit.minimums.line, std::min(scale.cell * 0.07, 0.7_pt + scale.cell * 0.028));
  const Length overhang =
      figure.has_dots ? std::max(dot * 2, weight_of_lines(kit, figure, scale.cell)) : Length{};
  // A step's lights and crosses reach further.
  const Length reach = content.light ? scale.cell * lit_radius * 2 : Length{};
  // The outer dots and lines stay within the figure's size.
  const Length cell = scale.cell - std::max(Length{}, std::max(overhang, reach) - scale.border) /
                                       std::min(grid.cols, grid.rows);
  const Squares squares{whole.centre() - Point{cell * grid.cols, cell * grid.rows} * 0.5, cell};
  const bool is_puzzle = content.clues == FigureContent::Clues::required;
  const Length least_type = is_puzzle ? kit.minimums.figure() : kit.minimums.type;
  const bool shows_numbers =
      is_puzzle || (content.clues != FigureContent::Clues::none && cell >= least_type * 1.2);

  frame.add(Fill{path_round(figure.enclosed, squares), Role::shading, kit.shade(0.8)});
  for (const Shading& shading : content.shading)
    frame.add(Fill{Path().rectangle(squares.of(shading.cell)), Role::shading, shading.ink});
  draw_lit_points(frame, squares, content, figure.has_dots ? lit_radius : 0.46 + lit_radius);
  draw_tokens(frame, kit, figure, squares);

  // A small answer is clearer without its dots.
  Fill dots{{}, Role::cell_line};
  if (figure.has_dots && (is_puzzle || figure.enclosed.empty())) {
    for (const Cell each : rectangle_of_cells({}, grid.rows + 1, grid.cols + 1))
      dots.path.circle(squares.of(each).corner(), dot);
  }
  frame.add(std::move(dots));
  const Length ring = kit.rule_width(std::min(cell * 0.05, 0.4_pt + cell * 0.028));
  Path discs;
  Path lit_discs;
  for (const Cell each : figure.discs) {
    const Length radius = cell * (shows_numbers ? 0.485 : 0.33) - ring / 2;
    discs.circle(squares.of(each).centre(), radius);
    if (std::ranges::count(content.lit_points, GridPoint::centre_of(each)) > 0)
      lit_discs.circle(squares.of(each).centre(), radius);
  }
  frame.add(Fill{discs, Role::shading, Ink::paper()});
  frame.add(Fill{std::move(lit_discs), Role::shading, content.light.value_or(Ink{})});
  frame.add(Stroke{std::move(discs), ring, Role::border});

  const TextStyle style{is_puzzle ? Face::clue : Face::digit,
                        std::max(least_type, std::min(cell * 0.62, 3_pt + cell * 0.47)),
                        Role::clue};
  for (const Figure::Letter& letter :
       shows_numbers ? figure.letters : std::vector<Figure::Letter>())
    frame.add(kit.text(style, letter.text,
                       squares.of(letter.cell).centre() + Point{{}, style.cap_height() / 2},
                       Align::centre));
}

}  // namespace bookgen
