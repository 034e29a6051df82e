#pragma once

#include "layout/figures/figure_size.hpp"

namespace bookgen {

// What a picture of a puzzle shows in this room. Where a grid's letters would be small, that is a
// square part of it.
Grid pictured_grid(const Kit& kit, Grid whole, Size room);

// The part of that size with the most whole rings in it, with a few of them, in a frame.
Figure detail_of(const Figure& whole, Extent size);

}  // namespace bookgen
