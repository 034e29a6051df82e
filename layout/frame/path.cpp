#include "layout/frame/path.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace bookgen {

void Path::add(Verb verb, Point point) {
  verbs_.push_back(verb);
  points_.push_back(point);
}

Path& Path::line(Point from, Point to) {
  add(Verb::move, from);
  add(Verb::line, to);
  return *this;
}

Path& Path::trail(std::span<const Point> points) {
  for (const Point& point : points) add(&point == points.data() ? Verb::move : Verb::line, point);
  return *this;
}

Path& Path::smooth_trail(std::span<const Point> points) {
  add(Verb::move, points.front());
  for (std::size_t i = 1; i + 1 < points.size(); ++i) {
    const Point back = points[i - 1] - points[i];
    const Point on = points[i + 1] - points[i];
    if (i == 1) add(Verb::line, points[i] + back * 0.5);
    add(Verb::curve, points[i] + back * 0.2);
    points_.push_back(points[i] + on * 0.2);
    points_.push_back(points[i] + on * 0.5);
  }
  add(Verb::line, points.back());
  return *this;
}

Path& Path::polygon(std::span<const Point> corners, Length radius) {
  // How far from the corner the control points of a quarter circle lie, in radii.
  constexpr double handle = 0.4477;
  const auto towards = [&](Point from, Point to) {
    const Point way = to - from;
    return way * (radius.points() / std::hypot(way.x.points(), way.y.points()));
  };
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Verb verb = i == 0 ? Verb::move : Verb::line;
    if (radius == Length{}) {
      add(verb, corners[i]);
      continue;
    }
    const Point back = towards(corners[i], corners[(i + corners.size() - 1) % corners.size()]);
    const Point on = towards(corners[i], corners[(i + 1) % corners.size()]);
    add(verb, corners[i] + back);
    add(Verb::curve, corners[i] + back * handle);
    points_.push_back(corners[i] + on * handle);
    points_.push_back(corners[i] + on);
  }
  verbs_.push_back(Verb::close);
  return *this;
}

Path& Path::rectangle(const Rect& rect, Length radius) {
  const std::array<Point, 4> corners{{{rect.left, rect.top},
                                      {rect.right, rect.top},
                                      {rect.right, rect.bottom},
                                      {rect.left, rect.bottom}}};
  return polygon(corners, radius);
}

Path& Path::circle(Point centre, Length radius) {
  return rectangle(Rect::at(centre, {}).inset(-radius), radius);
}

Path& Path::star(Point centre, Length radius) {
  std::array<Point, 10> corners;
  for (int i = 0; i < std::ssize(corners); ++i) {
    const double angle = i * std::numbers::pi / 5;
    const Length reach = i % 2 == 0 ? radius : radius / 2;
    corners[i] = centre + Point{reach * std::sin(angle), -reach * std::cos(angle)};
  }
  return polygon(corners);
}

Rect Path::bounds() const {
  Rect bounds = Rect::at(points_.front(), {});
  for (const Point point : points_) bounds = bounds.joined(Rect::at(point, {}));
  return bounds;
}

bool Path::has_shape_round(const Rect& rect) const {
  Rect shape;
  auto point = points_.begin();
  for (const Verb verb : verbs_) {
    if (verb == Verb::close && shape.holds(rect)) return true;
    if (verb == Verb::move) shape = Rect::at(*point, {});
    const int taken = verb == Verb::curve ? 3 : verb == Verb::close ? 0 : 1;
    for (int i = 0; i < taken; ++i) shape = shape.joined(Rect::at(*point++, {}));
  }
  return false;
}

void Path::turn_about(Point centre) {
  for (Point& point : points_) point = centre * 2 - point;
}

void Path::shift(Point by) {
  for (Point& point : points_) point = point + by;
}

}  // namespace bookgen
