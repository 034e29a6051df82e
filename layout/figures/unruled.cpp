#include "layout/figures/unruled.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "layout/figures/word_list.hpp"

namespace bookgen {
namespace {

using MarkPlace = Figure::Mark::Place;

std::int64_t key_of(GridPoint point) {
  // The odd offset keeps the halves and quarters that walls are made of away from a step.
  const auto rounded = [](double cells) { return std::lround(cells * 64 + 0.21); };
  return std::int64_t{rounded(point.x)} * 1'000'000 + rounded(point.y);
}

void extend(Figure::Line& line, GridPoint next) {
  if (line.size() > 1) {
    const GridPoint before = line.back() - line.end()[-2];
    const GridPoint after = next - line.back();
    if (std::abs(before.x * after.y - before.y * after.x) < 1e-9) line.pop_back();
  }
  line.push_back(next);
}

// In cells. Both stay in proportion to the whole, however fine its cells are.
double arrow_length(const Grid& grid) {
  return std::max(0.7, grid.width() * 0.04);
}

double picture_side(const Grid& grid) {
  return std::max(1.3, grid.width() * 0.17);
}

class UnruledDrawing {
 public:
  UnruledDrawing(Frame& frame, Kit& kit, const Figure& figure, Point corner,
                 const FigureScale& scale, const FigureContent& content)
      : frame_(frame),
        kit_(kit),
        figure_(figure),
        grid_(figure.grid),
        content_(content),
        whole_(Rect::at(corner, scale.size_of(grid_))),
        own_{whole_.left, whole_.top + scale.cell * grid_.above, whole_.right,
             whole_.bottom - scale.cell * grid_.below},
        wall_(grid_.use == Grid::Use::walk
                  ? kit.rule_width(std::min(scale.cell * 0.14, 0.7_pt + scale.cell * 0.055))
                  : kit.rule_width(scale.border * 0.6)),
        // Walls stay within the figure's size, whatever their weight.
        cell_(scale.cell - std::max(Length{}, wall_ - scale.border) /
                               std::min(grid_.width(), grid_.height() - grid_.above - grid_.below)),
        scale_(scale) {}

  void draw() {
    draw_routes();
    draw_rings();
    draw_walls();
    draw_letters();
    for (const Figure::Mark& mark : figure_.marks) draw_mark(mark);
    if (grid_.list_type > 0)
      WordList(kit_, figure_, content_.lower_case).draw(frame_, own_, scale_.cell);
  }

 private:
  Point at(GridPoint point) const {
    const double rows = grid_.height() - grid_.above - grid_.below;
    return own_.centre() +
           Point{cell_ * (point.x - grid_.width() / 2), cell_ * (point.y - rows / 2)};
  }

  std::vector<Point> points_of(const Figure::Line& line) const {
    std::vector<Point> points;
    for (const GridPoint point : line) points.push_back(at(point));
    return points;
  }

  void draw_walls() {
    Stroke walls{{}, wall_, Role::border, {}, true};
    for (const Figure::Line& line : joined(figure_.walls)) {
      const std::vector<Point> points = points_of(line);
      if (grid_.use == Grid::Use::read && line.front() == line.back()) {
        walls.path.polygon(std::span(points).first(points.size() - 1), cell_ * 0.35);
      } else {
        walls.path.trail(points);
      }
    }
    frame_.add(std::move(walls));
  }

  void draw_routes() {
    const Length width = kit_.rule_width(cell_ * 0.38);
    Stroke routes{{}, width, Role::answer, content_.highlighter.value_or(Ink::tint(0.45)), true};
    for (const Figure::Line& line : figure_.routes) {
      std::vector<Point> points = points_of(line);
      for (Point& point : points)
        point.y = std::clamp(point.y, own_.top + width / 2, own_.bottom - width / 2);
      routes.path.smooth_trail(points);
    }
    frame_.add(std::move(routes));
  }

  void draw_rings() {
    const Length radius = cell_ * 0.41;
    Path rings;
    for (const auto& [from, to] : figure_.rings) {
      const Point start = at(GridPoint::centre_of(from));
      const Point end = at(GridPoint::centre_of(to));
      const double angle = std::atan2((end - start).y.points(), (end - start).x.points());
      const Point along{radius * std::cos(angle), radius * std::sin(angle)};
      const Point aside{-along.y, along.x};
      rings.polygon(std::array{start - along - aside, end + along - aside, end + along + aside,
                               start - along + aside},
                    radius);
    }
    if (content_.highlighter) frame_.add(Fill{rings, Role::shading, *content_.highlighter});
    frame_.add(Stroke{std::move(rings), scale_.cell_line * 1.3, Role::answer});
  }

  void draw_letters() {
    const bool is_puzzle = content_.clues == FigureContent::Clues::required;
    const Length size = std::max(is_puzzle ? kit_.minimums.figure() : kit_.minimums.type,
                                 cell_ * (content_.lower_case ? 0.7 : 0.64));
    for (const Figure::Letter& letter : figure_.letters) {
      const bool is_faint = letter.is_faint && !content_.highlighter;
      const TextStyle style{is_faint ? Face::digit : Face::clue, size, Role::clue,
                            is_faint ? Ink::tint(0.55) : Ink{}};
      const Point below{{}, content_.lower_case ? size * 0.28 : style.cap_height() / 2};
      frame_.add(kit_.text(style,
                           content_.lower_case ? kit_.phrases.lower_case(letter.text) : letter.text,
                           at(GridPoint::centre_of(letter.cell)) + below, Align::centre));
    }
  }

  void draw_arrow(Point tail, Length length) {
    const Length half = length * 0.3;
    const Point neck = tail + Point{{}, length * 0.5};
    const Point shaft{half * 0.36, {}};
    const Point barb{half, {}};
    frame_.add(Fill{Path().polygon(std::array{tail - shaft, tail + shaft, neck + shaft, neck + barb,
                                              tail + Point{{}, length}, neck - barb, neck - shaft}),
                    Role::clue});
  }

  // As near to the mark as the figure's width allows.
  void draw_picture(const PicturePtr& picture, Point centre, Length side) {
    centre.x = std::clamp(centre.x, whole_.left + side / 2, whole_.right - side / 2);
    frame_.add(Image{picture, Rect::at(centre, {}).centring(picture->size_within({side, side})),
                     kit_.look.in_colour});
  }

  void draw_mark(const Figure::Mark& mark) {
    const Point point = at(mark.at);
    const bool is_puzzle = content_.clues == FigureContent::Clues::required;
    const auto picture = is_puzzle ? content_.pictures.find(mark.key) : content_.pictures.end();
    const bool has_picture = picture != content_.pictures.end();
    if (mark.place == MarkPlace::inside) {
      if (has_picture) return draw_picture(picture->second, point, cell_ * 1.35);
      return frame_.add(Fill{Path().star(point, cell_ * 0.6), Role::clue});
    }
    if (!is_puzzle) return;
    const Length length = cell_ * (has_picture ? picture_side(grid_) : arrow_length(grid_));
    const Length clear = cell_ * 0.15;
    const Length top = mark.place == MarkPlace::above ? point.y - clear - length : point.y + clear;
    if (has_picture) return draw_picture(picture->second, {point.x, top + length / 2}, length);
    draw_arrow({point.x, top}, length);
  }

  Frame& frame_;
  Kit& kit_;
  const Figure& figure_;
  const Grid& grid_;
  const FigureContent& content_;
  Rect whole_;
  // Without the room above and below.
  Rect own_;
  Length wall_;
  Length cell_;
  const FigureScale& scale_;
};

}  // namespace

std::vector<Figure::Line> joined(const std::vector<Figure::Line>& lines) {
  std::unordered_map<std::int64_t, std::vector<std::size_t>> ending_at;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    ending_at[key_of(lines[i].front())].push_back(i);
    ending_at[key_of(lines[i].back())].push_back(i);
  }
  std::vector<bool> is_taken(lines.size());
  std::vector<Figure::Line> trails;
  const auto go_on = [&](Figure::Line& trail) {
    while (true) {
      const std::vector<std::size_t>& near = ending_at[key_of(trail.back())];
      const auto next = std::ranges::find_if(near, [&](std::size_t i) { return !is_taken[i]; });
      if (next == near.end()) return;
      is_taken[*next] = true;
      Figure::Line more = lines[*next];
      if (key_of(more.front()) != key_of(trail.back())) std::ranges::reverse(more);
      for (const GridPoint point : std::span(more).subspan(1)) extend(trail, point);
    }
  };
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (is_taken[i]) continue;
    is_taken[i] = true;
    Figure::Line& trail = trails.emplace_back(lines[i]);
    go_on(trail);
    std::ranges::reverse(trail);
    go_on(trail);
  }
  return trails;
}

Grid with_room(Kit& kit, const Figure& figure, const FigureContent& content) {
  Grid grid = figure.grid;
  if (content.clues != FigureContent::Clues::required) return grid;
  for (const Figure::Mark& mark : figure.marks) {
    const double room =
        0.15 + (content.pictures.contains(mark.key) ? picture_side(grid) : arrow_length(grid));
    if (mark.place == MarkPlace::above) grid.above = room;
    if (mark.place == MarkPlace::below) grid.below = room;
  }
  if (figure.list.empty()) return grid;
  const WordList list(kit, figure, content.lower_case);
  grid.below = list.depth();
  grid.list_type = list.type();
  return grid;
}

void draw_unruled(Frame& frame, Kit& kit, const Figure& figure, Point corner,
                  const FigureScale& scale, const FigureContent& content) {
  UnruledDrawing(frame, kit, figure, corner, scale, content).draw();
}

}  // namespace bookgen
