#pragma once

#include <span>
#include <vector>

#include "engine/puzzle/grade.hpp"
#include "layout/figures/figure_content.hpp"
#include "layout/figures/figure_size.hpp"

namespace bookgen {

// Of the figure as it is drawn with this content.
Silhouette silhouette_of(Kit& kit, const Puzzle& puzzle, const FigureContent& content = {});
Silhouette silhouette_of(Kit& kit, const Record& record);

// Draws the grid with the top left of its ink at the corner, and returns the ink's bounds.
// Refuses cells that are too small for clues that are required.
Rect draw_figure(Frame& frame, Kit& kit, const Puzzle& puzzle, Point corner,
                 const FigureScale& scale, const FigureContent& content = {});

// A grid's answer as small grids show it: a clue border or a surround would only take room, so it
// is left off.
Grid answer_grid(Grid board);
Rect draw_answer(Frame& frame, Kit& kit, const Record& record, Point corner,
                 const FigureScale& scale,
                 FigureContent::Clues clues = FigureContent::Clues::where_they_fit);

// The grid alone on a frame of its own size.
Frame figure_frame(Kit& kit, const Puzzle& puzzle, const FigureScale& scale,
                   const FigureContent& content = {});

}  // namespace bookgen
