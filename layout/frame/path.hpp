#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "layout/frame/geometry.hpp"

namespace bookgen {

class Path {
 public:
  // A move and a line take one point, a curve three, a close none.
  enum class Verb : std::uint8_t { move, line, curve, close };

  Path& line(Point from, Point to);
  Path& trail(std::span<const Point> points);
  // From the first point to the last, with each corner cut in a curve.
  Path& smooth_trail(std::span<const Point> points);
  // Closed, with its corners rounded by the radius.
  Path& polygon(std::span<const Point> corners, Length radius = {});
  Path& rectangle(const Rect& rect, Length radius = {});
  Path& circle(Point centre, Length radius);
  Path& star(Point centre, Length radius);

  bool empty() const { return verbs_.empty(); }
  std::span<const Verb> verbs() const { return verbs_; }
  std::span<const Point> points() const { return points_; }
  Rect bounds() const;
  // Whether the bounds of any one of its closed shapes hold the rectangle.
  bool has_shape_round(const Rect& rect) const;
  void shift(Point by);
  // By half a turn.
  void turn_about(Point centre);

 private:
  void add(Verb verb, Point point);

  std::vector<Verb> verbs_;
  std::vector<Point> points_;
};

}  // namespace bookgen
