#pragma once

#include <span>
#include <vector>

#include "engine/puzzle/puzzle.hpp"

namespace bookgen {

// The closed loops round a set of cells, as the grid points at their corners: clockwise outside,
// and the other way round any hole.
std::vector<std::vector<Cell>> outlines_of(std::span<const Cell> cells);

}  // namespace bookgen
