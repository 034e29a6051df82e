#pragma once

#include <vector>

#include "engine/puzzle/cell.hpp"
#include "layout/frame/path.hpp"

namespace bookgen {

struct Segment {
  Point from;
  Point to;
};

// The sides of an outline that runs `inset` within the cells, measured from the board's corner. It
// leaves the first cell's top left corner open for a clue, as far as `opening` from that corner.
std::vector<Segment> inset_outline(std::span<const Cell> cells, Length cell, Length inset,
                                   Size opening);

// Each side starts and ends on a dash, so that every corner shows. Dashes run on by half the
// line's width there, to close it.
void add_dashes(Path& path, Segment side, Length period, Length line_width);

}  // namespace bookgen
