#pragma once

#include "engine/puzzle/figure.hpp"
#include "layout/frame/ink.hpp"

namespace bookgen {

struct Shading {
  Cell cell;
  Ink ink;
};

// Outlines that are neither boxes nor cages.
bool has_regions(const Figure& figure);

std::vector<Shading> shaded_houses(const Figure& figure, Ink ink);
// None where a tint is part of the rules.
std::vector<Shading> chequered_boxes(const Figure& figure, Ink ink);
// A pale colour for each region, where the figure takes them.
std::vector<Shading> coloured_regions(const Figure& figure);
// A pattern for title pages and covers: its shaded houses, or every other box, region or cell.
std::vector<Shading> patchwork(const Figure& figure, Ink tint);

}  // namespace bookgen
