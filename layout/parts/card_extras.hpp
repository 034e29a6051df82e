#pragma once

#include "layout/figures/kit.hpp"

// What can stand by any puzzle, in a book, on a sheet or in a day's block.
namespace bookgen {

// The symbols in a row, to stand under a grid. It has no depth where there are none.
Length key_depth(const Kit& kit, const Symbols* symbols);
void draw_key(Frame& frame, Kit& kit, const Symbols* symbols, const Rect& grid);

// A lettered box for each cell of a prize, under the grid. Other puzzles have none.
Length prize_depth(const Kit& kit, const Record& record);
Length prize_width(Kit& kit, const Record& record);
void draw_prize_boxes(Frame& frame, Kit& kit, const Record& record, const Rect& grid, Length top);
// Of the words under its answer.
Length prize_entry_width(Kit& kit, const Record& record, const TextStyle& style);

// A word and a line to write one's time on. It has no width unless the spec asks for it.
Length time_box_width(Kit& kit);
void draw_time_box(Frame& frame, Kit& kit, Point baseline_start);

}  // namespace bookgen
