#include "layout/figures/draw_figure.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/puzzle/family.hpp"
#include "engine/puzzle/refusal.hpp"
#include "layout/figures/dashes.hpp"
#include "layout/figures/detail.hpp"
#include "layout/figures/outline.hpp"
#include "layout/figures/prize_cells.hpp"
#include "layout/figures/surround.hpp"
#include "layout/figures/tokens.hpp"
#include "layout/figures/unruled.hpp"

namespace bookgen {
namespace {

using Ground = Figure::Ground;

class FigureDrawing {
 public:
  FigureDrawing(Frame& frame, Kit& kit, const Figure& figure, Point corner,
                const FigureScale& scale, const FigureContent& content)
      : frame_(frame),
        kit_(kit),
        figure_(figure),
        board_(figure.grid),
        scale_(scale),
        content_(content),
        corner_(corner),
        origin_(corner + scale.square(board_, {}).corner()),
        silhouette_(silhouette_of(figure)),
        shows_clues_(
            content.clues != FigureContent::Clues::none &&
            (figure.filled.empty() ? fits_clues : fits_clues_and_digits)(kit, scale, silhouette_)),
        radius_(scale.cell * (figure.outlined.empty() ? 0 : kit.theme.corner_radius)),
        reversed_(kit.theme.run_clues == Theme::RunClues::solid && shows_clues_) {}

  void draw() {
    if (board_.surround == Surround::gaps) {
      draw_separate_squares();
    } else {
      draw_shading();
      const Squares squares{origin_, scale_.cell};
      draw_lit_points(frame_, squares, content_, 0.45);
      draw_tokens(frame_, kit_, figure_, squares);
      if (!is_bare_picture_) draw_cell_lines();
      if (shows_clues_ && silhouette_.has_runs) draw_clue_cells();
      draw_borders();
    }
    draw_surround(frame_, kit_, figure_, corner_, scale_, shows_clues_);
    if (figure_.has(Ground::black)) outline_shading();
    if (shows_clues_ && silhouette_.largest_target > 0) draw_cage_clues();
    // A picture of a killer keeps its cages even without their sums. An answer is clearer without.
    for (std::size_t i = 0; !shows_clues_ && figure_.filled.empty() && i < figure_.dashed.size();
         ++i)
      draw_dashes(figure_.dashed[i], {scale_.dash_inset(), scale_.dash_inset()});
    frame_.add(std::move(dashes_));
    draw_prize_cells(frame_, kit_, figure_, corner_, scale_, content_);
    draw_digits();
  }

 private:
  Point at(Cell point) const {
    return origin_ + Point{scale_.cell * point.col, scale_.cell * point.row} * board_.pitch();
  }
  // A heavier border grows inwards at the board's edge, so that the figure keeps its size.
  Point on_line(Cell point) const {
    const Rect within = Rect::at(origin_, {scale_.cell * board_.cols, scale_.cell * board_.rows})
                            .inset((border_ - scale_.border) / 2);
    return {std::clamp(at(point).x, within.left, within.right),
            std::clamp(at(point).y, within.top, within.bottom)};
  }
  Rect square(Cell cell) const { return Rect::at(at(cell), {scale_.cell, scale_.cell}); }
  int region_at(Cell cell) const { return figure_.outline_at[board_.index(cell)]; }

  void add_loops(Path& path, const std::vector<std::vector<Cell>>& loops,
                 bool reversed = false) const {
    std::vector<Point> corners;
    for (const std::vector<Cell>& loop : loops) {
      corners.clear();
      for (const Cell point : loop) corners.push_back(on_line(point));
      if (reversed) std::ranges::reverse(corners);
      path.polygon(corners, radius_);
    }
  }

  // Cells of one ink and one region are filled as one shape, so no seam shows between them.
  void draw_shading() {
    if (content_.shading.empty() && content_.lit_points.empty() && kit_.look.in_colour)
      shading_ = coloured_regions(figure_);
    if (content_.shading.empty() && kit_.theme.shaded_boxes && !figure_.boxes.empty())
      shading_ = chequered_boxes(figure_, kit_.shade(0.75));
    shading_.insert(shading_.end(), content_.shading.begin(), content_.shading.end());
    for (const Shading& house : shaded_houses(figure_, kit_.shade(1))) {
      if (std::ranges::count(content_.shading, house.cell, &Shading::cell) == 0)
        shading_.push_back(house);
    }
    std::vector<Shading> left = shading_;
    while (!left.empty()) {
      const Shading first = left.front();
      std::vector<Cell> cells;
      std::erase_if(left, [&](const Shading& shading) {
        const bool same =
            shading.ink == first.ink && region_at(shading.cell) == region_at(first.cell);
        if (same) cells.push_back(shading.cell);
        return same;
      });
      Fill fill{{}, Role::shading, first.ink};
      add_loops(fill.path, outlines_of(cells));
      frame_.add(std::move(fill));
    }
    Fill black{{}, Role::shading, reversed_ ? Ink{} : kit_.shade(shows_clues_ ? 1 : 1.4)};
    for (const Cell cell : figure_.cells_where(Ground::black)) black.path.rectangle(square(cell));
    frame_.add(std::move(black));
  }

  void draw_separate_squares() {
    const Length radius = scale_.cell * kit_.theme.corner_radius;
    for (const Shading& shading : content_.shading)
      frame_.add(Fill{Path().rectangle(square(shading.cell), radius), Role::shading, shading.ink});
    Stroke squares{{}, std::max(scale_.cell_line, scale_.border * 0.5), Role::border};
    for (const Cell cell : figure_.cells_where(Ground::white))
      squares.path.rectangle(square(cell), radius);
    frame_.add(std::move(squares));
  }

  // Each line runs on so far at both ends, unless it ends at the board's edge.
  Path path_of(const std::vector<GridLine>& lines, Length overrun = {}) const {
    Path path;
    for (const auto& [from, to] : lines) {
      const bool across = from.row == to.row;
      const Point beyond = across ? Point{overrun, {}} : Point{{}, overrun};
      const bool starts_inside = (across ? from.col : from.row) > 0;
      const bool ends_inside = across ? to.col < board_.cols : to.row < board_.rows;
      path.line(on_line(from) - (starts_inside ? beyond : Point{}),
                on_line(to) + (ends_inside ? beyond : Point{}));
    }
    return path;
  }

  void draw_cell_lines() {
    // Square borders cover a line that runs on under them; rounded ones would let it show.
    const std::vector<GridLine> lines =
        radius_ == Length{} ? lines_between(figure_, [](Cell, Cell) { return true; })
                            : lines_at_outlines(figure_, false);
    frame_.add(Stroke{path_of(lines), scale_.cell_line, Role::cell_line});
    if (figure_.heavy_every == 0) return;
    const auto part_of = [&](Cell cell) {
      return Cell{cell.row / figure_.heavy_every, cell.col / figure_.heavy_every};
    };
    frame_.add(Stroke{
        path_of(lines_between(figure_, [&](Cell a, Cell b) { return part_of(a) != part_of(b); })),
        scale_.border, Role::border});
  }

  void draw_borders() {
    const std::vector<std::vector<Cell>> whole = frame_of(figure_);
    Stroke borders{{}, is_bare_picture_ ? scale_.cell_line : border_, Role::border};
    if (radius_ == Length{}) {
      // Each edge once is half the ink of every outline, to write and to compress.
      borders.path = path_of(lines_at_outlines(figure_, true), border_ / 2);
    } else {
      // Where rounded corners meet they leave pinholes: the whole, less every region.
      Fill corners{{}, Role::border};
      for (const Figure::Patch patch : figure_.outlined) {
        const std::vector<std::vector<Cell>> loops = outlines_of(patch);
        add_loops(borders.path, loops);
        add_loops(corners.path, loops, true);
      }
      add_loops(corners.path, whole);
      frame_.add(std::move(corners));
    }
    add_loops(borders.path, whole);
    frame_.add(std::move(borders));
  }

  // A tint alone would pass for a black cell.
  void outline_shading() {
    std::vector<Cell> cells;
    for (const Shading& shading : content_.shading) cells.push_back(shading.cell);
    Stroke outline{{}, scale_.border, Role::border};
    add_loops(outline.path, outlines_of(cells));
    frame_.add(std::move(outline));
  }

  void draw_clue_cells() {
    const Ink ink = reversed_ ? Ink::paper() : Ink{};
    const TextStyle style{reversed_ ? Face::given : Face::clue, run_clue_size(kit_, scale_),
                          Role::clue, ink};
    Stroke lines{{}, scale_.cell_line, Role::cell_line, ink};
    const auto is_black = [&](Cell cell) { return figure_.ground_at(cell) == Ground::black; };
    if (reversed_)
      lines.path = path_of(
          lines_between(figure_, [&](Cell a, Cell b) { return is_black(a) && is_black(b); }));
    std::vector<bool> split(board_.cell_count());
    std::vector<Text> sums;
    for (const Figure::Label& label : figure_.labels) {
      const bool across = label.place == Figure::Label::Place::across;
      const Cell cell = label.cell;
      const Rect box = square(cell);
      if (!split[board_.index(cell)]) lines.path.line(box.corner(), {box.right, box.bottom});
      split[board_.index(cell)] = true;
      // Each sum sits in its triangle, on the side of its run.
      const Point centre = box.corner() + (across ? Point{scale_.cell * 0.71, scale_.cell * 0.28}
                                                  : Point{scale_.cell * 0.29, scale_.cell * 0.74});
      sums.push_back(kit_.text(style, std::to_string(label.target),
                               centre + Point{{}, style.cap_height() / 2}, Align::centre));
      sums.back().confine = box;
    }
    frame_.add(std::move(lines));
    for (const Text& sum : sums) frame_.add(sum);
  }

  void draw_cage_clues() {
    const TextStyle style{Face::clue, cage_clue_size(kit_, scale_, silhouette_), Role::clue};
    const Length inset = scale_.clue_inset();
    const Point start{inset, inset + style.cap_height() + radius_ * 0.15};
    for (const Figure::Label& label : figure_.labels) {
      Text clue = kit_.text(style, clue_text(kit_.theme, label.operation, label.target),
                            at(label.cell) + start);
      clue.confine = square(label.cell).inset(scale_.border / 2);
      frame_.add(clue);
      const auto cage = std::ranges::find(figure_.dashed, label.cell,
                                          [](Figure::Patch patch) { return patch[0]; });
      if (cage == figure_.dashed.end()) continue;
      const Length clear = style.size * 0.2 + scale_.cell_line;
      draw_dashes(*cage, {start.x + clue.width() + clear * 0.7, start.y + clear});
    }
  }

  void draw_dashes(Figure::Patch cage, Size opening) {
    for (const Segment side : inset_outline(cage, scale_.cell, scale_.dash_inset(), opening))
      add_dashes(dashes_.path, {origin_ + side.from, origin_ + side.to},
                 1.6_pt + scale_.cell * 0.075, dashes_.width);
  }

  std::string label(Digit digit) const {
    return content_.symbols == nullptr ? board_.alphabet.label(digit)
                                       : label_of(content_.symbols, digit);
  }

  void add_centred(const TextStyle& style, std::string_view figures, Cell cell, double down) {
    Text text =
        kit_.text(style, figures,
                  at(cell) + Point{scale_.cell / 2, scale_.cell * down + style.cap_height() / 2},
                  Align::centre);
    text.confine = square(cell);
    frame_.add(text);
  }

  void add_sketch(const Sketch& sketch, const Rect& place, Cell cell) {
    sketch(frame_, place);
    auto* image = std::get_if<Image>(&frame_.items.back());
    const auto tint = std::ranges::find(shading_, cell, &Shading::cell);
    if (image == nullptr || tint == shading_.end()) return;
    image->ground = tint->ink;
    image->in_colour = image->in_colour || !tint->ink.is_grey();
  }

  void add_digit(const TextStyle& style, Digit digit, Cell cell, double down) {
    if (!has_drawings(content_.symbols)) return add_centred(style, label(digit), cell, down);
    const Length side = (scale_.cell - scale_.border) * 0.72;
    const std::vector<Sketch>& drawings = style.face != Face::given ? content_.symbols->found
                                          : content_.is_bright      ? content_.symbols->bright
                                                                    : content_.symbols->given;
    add_sketch(drawings[digit - 1], square(cell).centring({side, side}), cell);
  }

  void add_pencil(DigitSet digits, Cell cell, double down) {
    TextStyle style{
        Face::italic,
        std::max(kit_.minimums.type, std::min(scale_.cell * 0.3, 5_pt + scale_.cell * 0.17)),
        Role::answer};
    const Length side = scale_.cell / 4.6;
    Point corner = square(cell).centre() - Point{side * digits.size() / 2, side / 2};
    std::string figures;
    for (const Digit digit : digits) {
      if (has_drawings(content_.symbols))
        add_sketch(content_.symbols->found[digit - 1], Rect::at(corner, {side, side}), cell);
      corner.x += side;
      // Or 1 and 3 would be read as 13.
      figures += (figures.empty()                                  ? ""
                  : scale_.cell > style.size * 1.7 * digits.size() ? ", "
                                                                   : " ") +
                 label(digit);
    }
    if (has_drawings(content_.symbols) || figures.empty()) return;
    style.size = style.size * std::min(1.0, (scale_.cell * 0.95 - scale_.border * 2) /
                                                kit_.width_of(style, figures));
    if (style.size >= kit_.minimums.type) add_centred(style, figures, cell, down);
  }

  void draw_digits() {
    // A small picture of a grid shows only its place.
    if (content_.detail && scale_.cell < kit_.minimums.type * 1.1) return;
    const bool under_clues = shows_clues_ && silhouette_.largest_target > 0;
    const double share =
        share_for_labels(content_.symbols == nullptr ? board_.alphabet.longest_label() : 1);
    const Length size = std::max(
        under_clues ? scale_.cell * std::min(0.5, share * 0.62) : digit_size(kit_, scale_) * share,
        content_.clues == FigureContent::Clues::required ? kit_.minimums.figure()
                                                         : kit_.minimums.type);
    const double down = under_clues ? 0.63 : 0.5;
    std::vector<bool> filled(board_.cell_count());
    for (int i = 0; i < board_.cell_count(); ++i) {
      filled[i] = figure_.givens[i] != 0;
      if (filled[i])
        add_digit({Face::given, size, Role::clue}, figure_.givens[i], board_.cell(i), down);
    }
    for (int i = 0; i < std::ssize(figure_.filled); ++i) {
      if (filled[i] || figure_.filled[i] == 0) continue;
      const bool stressed =
          std::ranges::find(content_.stressed, board_.cell(i)) != content_.stressed.end();
      add_digit({stressed ? Face::given : Face::digit, size, Role::answer}, figure_.filled[i],
                board_.cell(i), down);
      // Bold alone would pass for a given.
      if (stressed && !under_clues && !silhouette_.has_runs)
        frame_.add(Stroke{Path().circle(square(board_.cell(i)).centre(), scale_.cell * 0.38),
                          scale_.cell_line, Role::answer});
      filled[i] = true;
    }
    for (int i = 0; i < std::ssize(content_.pencil); ++i) {
      if (!filled[i]) add_pencil(content_.pencil[i], board_.cell(i), under_clues ? 0.7 : 0.5);
    }
  }

  Frame& frame_;
  Kit& kit_;
  const Figure& figure_;
  const Grid& board_;
  const FigureScale& scale_;
  const FigureContent& content_;
  Point corner_;
  Point origin_;  // of the first cell
  Silhouette silhouette_;
  bool shows_clues_;
  Length radius_;
  bool reversed_;
  // In an answer key, lines would only hide the picture.
  bool is_bare_picture_ =
      board_.use == Grid::Use::paint && board_.tallies == Extent{} && !content_.detail;
  // Winding regions have only their outlines to be known by, and no clues to leave room for.
  Length border_ =
      has_regions(figure_)
          ? std::max(scale_.border, std::min(scale_.cell * 0.085, scale_.cell_line * 4.4))
          : scale_.border;
  Stroke dashes_{{}, scale_.cell_line * 1.15, Role::cell_line};
  std::vector<Shading> shading_;
};

Figure figure_with_room(Kit& kit, const Puzzle& puzzle, const FigureContent& content) {
  Figure figure = puzzle.family().figure(puzzle, content.answer);
  if (content.detail) figure = detail_of(figure, *content.detail);
  figure.grid = with_room(kit, figure, content);
  return figure;
}

Rect draw_primitives(Frame& frame, Kit& kit, const Figure& figure, Point corner,
                     const FigureScale& scale, const FigureContent& content) {
  const Silhouette silhouette = silhouette_of(figure);
  const bool has_type =
      !figure.labels.empty() || !figure.letters.empty() || !figure.tallies.empty();
  if (content.clues == FigureContent::Clues::required && has_type &&
      !(figure.filled.empty() ? fits_clues : fits_clues_and_digits)(kit, scale, silhouette)) {
    throw Refusal(
        worded("the cells of a {} puzzle are too small for its clues", size_label(figure.grid)),
        "give the grid more room");
  }
  if (figure.grid.use == Grid::Use::join) {
    draw_joinable(frame, kit, figure, corner, scale, content);
  } else if (figure.ground.empty()) {
    draw_unruled(frame, kit, figure, corner, scale, content);
  } else {
    FigureDrawing(frame, kit, figure, corner, scale, content).draw();
  }
  return Rect::at(corner, scale.size_of(figure.grid));
}

// Its cells alone, without the clues in the border or between them.
Figure without_border(const Figure& whole) {
  Figure cropped{answer_grid(whole.grid)};
  for (const Cell cell : rectangle_of_cells({1, 1}, cropped.grid.rows, cropped.grid.cols)) {
    cropped.ground.push_back(whole.ground_at(cell));
    cropped.filled.push_back(whole.filled[whole.grid.index(cell)]);
  }
  cropped.givens.resize(cropped.ground.size());
  cropped.outline_at.resize(cropped.ground.size());
  return cropped;
}

}  // namespace

Silhouette silhouette_of(Kit& kit, const Puzzle& puzzle, const FigureContent& content) {
  return silhouette_of(figure_with_room(kit, puzzle, content));
}

Silhouette silhouette_of(Kit& kit, const Record& record) {
  return silhouette_of(kit, record.graded.puzzle, FigureContent::of(kit.look, record));
}

Rect draw_figure(Frame& frame, Kit& kit, const Puzzle& puzzle, Point corner,
                 const FigureScale& scale, const FigureContent& content) {
  return draw_primitives(frame, kit, figure_with_room(kit, puzzle, content), corner, scale,
                         content);
}

Grid answer_grid(Grid board) {
  board.rows -= board.border;
  board.cols -= board.border;
  board.border = 0;
  board.surround = Surround::none;
  board.tallies = {};
  board.above = board.below = board.beside = board.list_type = 0;
  return board;
}

Rect draw_answer(Frame& frame, Kit& kit, const Record& record, Point corner,
                 const FigureScale& scale, FigureContent::Clues clues) {
  const GradedPuzzle& graded = record.graded;
  Figure figure = graded.family().figure(graded.puzzle, graded.answer);
  FigureContent content = FigureContent::of(kit.look, record);
  content.clues = figure.grid.border > 0 ? FigureContent::Clues::none : clues;
  if (figure.grid.border > 0) figure = without_border(figure);
  figure.grid = answer_grid(figure.grid);
  return draw_primitives(frame, kit, figure, corner, scale, content);
}

Frame figure_frame(Kit& kit, const Puzzle& puzzle, const FigureScale& scale,
                   const FigureContent& content) {
  Frame frame;
  frame.size = draw_figure(frame, kit, puzzle, {}, scale, content).size();
  return frame;
}

}  // namespace bookgen
