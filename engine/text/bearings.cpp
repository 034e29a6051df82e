#include "engine/text/bearings.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace bookgen {

std::string direction_name(const Phrases& phrases, GridPoint heading) {
  constexpr std::array keys{"way.right", "way.down_right", "way.down", "way.down_left",
                            "way.left",  "way.up_left",    "way.up",   "way.up_right"};
  const auto eighths = std::lround(std::atan2(heading.y, heading.x) * 4 / std::numbers::pi);
  return phrases(keys[(eighths + 8) % 8]);
}

std::string part_name(const Phrases& phrases, GridPoint point, GridPoint far_corner) {
  constexpr std::array keys{"part.top_left",    "part.top",    "part.top_right",
                            "part.left",        "part.middle", "part.right",
                            "part.bottom_left", "part.bottom", "part.bottom_right"};
  const auto third = [](double share) { return std::clamp(static_cast<int>(share * 3), 0, 2); };
  return phrases(keys[third(point.y / far_corner.y) * 3 + third(point.x / far_corner.x)]);
}

std::string cell_name(const Phrases& phrases, Cell cell) {
  return phrases("name.cells_in_row", {{"line", std::to_string(cell.row + 1)},
                                       {"places", std::to_string(cell.col + 1)},
                                       {"count", 1}});
}

}  // namespace bookgen
