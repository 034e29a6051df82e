#include "layout/tiles/prose_tile.hpp"

#include <algorithm>
#include <cmath>

#include "engine/text/words.hpp"
#include "layout/elements/prose.hpp"
#include "layout/figures/dashes.hpp"

namespace bookgen {
namespace {

using Border = TileDesign::Words::Border;

bool is_form(const Paragraph& paragraph) {
  return paragraph.style == Paragraph::Style::body &&
         trimmed(words_in(paragraph.text)).ends_with("___");
}

// Each run of underscores ends a line, and reaches to its end.
Blocks form_lines(Kit& kit, const Paragraph& paragraph, Length width, int step) {
  const TextStyle style = kit.style(Face::text, step);
  const Length pitch = std::max(style.size * 2.1, 19_pt);
  const std::string words = words_in(paragraph.text);
  Blocks lines;
  for (std::size_t from = 0, end = 0; (end = words.find("___", from)) != std::string::npos;
       from = words.find_first_not_of('_', end)) {
    const TextBlock label = kit.paragraph(
        style, plain(trimmed(std::string_view(words).substr(from, end - from))), width * 0.7);
    const Length taken =
        label.lines.empty() ? Length{} : style.size * (label.lines.back()->advance + 0.4);
    const Length height = pitch + std::max(Length{}, label.height() - style.leading());
    lines.push_back({.height = height,
                     .draw =
                         [=, &kit](Frame& frame, Point corner) {
                           const Length foot = corner.y + height - style.size * 0.3;
                           label.draw(frame, {corner.x, foot + style.leading() - label.height() -
                                                            label.first_baseline()});
                           frame.add(Stroke{Path().line({corner.x + taken, foot + 1_pt},
                                                        {corner.x + width, foot + 1_pt}),
                                            kit.rule_width()});
                         },
                     .stretch = 1});
  }
  return lines;
}

Blocks with_forms(Kit& kit, const Prose& text, Length width, int step) {
  Blocks blocks;
  for (auto first = text.begin(); first != text.end();) {
    const auto form = std::find_if(first, text.end(), is_form);
    append(blocks, prose_blocks(kit, {first, form}, {width, width * 1.5}, step), kit.em() * 0.6);
    if (form == text.end()) break;
    append(blocks, form_lines(kit, *form, width, step));
    first = form + 1;
  }
  return blocks;
}

}  // namespace

ProseTile::ProseTile(const TileSetting& setting, const TileDesign& design,
                     const TileDesign::Words& words)
    : setting_(setting),
      title_(design.title),
      words_(words),
      padding_(words.border == Border::none ? Length{} : setting.small().size * 0.9) {
  for (int step = setting.step(); step <= setting.step() + 2; ++step) {
    if (step > setting.step() &&
        setting.kit.style(Face::text, step).size > setting.largest_type() * 1.2)
      break;
    heights_.emplace_back([this, step](Length width) {
      try {
        return height_of(blocks_at(width, step));
      } catch (const Refusal&) {
        // A table cannot be made so narrow.
        return endless;
      }
    });
  }
}

Blocks ProseTile::blocks_at(Length width, int step) const {
  Kit& kit = setting_.kit;
  const Length size = kit.style(Face::text, step).size;
  const bool has_form = std::ranges::any_of(words_.text, is_form);
  const Columns columns =
      Columns::fitting(width, has_form || width < size * 42 ? width : size * 20, size * 1.5);
  Blocks body = with_forms(kit, words_.text, columns.width, step);
  if (columns.count > 1 && height_of(body) > size * 5) {
    body = columns.balanced(std::move(body), endless);
  } else if (columns.count > 1) {
    body = with_forms(kit, words_.text, width, step);
  }
  if (title_.empty()) return body;
  Blocks blocks;
  if (words_.border == Border::none) blocks.push_back(rule_across(width, kit.rule_width(1_pt)));
  append(blocks,
         text_blocks(kit.paragraph(kit.style(Face::display, step + 2, Role::heading), plain(title_),
                                   width)),
         blocks.empty() ? Length{} : size * 0.5);
  append(blocks, std::move(body), size * 0.4);
  return blocks;
}

Length ProseTile::height_at(Length width, std::size_t size) const {
  const Length inside = width - padding_ * 2;
  const Length least =
      setting_.kit.style(Face::text, setting_.step() + static_cast<int>(size)).size *
      (size == 0 ? 7 : 13);
  return inside < least ? endless : std::min(endless, heights_[size](inside) + padding_ * 2);
}

Length ProseTile::least_height(Length width) const {
  if (!fixed_size) return height_at(width, 0);
  return width < fixed_size->width - hair / 10 ||
                 height_at(fixed_size->width, 0) > fixed_size->height
             ? endless
             : fixed_size->height;
}

std::size_t ProseTile::largest_size_in(Size box) const {
  std::size_t size = heights_.size() - 1;
  while (size > 0 && height_at(box.width, size) > box.height) --size;
  return size;
}

double ProseTile::loss(Size room) const {
  if (fixed_size) return loss_of_blank(setting_.share_of(room) - setting_.share_of(*fixed_size));
  const std::size_t size = largest_size_in(room);
  const double ems = (room.width - padding_ * 2) / setting_.small().size;
  // Its last line is short, which counts for more the wider it is.
  const Length spare = room.height - height_at(room.width, size) + setting_.small().size * 0.6;
  // The middle size is that of the text round it, and lines of a few words are hard to read.
  return loss_of_blank(setting_.share_of({room.width, spare})) +
         (size == 1 ? 0 : setting_.share_of(room) * 0.3) +
         std::max(0.0, setting_.short_line() - ems) * 0.016;
}

Rect ProseTile::box_in(const Rect& room) const {
  return fixed_size ? placed(*fixed_size, room, pin, setting_.width) : room;
}

void ProseTile::draw_border(Frame& frame, const Rect& box) const {
  const Kit& kit = setting_.kit;
  const Length line = kit.rule_width(0.75_pt);
  const Length radius = kit.em() * 3 * kit.theme.corner_radius;
  if (words_.border == Border::shaded)
    frame.add(Fill{Path().rectangle(box, radius), Role::shading, kit.shade(0.6)});
  if (words_.border == Border::box)
    frame.add(Stroke{Path().rectangle(box.inset(line / 2), radius), line});
  if (words_.border != Border::coupon) return;
  const Rect edge = box.inset(line / 2);
  const std::array<Point, 4> corners{
      {edge.corner(), {edge.right, edge.top}, {edge.right, edge.bottom}, {edge.left, edge.bottom}}};
  Stroke dashes{{}, line, Role::border};
  for (std::size_t i = 0; i < corners.size(); ++i)
    add_dashes(dashes.path, {corners[i], corners[(i + 1) % corners.size()]}, 7_pt, line);
  frame.add(std::move(dashes));
}

void ProseTile::draw(Frame& frame, const Rect& room) const {
  const Rect box = box_in(room);
  const Rect inside = box.inset(padding_);
  const std::size_t size = largest_size_in(box.size());
  const int step = setting_.step() + static_cast<int>(size);
  Blocks blocks = blocks_at(inside.width(), step);
  if (height_of(blocks) > inside.height() + hair)
    blocks = blocks_at(heights_[size].width_measured(inside.width()), step);
  // Lines to write on and the gaps between paragraphs take up some of what is spare.
  double shares = hair / 1_pt;
  for (const Block& block : blocks) shares += block.stretch + block.gap_before / setting_.kit.em();
  const Length each =
      std::clamp((inside.height() - height_of(blocks)) / shares, Length{}, setting_.kit.em() * 0.9);
  for (Block& block : blocks)
    block.gap_before += each * (block.stretch + block.gap_before / setting_.kit.em());
  const Length spare = std::max(Length{}, inside.height() - height_of(blocks));
  const double above = words_.border != Border::none ? 0.4 : pin.bottom && !fixed_size ? 1 : 0;
  draw_border(frame, box);
  stacked(std::move(blocks)).draw(frame, inside.corner() + Point{{}, spare * above});
}

}  // namespace bookgen
