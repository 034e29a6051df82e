#include "layout/elements/block.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include <fmt/format.h>

#include "engine/puzzle/refusal.hpp"

namespace bookgen {
namespace {

Blocks no_taller_than(Length page_height, Blocks blocks) {
  Blocks fitting;
  for (Block& block : blocks) {
    if (block.height <= page_height + hair) {
      fitting.push_back(std::move(block));
    } else if (block.unstack) {
      append(fitting, no_taller_than(page_height, block.unstack()), block.gap_before);
    } else {
      throw Refusal(worded("a figure or heading needs {:.0f} mm of height, and the page has {:.0f}",
                           block.height.mm(), page_height.mm()),
                    "use a larger page or smaller margins");
    }
  }
  return fitting;
}

// The footnotes of some blocks, under their rule.
Blocks footnotes_of(std::span<const Block> blocks) {
  Blocks notes;
  for (const Block& block : blocks) {
    for (const std::shared_ptr<const Block>& note : block.footnotes) {
      if (notes.empty() && note->lead) notes.push_back(*note->lead);
      notes.push_back(*note);
    }
  }
  return notes;
}

// How many of the blocks fit the height, with their footnotes.
std::size_t count_within(std::span<const Block> blocks, Length height) {
  Length used = -blocks.front().gap_before;
  bool has_notes = false;
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    used += blocks[i].gap_before + blocks[i].height;
    for (const std::shared_ptr<const Block>& note : blocks[i].footnotes) {
      if (!std::exchange(has_notes, true) && note->lead)
        used += note->lead->gap_before + note->lead->height;
      used += note->gap_before + note->height;
    }
    if (used > height + hair) return i;
  }
  return blocks.size();
}

// Moves as many blocks as belong on a page out of the rest.
Blocks take_page(std::span<Block>& rest, Length height, bool is_whole_page) {
  Blocks page;
  Length room = height;
  if (const auto& lead = rest.front().lead) {
    const Length under = height - lead->height - rest.front().gap_before;
    if (count_within(rest.first(1), under) == 1) {
      page.push_back(*lead);
      room = under;
    }
  }
  std::size_t count = std::max<std::size_t>(count_within(rest, room), is_whole_page ? 1 : 0);
  std::size_t cut = count;
  while (cut != rest.size() && cut != 0 && rest[cut - 1].keep_with_next) --cut;
  if (cut != 0) count = cut;
  Blocks notes = footnotes_of(rest.first(count));
  std::ranges::move(rest.first(count), std::back_inserter(page));
  // A page may be stacked and shared out again, and must not get its notes twice.
  for (Block& block : page) block.footnotes.clear();
  rest = rest.subspan(count);
  const Length spare = height - height_of(page) - height_of(notes);
  append(page, std::move(notes), spare);
  return page;
}

}  // namespace

void append(Blocks& blocks, Blocks more, Length gap_before) {
  if (more.empty()) return;
  more.front().gap_before = std::max(more.front().gap_before, gap_before);
  blocks.insert(blocks.end(), std::make_move_iterator(more.begin()),
                std::make_move_iterator(more.end()));
}

Length height_of(const Blocks& blocks) {
  Length height;
  for (const Block& block : blocks)
    height += block.height + (&block == blocks.data() ? Length{} : block.gap_before);
  return height;
}

Block stacked(Blocks blocks) {
  const Length height = height_of(blocks);
  const auto parts = std::make_shared<const Blocks>(std::move(blocks));
  Block whole{height, [parts](Frame& frame, Point corner) {
                for (const Block& block : *parts) {
                  if (&block != parts->data()) corner.y += block.gap_before;
                  block.draw(frame, corner);
                  corner.y += block.height;
                }
              }};
  whole.note_page = [parts](int page) {
    for (const Block& block : *parts) {
      if (block.note_page) block.note_page(page);
    }
  };
  whole.unstack = [parts] { return *parts; };
  for (const Block& block : *parts)
    whole.footnotes.insert(whole.footnotes.end(), block.footnotes.begin(), block.footnotes.end());
  return whole;
}

Block indented(Block block, Length by) {
  block.draw = [draw = std::move(block.draw), by](Frame& frame, Point corner) {
    draw(frame, corner + Point{by, {}});
  };
  if (block.unstack)
    block.unstack = [parts = std::move(block.unstack), by] { return indented(parts(), by); };
  const auto move_over = [by](std::shared_ptr<const Block>& other) {
    if (other) other = std::make_shared<const Block>(indented(*other, by));
  };
  move_over(block.lead);
  std::ranges::for_each(block.footnotes, move_over);
  return block;
}

Blocks indented(Blocks blocks, Length by) {
  for (Block& block : blocks) block = indented(std::move(block), by);
  return blocks;
}

Block side_by_side(Block left, Block right, Length offset) {
  const Length height = std::max(left.height, right.height);
  Blocks apart{left, right};
  apart.back().gap_before = 8_pt;
  right.gap_before = -left.height;
  Block both = stacked({std::move(left), indented(std::move(right), offset)});
  both.height = height;
  both.unstack = [parts = std::make_shared<const Blocks>(std::move(apart))] { return *parts; };
  return both;
}

Columns Columns::fitting(Length room, Length least_width, Length gap) {
  const int count = std::max(1, static_cast<int>((room + gap + hair) / (least_width + gap)));
  return {count, (room + gap) / count - gap, gap};
}

Blocks Columns::rows(Blocks blocks, Length row_gap) const {
  Blocks all;
  for (int i = 0; i < std::ssize(blocks); ++i) {
    if (i % count == 0) {
      all.push_back(std::move(blocks[i]));
    } else {
      all.back() =
          side_by_side(std::move(all.back()), std::move(blocks[i]), (width + gap) * (i % count));
    }
  }
  for (Block& row : all) row.gap_before = row_gap;
  return all;
}

Blocks Columns::balanced(Blocks blocks, Length band_height) const {
  const int band_count = static_cast<int>(height_of(blocks) / count / band_height) + 1;
  Length height = height_of(blocks) / (count * band_count);
  for (const Block& block : blocks) height = std::max(height, block.height);
  while (std::ssize(break_into_pages(blocks, height)) > count * band_count) height += 2_pt;
  Blocks columns;
  for (Blocks& column : break_into_pages(std::move(blocks), height))
    columns.push_back(stacked(std::move(column)));
  Blocks bands = rows(std::move(columns), gap / 2);
  bands.front().gap_before = {};
  return bands;
}

std::vector<Blocks> break_into_pages(Blocks blocks, Length page_height,
                                     std::optional<Length> first_page_height) {
  blocks = no_taller_than(page_height, std::move(blocks));
  std::vector<Blocks> pages;
  for (std::span<Block> rest = blocks; !rest.empty();) {
    const bool is_whole = !pages.empty() || !first_page_height;
    pages.push_back(take_page(rest, is_whole ? page_height : *first_page_height, is_whole));
  }
  return pages;
}

Blocks stretched(Blocks blocks, Length height) {
  double shares = 0;
  for (const Block& block : blocks) shares += block.stretch;
  const Length spare = std::max(Length{}, height - height_of(blocks));
  for (Block& block : blocks) {
    if (block.stretch > 0) block.height += spare * (block.stretch / shares);
  }
  return blocks;
}

}  // namespace bookgen
