// The parts of a figure that need no ruled cells: walls, letters, marks, rings and routes.
#pragma once

#include <vector>

#include "layout/figures/figure_content.hpp"
#include "layout/figures/figure_size.hpp"

namespace bookgen {

// End to end wherever they meet, without the points that lie on a straight stretch.
std::vector<Figure::Line> joined(const std::vector<Figure::Line>& lines);

// Where a mark's arrow, star or picture stands, in cells.
struct MarkSquare {
  GridPoint centre;
  double side = 0;
};
MarkSquare square_of(const Figure::Mark& mark, const Grid& grid, const FigureContent& content);

// Its grid, with the room that its marks need, or they and its list.
Grid with_room_for_marks(const Figure& figure, const FigureContent& content);
Grid with_room(Kit& kit, const Figure& figure, const FigureContent& content);

// The figure's grid has that room. The corner is the top left of all its ink.
void draw_unruled(Frame& frame, Kit& kit, const Figure& figure, Point corner,
                  const FigureScale& scale, const FigureContent& content);

}  // namespace bookgen
