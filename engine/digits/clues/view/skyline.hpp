#pragma once

#include "engine/digits/solve/propagators.hpp"

namespace bookgen {

inline constexpr int most_towers = 9;

// A person goes through a line's orders only where few of its cells are open.
inline int most_open_towers(Reach reach) {
  return std::array{0, few_open_cells, few_open_cells + 1, most_towers}[static_cast<int>(reach)];
}

}  // namespace bookgen
