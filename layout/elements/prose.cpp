#include "layout/elements/prose.hpp"

namespace bookgen {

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

Block rule_across(Length width, Length weight) {
  return {weight, [=](Frame& frame, Point corner) {
            frame.add(Fill{Path().rectangle(Rect::at(corner, {width, weight}))});
          }};
}

Length reading_width(const Kit& kit, Length available) {
  return std::min(available, kit.em() * 38);
}

Block divider(Kit& kit, const std::string& title, Length width) {
  const TextBlock text =
      kit.paragraph(kit.style(Face::display, 1, Role::heading), plain(title), width);
  const auto draw = [=, &kit](Frame& frame, Point corner) {
    text.draw(frame, corner);
    const ShapedLine& last = *text.lines.back();
    const Length taken = text.style.size * (last.advance + 0.6);
    const Length y = corner.y + text.height() - text.style.leading() / 2;
    if (taken < width && !last.right_to_left)
      frame.add(
          Stroke{Path().line({corner.x + taken, y}, {corner.x + width, y}), kit.rule_width()});
  };
  return {text.height() + kit.em() * 0.45, draw, kit.em() * 1.4, true};
}

}  // namespace bookgen
