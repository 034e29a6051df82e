// Simple shapes that a child can tell apart.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "engine/puzzle/grid.hpp"

namespace bookgen {

struct NamedOutline {
  std::string_view name;
  // From -1 to 1, with y downwards.
  std::vector<GridPoint> corners;
};

std::span<const NamedOutline> all_outlines();
// Null for an unknown name.
const NamedOutline* find_outline(std::string_view name);

}  // namespace bookgen
