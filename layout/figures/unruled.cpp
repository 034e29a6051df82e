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

// In cells, between a wall and the mark beyond it.
constexpr double mark_clearance = 0.15;

// In an answer key the route is what the eye looks for, so it is dark and the walls are light.
bool shows_route_in_key(const Figure& figure, const FigureContent& content) {
  return !figure.routes.empty() && content.clues != FigureContent::Clues::required &&
         !content.highlighter;
}

Length weight_of_walls(const Figure& figure, const FigureScale& scale,
                       const FigureContent& content) {
  if (figure.grid.use != Grid::Use::walk) return scale.border * 0.6;
  if (shows_route_in_key(figure, content)) return std::clamp(scale.cell * 0.05, 0.35_pt, 0.8_pt);
  return std::min(scale.cell * 0.14, 0.7_pt + scale.cell * 0.055);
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
        own_{whole_.left + scale.cell * grid_.beside, whole_.top + scale.cell * grid_.above,
             whole_.right - scale.cell * grid_.beside, whole_.bottom - scale.cell * grid_.below},
        wall_(kit.rule_width(weight_of_walls(figure, scale, content))),
        // Walls stay within the figure's size, whatever their weight.
        cell_(scale.cell -
              std::max(Length{}, wall_ - scale.border) / std::min(own_cells().x, own_cells().y)),
        scale_(scale) {}

  void draw() {
    draw_routes();
    draw_rings();
    draw_walls();
    draw_letters();
    for (const Figure::Mark& mark : figure_.marks) draw_mark(mark);
    if (grid_.list_type > 0)
      WordList(kit_, figure_, grid_.width(), content_.lower_case, content_.room_below)
          .draw(frame_, {whole_.left, own_.top, whole_.right, own_.bottom}, scale_.cell);
  }

 private:
  GridPoint own_cells() const {
    return {grid_.width() - 2 * grid_.beside, grid_.height() - grid_.above - grid_.below};
  }

  Point at(GridPoint point) const {
    const GridPoint from_centre = point - own_cells() * 0.5;
    return own_.centre() + Point{cell_ * from_centre.x, cell_ * from_centre.y};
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
    // A colour book shows it in its colour instead.
    const bool is_dark = shows_route_in_key(figure_, content_) && !kit_.look.in_colour;
    const Length width = kit_.rule_width(std::min(cell_ * 0.38, is_dark ? 3_pt : cell_));
    const Ink ink = is_dark ? Ink{} : content_.highlighter.value_or(Ink::tint(0.45));
    Stroke routes{{}, width, Role::answer, ink, true};
    for (const Figure::Line& line : figure_.routes) {
      std::vector<Point> points = points_of(line);
      for (Point& point : points)
        point.y = std::clamp(point.y, own_.top + width / 2, own_.bottom - width / 2);
      routes.path.smooth_trail(points);
    }
    frame_.add(std::move(routes));
  }

  void draw_rings() {
    Path rings;
    for (const auto& [from, to] : figure_.rings) {
      // Neighbouring diagonals lie closer together than rows do.
      const Length radius = cell_ * (from.row != to.row && from.col != to.col ? 0.35 : 0.42);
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
    frame_.add(
        Stroke{std::move(rings), kit_.rule_width(std::min(1.1_pt, cell_ * 0.04)), Role::answer});
  }

  void draw_letters() {
    const bool is_puzzle = content_.clues == FigureContent::Clues::required;
    const Length size =
        std::max(is_puzzle ? kit_.minimums.figure() : kit_.minimums.type,
                 cell_ * (content_.lower_case ? 0.74 : 0.7) * (figure_.rings.empty() ? 1 : 0.86));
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

  void draw_mark(const Figure::Mark& mark) {
    const MarkSquare square = square_of(mark, grid_, content_);
    const Point centre = at(square.centre);
    const Length side = cell_ * square.side;
    const bool is_puzzle = content_.clues == FigureContent::Clues::required;
    if (const auto found = content_.pictures.find(mark.key);
        is_puzzle && found != content_.pictures.end()) {
      const PicturePtr& picture = found->second;
      frame_.add(Image{picture, Rect::at(centre, {}).centring(picture->size_within({side, side})),
                       kit_.look.in_colour});
    } else if (mark.place == MarkPlace::dot) {
      frame_.add(Fill{Path().circle(centre, side * 0.35), Role::clue});
    } else if (mark.place == MarkPlace::star) {
      frame_.add(Fill{Path().star(centre, side * 0.45), Role::clue});
    } else if (is_puzzle) {
      draw_arrow(centre - Point{{}, side / 2}, side);
    }
  }

  Frame& frame_;
  Kit& kit_;
  const Figure& figure_;
  const Grid& grid_;
  const FigureContent& content_;
  Rect whole_;
  // Without the room round it.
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

MarkSquare square_of(const Figure::Mark& mark, const Grid& grid, const FigureContent& content) {
  if (mark.place > MarkPlace::below) return {mark.at, mark.width};
  // Both stay in proportion to the whole, however fine its cells are.
  const bool is_picture = content.pictures.contains(mark.key);
  const double side =
      is_picture ? std::max(1.3, grid.width() * 0.17) : std::max(0.7, grid.width() * 0.04);
  const double away = (mark_clearance + side / 2) * (mark.place == MarkPlace::above ? -1 : 1);
  const double reach = is_picture ? side / 2 : side * 0.3;
  return {{std::clamp(mark.at.x, reach, grid.width() - reach), mark.at.y + away}, side};
}

Grid with_room_for_marks(const Figure& figure, const FigureContent& content) {
  Grid grid = figure.grid;
  for (const Figure::Mark& mark : figure.marks) {
    const double room = mark_clearance + square_of(mark, grid, content).side;
    if (mark.place == MarkPlace::above) grid.above = room;
    if (mark.place == MarkPlace::below) grid.below = room;
  }
  return grid;
}

Grid with_room(Kit& kit, const Figure& figure, const FigureContent& content) {
  if (content.clues != FigureContent::Clues::required) return figure.grid;
  Grid grid = with_room_for_marks(figure, content);
  if (figure.list.empty()) return grid;
  // In large print, a list that would be too deep for a letter page spreads beyond its grid.
  constexpr Size large_page{490_pt, 560_pt};
  for (double beside = content.room_beside;; beside += 0.5) {
    const double width = figure.grid.width() + 2 * beside;
    const WordList list(kit, figure, width, content.lower_case);
    const Length least_cell = kit.minimums.type / list.type();
    if (grid.list_type > 0 && least_cell * width > large_page.width) break;
    if (grid.list_type == 0 || list.depth() < grid.below) {
      grid.beside = beside;
      grid.below = list.depth();
      grid.list_type = list.type();
    }
    if (least_cell * grid.height() <= large_page.height) break;
  }
  return grid;
}

void draw_unruled(Frame& frame, Kit& kit, const Figure& figure, Point corner,
                  const FigureScale& scale, const FigureContent& content) {
  UnruledDrawing(frame, kit, figure, corner, scale, content).draw();
}

}  // namespace bookgen
