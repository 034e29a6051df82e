// What a reader draws in a grid: stars, blocks, crosses and lines.
#pragma once

#include "layout/figures/figure_content.hpp"
#include "layout/figures/figure_size.hpp"

namespace bookgen {

// Where a figure's points lie on the page.
struct Squares {
  // Of the first cell.
  Point origin;
  Length cell;

  Point at(GridPoint point) const { return origin + Point{cell * point.x, cell * point.y}; }
  Rect of(Cell place) const {
    return Rect::at(at({1.0 * place.col, 1.0 * place.row}), {cell, cell});
  }
};

// These go under the rest.
void draw_lit_points(Frame& frame, const Squares& squares, const FigureContent& content,
                     double radius);
void draw_tokens(Frame& frame, Kit& kit, const Figure& figure, const Squares& squares);

// A figure of numbers among dots or in discs. The corner is the top left of all its ink.
void draw_joinable(Frame& frame, Kit& kit, const Figure& figure, Point corner,
                   const FigureScale& scale, const FigureContent& content);

}  // namespace bookgen
