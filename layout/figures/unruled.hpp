// The parts of a figure that need no ruled cells: walls, letters, marks, rings and routes.
#pragma once

#include <vector>

#include "layout/figures/figure_content.hpp"
#include "layout/figures/figure_size.hpp"

namespace bookgen {

// End to end wherever they meet, without the points that lie on a straight stretch.
std::vector<Figure::Line> joined(const std::vector<Figure::Line>& lines);

// Its grid, with the room that its marks and its list need.
Grid with_room(Kit& kit, const Figure& figure, const FigureContent& content);

// The figure's grid has that room. The corner is the top left of all its ink.
void draw_unruled(Frame& frame, Kit& kit, const Figure& figure, Point corner,
                  const FigureScale& scale, const FigureContent& content);

}  // namespace bookgen
