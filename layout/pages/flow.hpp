#pragma once

#include <functional>
#include <vector>

#include "layout/figures/kit.hpp"

namespace bookgen {

// A strip across the column that cannot be split between pages.
struct Block {
  Length height;
  std::function<void(Frame&, Point corner)> draw;
  // Dropped at the top of a page.
  Length gap_before = {};
  bool keep_with_next = false;
  // Told its page, so that other pages can refer to it.
  std::function<void(int page)> note_page = {};
  // Its parts one under another, for where no page could hold it whole.
  std::function<std::vector<Block>()> unstack = {};
};
using Blocks = std::vector<Block>;

void append(Blocks& blocks, Blocks more, Length gap_before = {});
Length height_of(const Blocks& blocks);

// The blocks one under another, as one.
Block stacked(Blocks blocks);
Block indented(Block block, Length by);
Blocks indented(Blocks blocks, Length by);
// Tops level; the second starts at the offset.
Block side_by_side(Block left, Block right, Length offset);

// Equal columns across a width.
struct Columns {
  int count = 1;
  Length width;
  Length gap;

  static Columns fitting(Length room, Length least_width, Length gap);
  // The blocks from left to right, and then down.
  Blocks rows(Blocks blocks, Length row_gap) const;
  // The blocks down each column in turn, in bands of about this height at most.
  Blocks balanced(Blocks blocks, Length band_height) const;
};

// Shares the blocks out over pages. Refuses one that is taller than a page and cannot be unstacked.
std::vector<Blocks> break_into_pages(Blocks blocks, Length page_height);

// A block a line, so that it can break, but never with one line left alone.
Blocks text_blocks(const TextBlock& text, Align align = Align::left);
// With a marker, such as a bullet or a number, hanging before it.
Blocks list_item(Kit& kit, const TextStyle& style, std::string_view marker, const RichText& text,
                 Length width, Length least_hang = {});
Block heading_block(Kit& kit, std::string_view title, int step, Length width,
                    Align align = Align::left);
Blocks prose_blocks(Kit& kit, const Prose& prose, Length width, int step = 0);

// Text is hard to read in lines much longer than this.
Length reading_width(const Kit& kit, Length available);

}  // namespace bookgen
