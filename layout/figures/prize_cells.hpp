#pragma once

#include <string>

#include "layout/figures/figure_content.hpp"
#include "layout/figures/figure_size.hpp"

// The cells of a prize puzzle that the reader sends in.
namespace bookgen {

std::string prize_letter(std::size_t index);

// That leaves room to write beside a letter; nothing for a puzzle without a prize.
Length least_prize_cell(const Kit& kit, const Record& record);

// A ring in each, and its letter unless the figure is an answer or a picture.
void draw_prize_cells(Frame& frame, Kit& kit, const Figure& figure, Point corner,
                      const FigureScale& scale, const FigureContent& content);

}  // namespace bookgen
