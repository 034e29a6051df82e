#include "layout/pages/sheet_head.hpp"

#include "layout/pages/furniture.hpp"

namespace bookgen {
namespace {

// A label and a line to write on, which may already be filled in.
void draw_blank(Frame& frame, Kit& kit, const std::string& label, const std::string& filled,
                Point start, Length width) {
  const Text name = kit.text(kit.style(Face::text, 0), label, start);
  const Length from = start.x + name.width() + kit.em() * 0.5;
  const Length under = start.y + kit.em() * 0.35;
  frame.add(name);
  frame.add(Stroke{Path().line({from, under}, {start.x + width, under}), kit.rule_width()});
  if (!filled.empty())
    frame.add(kit.fitted_text(kit.style(Face::bold, 1), filled,
                              start.x + width - from - kit.em() * 0.3,
                              {from + kit.em() * 0.3, start.y}));
}

Block name_lines(Kit& kit, const Sheet& sheet, const std::string& class_name, Length width) {
  const Length line = kit.em() * 2.4;
  const Length gap = kit.em() * 1.2;
  const bool one_line =
      width >= kit.em() * 38 && kit.width_of(kit.style(Face::bold, 0), sheet.pupil) < width * 0.38;
  const auto draw = [=, &kit, &sheet](Frame& frame, Point corner) {
    const Length name_width = one_line ? width * 0.5 : width;
    const Length each = (width - (one_line ? name_width + gap : Length{}) - gap) / 2;
    Point at = corner + Point{{}, line * 0.8};
    draw_blank(frame, kit, kit.phrases("worksheet.name"), sheet.pupil, at, name_width);
    at = at + (one_line ? Point{name_width + gap, {}} : Point{{}, line});
    draw_blank(frame, kit, kit.phrases("worksheet.class"), class_name, at, each);
    draw_blank(frame, kit, kit.phrases("worksheet.date"), "", at + Point{each + gap, {}}, each);
  };
  return {line * (one_line ? 1 : 2), draw, kit.em() * 0.4};
}

Block sheet_heading(Kit& kit, const Titles& titles, const Sheet& sheet, Length width) {
  const TextStyle code_style = label_style(kit, 0);
  const Size tag{kit.width_of(code_style, sheet.code) + kit.em() * 1.4, kit.em() * 1.9};
  const Length room = sheet.code.empty() ? width : width - tag.width - kit.em();
  Blocks lines =
      text_blocks(kit.balanced(kit.style(Face::display, 4, Role::heading), titles.title, room, 2));
  if (!titles.subtitle.empty())
    append(lines,
           text_blocks(kit.paragraph(kit.style(Face::subtitle, 1), plain(titles.subtitle), room)));
  if (sheet.code.empty()) return stacked(std::move(lines));
  const auto draw_code = [=, &kit, &sheet](Frame& frame, Point corner) {
    const Rect box = Rect::at(corner + Point{{}, kit.em() * 0.3}, tag).inset(kit.rule_width());
    frame.add(
        Stroke{Path().rectangle(box, kit.theme.corner_radius > 0 ? box.height() / 2 : Length{}),
               kit.rule_width()});
    frame.add(kit.text(code_style, sheet.code,
                       box.centre() + Point{{}, code_style.cap_height() / 2}, Align::centre));
  };
  return side_by_side(stacked(std::move(lines)), {tag.height, draw_code}, width - tag.width);
}

Blocks sheet_rules(Kit& kit, const Sheet& sheet, Length width) {
  const TextStyle style = kit.style(Face::text, 0);
  Blocks blocks = brief_rules(kit, sheet.records, style, width);
  for (const Section& section : sheet.sections)
    append(blocks, prose_blocks(kit, section.text, width), style.size * 0.4);
  return blocks;
}

}  // namespace

Block sheet_head(Kit& kit, const Titles& titles, const Sheet& sheet, const std::string& class_name,
                 Length width) {
  Blocks head{sheet_heading(kit, titles, sheet, width), name_lines(kit, sheet, class_name, width)};
  append(head, sheet_rules(kit, sheet, width), kit.em() * 1.1);
  return stacked(std::move(head));
}

}  // namespace bookgen
