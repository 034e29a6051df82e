#include "layout/worksheet/sheet_head.hpp"

#include "layout/elements/picture.hpp"
#include "layout/parts/furniture.hpp"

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

// Name, class and date share a line while each has room, and otherwise take two or three.
Block name_lines(Kit& kit, const std::string& pupil, const std::string& class_name, Length width) {
  struct Blank {
    std::string label;
    std::string filled;
    Length width;
    Point at = {};
  };
  const Length line = kit.em() * 2.4;
  const Length gap = kit.em() * 1.2;
  const auto blank = [&](const char* key, const std::string& filled) {
    const std::string label = kit.phrases(key);
    return Blank{label, filled,
                 kit.width_of(kit.style(Face::text, 0), label) + kit.em() +
                     std::max(kit.em() * 4, kit.width_of(kit.style(Face::bold, 0), filled))};
  };
  Blank name = blank("worksheet.name", pupil);
  Blank form = blank("worksheet.class", class_name);
  Blank date = blank("worksheet.date", "");

  const Length beside_name = width / 2 - gap;
  const Length quarter = (beside_name - gap) / 2;
  const bool one_line = width >= kit.em() * 38 && name.width <= width / 2 &&
                        std::max(form.width, date.width) <= quarter + kit.em() / 2;
  name.width = one_line ? width / 2 : width;
  form.at = one_line ? Point{name.width + gap, {}} : Point{{}, line};
  const Length shared = width - form.at.x - gap;
  if (one_line || form.width + date.width <= shared) {
    form.width = std::clamp(shared / 2, one_line ? quarter : form.width,
                            one_line ? quarter : shared - date.width);
    date.at = form.at + Point{form.width + gap, {}};
    date.width = shared - form.width;
  } else {
    date.at = {{}, line * 2};
    form.width = date.width = width;
  }
  const auto draw = [=, &kit](Frame& frame, Point corner) {
    for (const Blank& each : {name, form, date})
      draw_blank(frame, kit, each.label, each.filled, corner + each.at + Point{{}, line * 0.8},
                 each.width);
  };
  return {date.at.y + line, draw, kit.em() * 0.4};
}

Block sheet_heading(Kit& kit, const WorksheetDesign& design, const Sheet& sheet, Length width) {
  const Titles& titles = design.titles;
  const TextStyle code_style = label_style(kit, 0);
  const TextStyle week_style = kit.style(Face::subtitle, 1, Role::heading);
  const Length padding = kit.em() * 1.4;
  const Size tag{sheet.code.empty() ? Length{} : kit.width_of(code_style, sheet.code) + padding,
                 kit.em() * 1.9};
  // The title breaks alike on every sheet, whatever its code.
  const Length widest_tag =
      sheet.code.empty() ? Length{} : kit.width_of(code_style, "WWWW") + padding + kit.em() / 2;
  const Length week = design.week.empty()
                          ? Length{}
                          : std::min(kit.width_of(week_style, design.week) + kit.em(), width / 4);
  const Length room = width - widest_tag - week;
  Blocks lines = text_blocks(kit.balanced(
      kit.style(Face::display, design.two_up ? 2 : 4, Role::heading), titles.title, room, 2));
  const Length middle = std::max(lines[0].height / 2, tag.height / 2);
  if (!titles.subtitle.empty())
    append(lines, text_blocks(kit.paragraph(kit.style(Face::subtitle, design.two_up ? 0 : 1),
                                            plain(titles.subtitle), room)));
  if (room == width) return stacked(std::move(lines));
  const auto draw_marks = [=, &kit, &sheet, &design](Frame& frame, Point top_right) {
    const Rect box = Rect::at(top_right + Point{-tag.width, middle - tag.height / 2}, tag);
    if (!design.week.empty())
      frame.add(kit.fitted_text(week_style, design.week, week - kit.em() / 2,
                                {box.left - (sheet.code.empty() ? Length{} : kit.em() * 0.8),
                                 box.centre().y + week_style.cap_height() / 2},
                                Align::right));
    if (sheet.code.empty()) return;
    frame.add(Stroke{
        Path().rectangle(box.inset(kit.rule_width()), kit.theme.corner_radius > 0
                                                          ? box.height() / 2 - kit.rule_width()
                                                          : Length{}),
        kit.rule_width()});
    frame.add(kit.text(code_style, sheet.code,
                       box.centre() + Point{{}, code_style.cap_height() / 2}, Align::centre));
  };
  return side_by_side(stacked(std::move(lines)), {middle + tag.height / 2, draw_marks}, width);
}

}  // namespace

Block sheet_head(Kit& kit, const WorksheetDesign& design, const Sheet& sheet,
                 const std::string& pupil, Length width) {
  const Titles& titles = design.titles;
  const Length logo =
      titles.logo ? logo_size(*titles.logo, kit.em() * 3.6, width / 4).width : Length{};
  const Length indent = titles.logo ? logo + kit.em() : Length{};
  Block heading = sheet_heading(kit, design, sheet, width - indent);
  if (titles.logo)
    heading = side_by_side(logo_block(kit, titles.logo, logo, kit.em() * 3.6, Align::left),
                           std::move(heading), indent);
  Blocks head{heading, name_lines(kit, pupil, design.class_name, width)};
  if (design.two_up) head.back().gap_before = -kit.em() * 0.3;
  return stacked(std::move(head));
}

}  // namespace bookgen
