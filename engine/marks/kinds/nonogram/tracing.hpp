// From a picture to the cells of a grid.
#pragma once

#include <vector>

#include "engine/marks/kinds/nonogram/nonogram.hpp"

namespace bookgen::marks::nonogram {

// One way to lay a picture on a grid.
struct Tracing {
  Extent size;
  // How much of each cell it covers, from 0 to 255.
  std::vector<std::uint8_t> cover;
  // A cell that has more is filled.
  int threshold = 127;

  Answer cells() const;
  // Much of its ink is in cells that are neither clearly filled nor clearly empty.
  bool loses_detail() const;
};

// The clearest first, and no two alike. None for a picture without ink.
std::vector<Tracing> tracings_of(const Motif& motif, Extent size);

// Of the user's picture, in its own proportions.
Extent natural_size(const Motif& motif);

// The user's picture in black on white. One that was drawn on a grid gets its cells, however it
// has been enlarged since.
Motif prepared(Motif motif);

}  // namespace bookgen::marks::nonogram
