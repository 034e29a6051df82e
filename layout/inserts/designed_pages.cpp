#include <cmath>
#include <numbers>

#include "layout/elements/picture.hpp"
#include "layout/figures/shapes.hpp"
#include "layout/inserts/own_pages.hpp"
#include "layout/parts/display_type.hpp"
#include "layout/parts/furniture.hpp"

namespace bookgen {
namespace {

// A line to write on, with what is known above it and a label under it.
Block line_to_sign(Kit& kit, Length width, Length depth, const std::string& filled,
                   const std::string& label) {
  const TextStyle small = kit.style(Face::text, -1, Role::caption);
  return {
      depth + (label.empty() ? Length{} : small.leading()), [=, &kit](Frame& frame, Point corner) {
        const Point middle = corner + Point{width / 2, depth};
        frame.add(Stroke{Path().line(corner + Point{{}, depth}, corner + Point{width, depth}),
                         kit.rule_width(0.8_pt), Role::caption});
        if (!filled.empty())
          frame.add(kit.fitted_text({Face::bold, std::max(kit.minimums.type, depth * 0.42)}, filled,
                                    width, middle - Point{{}, depth * 0.16}, Align::centre));
        if (!label.empty())
          frame.add(kit.fitted_text(small, label, width, middle + Point{{}, small.size * 1.15},
                                    Align::centre));
      }};
}

void draw_border(Frame& frame, const Kit& kit, const Rect& area, Length depth) {
  const Length radius = kit.theme.corner_radius > 0 ? depth : Length{};
  const Length heavy = kit.rule_width(depth * 0.16);
  frame.add(Stroke{Path().rectangle(area.inset(heavy / 2), radius), heavy});
  if (!kit.theme.confetti)
    return frame.add(
        Stroke{Path().rectangle(area.inset(depth * 0.4), radius * 0.65), kit.rule_width()});
  const Rect inner = area.inset(depth * 0.8);
  draw_confetti(frame, kit, {inner.left, inner.top, inner.right, inner.top + depth});
  draw_confetti(frame, kit, {inner.left, inner.bottom - depth, inner.right, inner.bottom}, 3);
}

// A star on a disc with a toothed rim.
Block rosette(const Kit& kit, Length width, Length side) {
  return {side, [=, &kit](Frame& frame, Point corner) {
            const Point centre = corner + Point{width / 2, side / 2};
            constexpr int teeth = 24;
            std::vector<Point> rim;
            for (int i = 0; i < teeth * 2; ++i) {
              const double angle = std::numbers::pi * i / teeth;
              rim.push_back(centre + Point{side * std::sin(angle), side * std::cos(angle)} *
                                         (i % 2 == 0 ? 0.5 : 0.44));
            }
            frame.add(Fill{Path().polygon(rim)});
            frame.add(Fill{Path().circle(centre, side * 0.36), Role::ornament, Ink::paper()});
            frame.add(Fill{Path().star(centre, side * 0.3), Role::ornament,
                           kit.theme.confetti && kit.look.in_colour ? shape_colour(3) : Ink{}});
          }};
}

// What `compose` gives for a width and a unit of size, centred within a border that fills the page.
Element framed(Kit& kit, std::function<Blocks(Length width, Length unit)> compose) {
  return Element([&kit, inside = std::move(compose)](const Regions& regions) {
    const Rect area = Rect::at({}, regions.whole_page());
    const Length unit = std::min(area.width(), area.height() * 0.7);
    const Length depth = unit * 0.045;
    const Rect inner = area.inset(depth * 2.4);
    const Block all = stacked(inside(inner.width(), unit));
    if (all.height > inner.height())
      throw Refusal("the words of this page do not fit inside its border",
                    "shorten the title, or use a larger page");
    return Blocks{{area.height(), [=, &kit](Frame& frame, Point corner) {
                     draw_border(frame, kit, Rect::at(corner, area.size()), depth);
                     all.draw(frame, corner + inner.corner() +
                                         Point{{}, (inner.height() - all.height) * 0.46});
                   }}};
  });
}

void add_centred(Blocks& blocks, Kit& kit, TextStyle style, const std::string& words, Length width,
                 Length gap) {
  if (style.face != Face::display) style.role = Role::text;
  add_display_text(blocks, kit, style, words, width, 2, gap, Align::centre);
}

void add_logo(Blocks& blocks, const Kit& kit, const Titles& titles, Length width, Length unit) {
  if (titles.logo)
    append(blocks, {logo_block(kit, titles.logo, width, unit * 0.11, Align::centre)}, unit * 0.06);
}

Block tracker_row(Kit& kit, std::size_t first, std::size_t count, Length pitch) {
  return {pitch, [=, &kit](Frame& frame, Point corner) {
            const bool stars = kit.theme.marks == Theme::Marks::stars;
            const TextStyle style{Face::bold,
                                  std::max(kit.minimums.type, pitch * (stars ? 0.2 : 0.16)),
                                  Role::caption};
            Stroke marks{{}, kit.rule_width(pitch * 0.018), Role::ornament, {}, stars};
            for (std::size_t i = 0; i < count; ++i, corner.x += pitch) {
              const Rect box = Rect::at(corner, {pitch, pitch}).inset(pitch * 0.06);
              const std::string number = std::to_string(first + i + 1);
              if (stars) {
                const Point centre = box.centre() + Point{{}, pitch * 0.04};
                marks.path.star(centre, pitch * 0.47);
                frame.add(kit.text(style, number, centre + Point{{}, style.cap_height() / 2},
                                   Align::centre));
              } else {
                marks.path.rectangle(box);
                frame.add(kit.text(style, number,
                                   box.corner() + Point{style.size * 0.35, style.size * 1.1}));
              }
            }
            frame.add(std::move(marks));
          }};
}

}  // namespace

Element belongs_to_page(Kit& kit, const Occasion& occasion, const std::string& title) {
  return framed(kit, [&kit, occasion, title](Length width, Length unit) {
    Blocks blocks;
    add_centred(blocks, kit, sized(kit, Face::subtitle, unit * 0.05), occasion.design.titles.title,
                width, {});
    blocks.push_back(flourish(kit, width, Align::centre));
    add_centred(blocks, kit, sized(kit, Face::display, unit * 0.115), title, width, unit * 0.08);
    append(blocks, {line_to_sign(kit, width, unit * 0.2, occasion.reader, "")}, unit * 0.04);
    add_logo(blocks, kit, occasion.design.titles, width, unit * 1.5);
    return blocks;
  });
}

Element certificate_page(Kit& kit, const Occasion& occasion, const std::string& title) {
  return framed(kit, [&kit, occasion, title](Length width, Length unit) {
    const Phrases& say = kit.phrases;
    const TextStyle words = sized(kit, Face::subtitle, unit * 0.042);
    Blocks blocks{rosette(kit, width, unit * 0.22)};
    add_centred(blocks, kit, sized(kit, Face::display, unit * 0.11), title, width, unit * 0.03);
    add_centred(blocks, kit, words, say("own.awarded_to"), width, unit * 0.03);
    blocks.push_back(line_to_sign(kit, width, unit * 0.12, occasion.reader, ""));
    add_centred(blocks, kit, words,
                say("own.for_solving", {{"count", static_cast<int>(occasion.records.size())}}),
                width, unit * 0.03);
    add_centred(blocks, kit, sized(kit, Face::display, unit * 0.058), occasion.design.titles.title,
                width, unit * 0.01);
    const Length half = width * 0.44;
    append(blocks,
           {side_by_side(line_to_sign(kit, half, unit * 0.1, "", say("worksheet.date")),
                         line_to_sign(kit, half, unit * 0.1, "", say("own.signed")), width - half)},
           unit * 0.02);
    add_logo(blocks, kit, occasion.design.titles, width, unit * 0.8);
    return blocks;
  });
}

Element tracker(Kit& kit, std::size_t puzzles) {
  return Element([&kit, puzzles](const Regions& regions) {
    Blocks blocks =
        text_blocks(kit.paragraph(kit.style(Face::subtitle, 0),
                                  plain(kit.phrases("own.tracker_lead")), regions.width),
                    display_align(kit));
    const Length room = regions.first - height_of(blocks) - kit.em();
    // As few to a row as get them all on one page, while each still holds its number.
    const Length least = kit.minimums.type * 4.2;
    std::size_t columns = 3;
    const auto pitch = [&](std::size_t across) {
      return regions.width / static_cast<double>(across);
    };
    const auto rows = [&] { return (puzzles + columns - 1) / columns; };
    while (pitch(columns) * static_cast<double>(rows()) > room && pitch(columns + 1) >= least)
      ++columns;
    for (std::size_t first = 0; first < puzzles; first += columns)
      append(blocks, {tracker_row(kit, first, std::min(columns, puzzles - first), pitch(columns))},
             first == 0 ? kit.em() : Length{});
    return blocks;
  });
}

}  // namespace bookgen
