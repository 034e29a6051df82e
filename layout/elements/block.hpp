#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "layout/figures/kit.hpp"

namespace bookgen {

// What an element is laid out into: a strip across the column that cannot be split between pages.
// It is drawn on demand, so that a long book never holds all its frames.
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
  // Its share of the height that its page has to spare.
  double stretch = 0;
  // Set above it where it comes first on a page, as the head of a table is. For a footnote, that
  // is where it comes first at the foot.
  std::shared_ptr<const Block> lead = {};
  // These go to the foot of its page.
  std::vector<std::shared_ptr<const Block>> footnotes = {};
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
std::vector<Blocks> break_into_pages(Blocks blocks, Length page_height,
                                     std::optional<Length> first_page_height = {});

// With the spare height given to those that stretch.
Blocks stretched(Blocks blocks, Length height);

}  // namespace bookgen
