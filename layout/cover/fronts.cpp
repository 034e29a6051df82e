// The designs of a front. Each keeps its parts in fixed zones, so that volumes match on a shelf.
#include <algorithm>
#include <cmath>

#include "engine/puzzle/family.hpp"
#include "layout/cover/panel.hpp"
#include "layout/elements/card.hpp"
#include "layout/figures/shapes.hpp"

namespace bookgen {
namespace {

using Plaque = Panel::Plaque;

// Between two shares of the height.
Rect zone_of(const Panel& panel, double from, double to) {
  const Rect& safe = panel.safe;
  return {safe.left, safe.top + safe.height() * from, safe.right, safe.top + safe.height() * to};
}

// A puzzle in a mount, under a centred title.
void framed(Panel& panel) {
  const Ink ink = Panel::ink_on(panel.design.colour);
  const Rect head = zone_of(panel, 0, 0.27);
  Rect space = zone_of(panel, 0.305, 0.79);
  panel.ground(panel.design.colour);
  if (panel.design.image) {
    for (const Rect& plate : {head, zone_of(panel, 0.81, 1)})
      panel.fill(plate.inset(-panel.unit(0.03)), panel.design.colour);
  }
  panel.titles(head, ink, Align::centre);
  panel.badge({space.centre().x, space.top + panel.unit(0.01)}, Align::centre);
  if (!panel.design.badge.empty()) space.top += panel.unit(0.085);
  const Rect art = panel.design.image ? space : panel.mounted(panel.shown(), space);
  const Length side = panel.unit(0.25);
  panel.volume({std::min(panel.safe.right - side / 2,
                         std::max(art.right, space.centre().x + side) + side * 0.2),
                std::max(art.top, space.top) + side * 0.3},
               side, Plaque::disc);
  panel.offer(zone_of(panel, 0.81, 0.93), ink, Align::centre);
  panel.maker(zone_of(panel, 0.94, 1), ink, Align::centre);
}

// A puzzle so large that it runs off the side, and under a band of colour at the foot.
void draw_detail(Panel& panel, Length top, Length foot) {
  const Grid board = panel.shown().graded.puzzle.grid();
  const Length mount = panel.unit(0.025);
  const Point corner{panel.safe.left + mount, top + mount};
  const Length height = foot - corner.y;
  const Length least = std::max((panel.sheet.right - corner.x) / board.width() * 1.03,
                                panel.unit(0.1) * std::min(1.0, like_size_weight(board)));
  const double whole_rows = std::clamp(std::floor(height / least), 1.0, board.height());
  const Length cell = std::max(least, height / whole_rows);
  panel.fill({panel.safe.left, top, panel.sheet.right, foot}, Ink::paper());
  panel.art(panel.shown(), Rect::at(corner, {cell * board.width(), cell * board.height()}));
}

// Part of a puzzle between two bands of lettering.
void banded(Panel& panel) {
  const Ink colour = panel.design.colour;
  const Ink ink = Panel::ink_on(colour);
  const Rect head = zone_of(panel, 0, panel.design.image ? 0.21 : 0.29);
  const Length top = head.bottom + panel.unit(0.065);
  const Length foot = zone_of(panel, 0, 0.8).bottom;
  panel.ground(colour);
  if (!panel.design.image) draw_detail(panel, top, foot);
  panel.fill_across(panel.sheet.top, top, colour);
  panel.fill_across(foot, panel.sheet.bottom, colour);
  const Length side = panel.unit(0.25);
  panel.titles(head, ink, Align::left);
  panel.volume({panel.safe.right - side / 2, top + side * 0.36}, side, Plaque::square);
  panel.badge({panel.safe.left, top - panel.unit(0.015)}, Align::left);
  panel.offer(zone_of(panel, 0.815, 0.935), ink, Align::left);
  panel.maker(zone_of(panel, 0.945, 1), ink, Align::left);
}

// On white, the volume's number as high as a quarter of the page, over a pair of puzzles.
void numeral(Panel& panel) {
  const Ink colour = panel.design.colour;
  const Rect window = picture_window(panel);
  const Length middle = window.top;
  const Rect foot = zone_of(panel, 0.945, 1);
  panel.ground(colour);
  panel.fill_across(panel.sheet.top, middle, Ink::paper());
  const std::string number =
      panel.names.issue.empty() ? std::to_string(panel.records.size()) : panel.names.issue;
  const Rect head = zone_of(panel, 0, 0.23);
  const TextStyle style{Face::display, head.height() / 0.76, Role::heading, panel.on_white()};
  panel.frame.add(panel.kit.fitted_text(style, number,
                                        head.width() * (panel.design.badge.empty() ? 1 : 0.36),
                                        {head.left, head.bottom - head.height() * 0.06}));
  panel.badge({head.right, head.top + panel.unit(0.05)}, Align::right);
  panel.titles(zone_of(panel, 0.25, 0.465), {}, Align::left);
  panel.offer(zone_of(panel, 0.47, 0.57), panel.on_white(), Align::left);
  const Rect row = zone_of(panel, 0.615, 0.925);
  const Length side = std::min(row.height(), row.width() * 0.48);
  if (!panel.design.image && panel.fits(panel.shown(), side)) {
    std::vector<const Record*> pair = panel.samples(2, side);
    if (pair.empty()) pair = {&panel.shown()};
    if (std::ranges::count(pair, &panel.shown()) == 0) pair[0] = &panel.shown();
    panel.mounted_row(pair, row, side);
  } else if (!panel.design.image) {
    draw_detail(panel, row.top, window.bottom);
  }
  panel.fill_across(window.bottom, panel.sheet.bottom, colour);
  panel.maker(foot, Panel::ink_on(colour), Align::left);
}

// Large cells with the puzzle's letters or the digits of its answer, but for those that would be
// half hidden.
void draw_wall(Panel& panel, std::initializer_list<Rect> hidden) {
  constexpr int columns = 6;
  const Ink colour = panel.design.colour;
  const Record& shown = panel.shown();
  const Length cell = panel.sheet.width() / columns;
  const TextStyle style{Face::display, cell * 0.6, Role::background, Panel::ink_on(colour)};
  const Symbols* symbols = panel.kit.look.symbols_for(shown);
  const Figure figure = shown.graded.family().figure(
      shown.graded.puzzle, shown.posting.is_held_back ? AnswerView() : shown.graded.answer);
  std::size_t next = 0;
  for (int row = 0; panel.sheet.top + cell * row < panel.sheet.bottom; ++row) {
    for (int column = 1 - row % 2; column < columns; column += 2) {
      const Rect square =
          Rect::at(panel.sheet.corner() + Point{cell * column, cell * row}, {cell, cell});
      const Rect mark = square.inset(cell * 0.25);
      panel.fill(square, colour.screened(0.72));
      const Digit digit = figure.filled.empty() ? 0 : figure.filled[next % figure.filled.size()];
      const std::string_view letter =
          figure.letters.empty() ? "" : figure.letters[next % figure.letters.size()].text;
      ++next;
      if ((digit == 0 && letter.empty()) ||
          std::ranges::any_of(hidden, [&](const Rect& each) { return mark.overlaps(each); }))
        continue;
      if (has_drawings(symbols)) {
        const std::size_t first = panel.frame.items.size();
        symbols->bright[digit - 1](panel.frame, mark);
        panel.as_picture(first);
      } else {
        panel.frame.add(panel.kit.text(style, digit == 0 ? letter : label_of(symbols, digit),
                                       square.centre() + Point{{}, style.cap_height() / 2},
                                       Align::centre));
      }
    }
  }
}

// A white label on a wall of cells.
void patterned(Panel& panel) {
  const double end = panel.design.image ? 0.52 : 0.82;
  const Rect label = zone_of(panel, panel.design.image ? 0.09 : 0.18, end);
  const Length side = panel.unit(0.25);
  const Point top{label.centre().x, label.top};
  const Point bottom{label.centre().x, label.bottom + panel.unit(0.02)};
  panel.ground(panel.design.colour);
  if (!panel.design.image) {
    const Rect disc = Rect::at(top, {}).inset(panel.names.issue.empty() ? Length{} : -side / 2);
    draw_wall(panel,
              {label, disc, panel.design.badge.empty() ? label : label.inset(-panel.unit(0.065))});
  }
  panel.fill(label, Ink::paper(), panel.unit(panel.kit.theme.corner_radius / 4));
  const Rect inside = label.inset(panel.unit(0.05));
  const Length first = panel.names.issue.empty() ? inside.top : label.top + side * 0.55;
  const Length second = inside.bottom - panel.unit(0.25);
  const Length third = inside.bottom - panel.unit(0.08);
  panel.titles({inside.left, first, inside.right, second - panel.unit(0.025)}, panel.on_white(),
               Align::centre);
  panel.offer({inside.left, second, inside.right, third}, {}, Align::centre);
  panel.maker({inside.left, third, inside.right, inside.bottom}, {}, Align::centre);
  panel.volume(top, side, Plaque::disc);
  panel.badge(bottom, Align::centre);
}

// Lettering at the head and the foot, with nothing under it.
void on_the_picture(Panel& panel) {
  const Ink ink = Panel::ink_on(panel.design.colour);
  const Rect foot = zone_of(panel, 0.83, 0.935);
  const Length side = panel.unit(0.22);
  panel.titles(zone_of(panel, 0, 0.2), ink, Align::centre);
  panel.volume({foot.right - side / 2, foot.top - side * 0.6}, side, Plaque::disc);
  panel.badge({foot.left, foot.top - panel.unit(0.07)}, Align::left);
  panel.offer(foot, ink, Align::centre);
  panel.maker(zone_of(panel, 0.945, 1), ink, Align::centre);
}

// Down both sides of the zone, leaving the top of the right one to the volume's star.
void draw_tumbling_shapes(Panel& panel, const Rect& zone) {
  for (int i = panel.names.issue.empty() ? 0 : 1; i < 6; ++i) {
    const Length side = panel.unit(i % 4 == 1 ? 0.165 : 0.125);
    const int rank = i / 2;
    const Point centre{i % 2 == 1 ? zone.left + panel.unit(0.035) : zone.right - panel.unit(0.035),
                       zone.top + zone.height() * (0.1 + 0.3 * rank + 0.1 * (1 - i % 2))};
    panel.frame.add(Fill{shape_path(i, Rect::at(centre, {}).inset(-side / 2)), Role::background,
                         shape_colour(i)});
  }
}

// A title on a cloud, and large shapes tumbling round a puzzle on a hill.
void for_children(Panel& panel) {
  const Ink colour = panel.design.colour;
  const Ink ink = Panel::ink_on(colour);
  panel.ground(panel.pale(0.45));
  const Length bump = panel.sheet.width() / 10;
  const Length hill = zone_of(panel, 0, 0.79).bottom;
  panel.fill_across(hill, panel.sheet.bottom, colour);
  Fill bumps{{}, Role::background, colour};
  for (int i = 0; i < 5; ++i)
    bumps.path.circle({panel.sheet.left + bump * (2 * i + 1), hill}, bump);
  panel.frame.add(std::move(bumps));
  const Rect cloud = zone_of(panel, 0, 0.28);
  panel.fill(cloud, Ink::paper(), cloud.height() * 0.3);
  panel.titles({cloud.left + panel.unit(0.05), cloud.top + panel.unit(0.02),
                cloud.right - panel.unit(0.05), cloud.bottom - panel.unit(0.025)},
               panel.on_white(), Align::centre);
  Rect middle = zone_of(panel, 0.315, 0.79);
  panel.badge({middle.centre().x, middle.bottom - panel.unit(0.02)}, Align::centre);
  if (!panel.design.badge.empty()) middle.bottom -= panel.unit(0.08);
  if (!panel.design.image) {
    draw_tumbling_shapes(panel, middle);
    panel.mounted(panel.shown(), {middle.left + panel.unit(0.13), middle.top,
                                  middle.right - panel.unit(0.13), middle.bottom});
  }
  panel.volume({middle.right - panel.unit(0.175), middle.top + panel.unit(0.12)}, panel.unit(0.25),
               Plaque::star);
  panel.offer(zone_of(panel, 0.815, 0.93), ink, Align::centre);
  panel.maker(zone_of(panel, 0.94, 1), ink, Align::centre);
}

}  // namespace

Rect picture_window(const Panel& panel) {
  if (panel.design.style != CoverDesign::Style::numeral) return panel.sheet;
  const Rect zone = zone_of(panel, 0.585, 0.928);
  return {panel.sheet.left, zone.top, panel.sheet.right, zone.bottom};
}

void draw_front(Panel& panel) {
  using Style = CoverDesign::Style;
  switch (panel.design.style) {
    case Style::framed:
      return framed(panel);
    case Style::band:
      return banded(panel);
    case Style::numeral:
      return numeral(panel);
    case Style::pattern:
      return patterned(panel);
    case Style::children:
      return for_children(panel);
    case Style::plain:
      return on_the_picture(panel);
    case Style::none:
      return;
  }
}

}  // namespace bookgen
