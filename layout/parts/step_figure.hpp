#pragma once

#include "engine/puzzle/lessons.hpp"
#include "layout/figures/draw_figure.hpp"

namespace bookgen {

// The grid as the step leaves it, with the cells that it is about lit in this ink.
inline Rect draw_step(Frame& frame, Kit& kit, const Puzzle& puzzle, Point corner,
                      const FigureScale& scale, const StepPicture& step, FigureContent content,
                      Ink light) {
  std::vector<Shading> shading;
  shading.reserve(step.lit.size());
  for (const Cell cell : step.lit) shading.push_back({cell, light});
  content.answer = step.so_far;
  content.stressed = step.news;
  content.pencil = step.pencil;
  content.shading = shading;
  content.lit_points = step.lit_points;
  content.light = light;
  return draw_figure(frame, kit, puzzle, corner, scale, content);
}

}  // namespace bookgen
