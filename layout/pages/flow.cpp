#include "layout/pages/flow.hpp"

#include <fmt/core.h>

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
      throw Refusal(
          fmt::format("a figure or heading needs {:.0f} mm of height, and the page has {:.0f}",
                      block.height.mm(), page_height.mm()),
          "use a larger page or smaller margins");
    }
  }
  return fitting;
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
  return whole;
}

Block indented(Block block, Length by) {
  block.draw = [draw = std::move(block.draw), by](Frame& frame, Point corner) {
    draw(frame, corner + Point{by, {}});
  };
  if (block.unstack)
    block.unstack = [parts = std::move(block.unstack), by] { return indented(parts(), by); };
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

std::vector<Blocks> break_into_pages(Blocks blocks, Length page_height) {
  blocks = no_taller_than(page_height, std::move(blocks));
  std::vector<Blocks> pages;
  for (auto first = blocks.begin(); first != blocks.end();) {
    auto end = first + 1;
    for (Length used = first->height; end != blocks.end(); ++end) {
      used += end->gap_before + end->height;
      if (used > page_height + hair) break;
    }
    auto cut = end;
    while (cut != blocks.end() && cut != first && (cut - 1)->keep_with_next) --cut;
    if (cut != first) end = cut;
    pages.emplace_back(std::make_move_iterator(first), std::make_move_iterator(end));
    first = end;
  }
  return pages;
}

Blocks text_blocks(const TextBlock& text, Align align) {
  Blocks blocks;
  const std::size_t count = text.lines.size();
  for (std::size_t i = 0; i < count; ++i) {
    const TextBlock line{text.style, {text.lines[i]}, text.width};
    blocks.push_back({line.height(), [line, align](Frame& frame, Point corner) {
                        line.draw(frame, corner, align);
                      }});
    blocks.back().keep_with_next = i + 1 < count && (i == 0 || i + 2 == count);
  }
  return blocks;
}

Blocks list_item(Kit& kit, const TextStyle& style, std::string_view marker, const RichText& text,
                 Length width, Length least_hang) {
  const TextStyle bold{Face::bold, style.size};
  const Length hang =
      std::max({least_hang, style.size * 1.4, kit.width_of(bold, marker) + style.size * 0.5});
  const TextBlock body = kit.paragraph(style, text, width - hang);
  Blocks blocks = indented(text_blocks(body), hang);
  blocks.front().draw = [draw = blocks.front().draw,
                         mark = kit.text(bold, marker, {{}, body.first_baseline()})](Frame& frame,
                                                                                     Point corner) {
    Text placed = mark;
    placed.origin = mark.origin + corner;
    frame.add(placed);
    draw(frame, corner);
  };
  return blocks;
}

Block heading_block(Kit& kit, std::string_view title, int step, Length width, Align align) {
  Block block = stacked(text_blocks(
      kit.paragraph(kit.style(Face::display, step, Role::heading), plain(title), width), align));
  block.height += kit.em() * 0.45;
  block.gap_before = kit.em() * 1.5;
  block.keep_with_next = true;
  return block;
}

Blocks prose_blocks(Kit& kit, const Prose& prose, Length width, int step) {
  const TextStyle body = kit.style(Face::text, step);
  Blocks blocks;
  for (const Paragraph& paragraph : prose) {
    const bool follows_heading = !blocks.empty() && blocks.back().keep_with_next;
    const Length gap = follows_heading ? Length{} : body.leading() / 2;
    if (paragraph.style == Paragraph::Style::body) {
      append(blocks, text_blocks(kit.paragraph(body, paragraph.text, width)), gap);
    } else if (paragraph.style == Paragraph::Style::list_item) {
      append(blocks, list_item(kit, body, paragraph.marker, paragraph.text, width), gap / 2);
    } else {
      std::string title;
      for (const Span& span : paragraph.text) title += span.text;
      blocks.push_back(heading_block(
          kit, title, step + (paragraph.style == Paragraph::Style::heading ? 2 : 1), width));
    }
  }
  return blocks;
}

Length reading_width(const Kit& kit, Length available) {
  return std::min(available, kit.em() * 38);
}

}  // namespace bookgen
