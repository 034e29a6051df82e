// Directions and parts of a grid, in words.
#pragma once

#include <string>

#include "engine/puzzle/grid.hpp"
#include "engine/text/phrases.hpp"

namespace bookgen {

// The nearest of eight, as in "up and to the left".
std::string direction_name(const Phrases& phrases, GridPoint heading);

// One of nine, as in "at the top left".
std::string part_name(const Phrases& phrases, GridPoint point, GridPoint far_corner);

// "row 2, column 5", counted from 1.
std::string cell_name(const Phrases& phrases, Cell cell);

}  // namespace bookgen
