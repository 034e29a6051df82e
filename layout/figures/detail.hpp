#pragma once

#include "layout/figures/figure_size.hpp"

namespace bookgen {

// What a picture of a puzzle shows in this room. Where a grid's letters would be small, that is a
// square part of it. Where the numbers beside it would be small, they are left off.
Grid pictured_grid(const Kit& kit, Grid whole, Size room);

// Of a grid that is read: the part of that size with the most whole rings in it, with a few of
// them, in a frame. Of any other: its cells, without what stands round them.
Figure detail_of(const Figure& whole, Extent size);

}  // namespace bookgen
