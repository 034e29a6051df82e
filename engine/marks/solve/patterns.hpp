// The propagators of a line's pattern. Each gives the marks that all ways to fill it agree on.
#pragma once

#include <array>
#include <span>

#include "engine/marks/solve/known.hpp"

namespace bookgen::marks {

inline constexpr int longest_line = 60;

// Every way to lay blocks of these lengths in a line, in their order and with gaps between.
struct Placings {
  Placings(std::span<const std::uint8_t> blocks, int length, Known known);

  // For each block, the cells where it can start. The rest is not set.
  std::array<Mask, longest_line / 2> starts;
  Known found;
};

// Each bit, and those after it, to make up this length.
Mask smeared(Mask starts, int length);

Known revise_balanced(int length, Known known);

}  // namespace bookgen::marks
