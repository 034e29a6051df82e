#include "layout/pages/furniture.hpp"

namespace bookgen {
namespace {

TextStyle title_style(const Kit& kit) {
  return kit.style(Face::display, 3, Role::heading);
}

void add_rule(Frame& frame, Length left, Length right, Length y, Length width) {
  if (left < right) frame.add(Stroke{Path().line({left, y}, {right, y}), width});
}

}  // namespace

TextStyle label_style(const Kit& kit, int step, Role role) {
  TextStyle style = kit.style(Face::bold, step, role);
  style.tracking = 90;
  return style;
}

Rect body_within(const Kit& kit, const Rect& type_area) {
  return {type_area.left, type_area.top + title_style(kit).size * 1.5 + std::min(kit.em(), 10_pt),
          type_area.right, type_area.bottom - kit.style(Face::bold, -1).size - 12_pt};
}

void draw_page_title(Frame& frame, Kit& kit, const Rect& type_area, const std::string& title) {
  TextStyle style = title_style(kit);
  const Rect band = Rect::at(type_area.corner(), {type_area.width(), style.size * 1.45});
  const Theme::Headings headings = kit.theme.headings;
  const Length width =
      band.width() - (headings == Theme::Headings::badge ? band.height() : Length{});
  const Length line = kit.rule_width();
  const Length text_height =
      band.height() - (headings == Theme::Headings::bar ? line * 5 : Length{});

  TextBlock text = kit.balanced(style, title, width, 1);
  if (text.style.size < style.size * 0.6) {
    style.size = std::max(kit.minimums.type, text_height / 2.4);
    text = kit.balanced(style, title, width, 2);
  }
  Length longest;
  for (const ShapedLine* each : text.lines)
    longest = std::max(longest, text.style.size * each->advance);
  const Point middle{band.centre().x, band.top + text_height / 2};
  const Length clear = longest / 2 + style.size * 0.6;
  if (headings == Theme::Headings::centred) {
    add_rule(frame, band.left, middle.x - clear, middle.y, line);
    add_rule(frame, middle.x + clear, band.right, middle.y, line);
  } else if (headings == Theme::Headings::bar) {
    add_rule(frame, band.left, band.right, band.bottom - line * 2, line * 4);
  } else {
    frame.add(Fill{Path().rectangle(band, band.height() / 2), Role::shading, kit.shade()});
  }
  text.draw(frame, middle - Point{width / 2, text.height() / 2},
            headings == Theme::Headings::bar ? Align::left : Align::centre);
}

void draw_running_head(Frame& frame, Kit& kit, const Rect& type_area, const std::string& words,
                       bool recto) {
  const Theme::Headings headings = kit.theme.headings;
  const bool capitals = headings != Theme::Headings::badge;
  TextStyle style = capitals ? label_style(kit, -2, Role::running_head)
                             : kit.style(Face::subtitle, 0, Role::running_head);
  if (headings == Theme::Headings::centred) style.face = Face::text;
  std::string line = capitals ? kit.phrases.upper_case(words) : words;
  if (kit.width_of(style, line) > type_area.width() - style.size) {
    line =
        kit.paragraph(style, plain(line), type_area.width() - style.size * 2).lines.front()->text +
        "…";
  }
  const Length band = title_style(kit).size * 1.45;
  const Length baseline = type_area.top + (band + style.cap_height()) / 2;
  if (headings == Theme::Headings::bar) {
    frame.add(kit.text(style, line, {recto ? type_area.right : type_area.left, baseline},
                       recto ? Align::right : Align::left));
    add_rule(frame, type_area.left, type_area.right, type_area.top + band - kit.rule_width() / 2,
             kit.rule_width());
  } else {
    frame.add(kit.text(style, line, {type_area.centre().x, baseline}, Align::centre));
  }
}

void draw_folio(Frame& frame, Kit& kit, const Rect& type_area, int page) {
  const bool recto = page % 2 == 1;
  const TextStyle style = kit.style(Face::bold, -1, Role::folio);
  // Old-style figures in a user's font dip below the baseline.
  const Length baseline = type_area.bottom - style.size * 0.25;
  frame.add(kit.text(style, std::to_string(page),
                     {recto ? type_area.right : type_area.left, baseline},
                     recto ? Align::right : Align::left));
}

}  // namespace bookgen
