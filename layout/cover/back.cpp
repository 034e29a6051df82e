// The back and the spine, which all designs share.
#include <algorithm>

#include <fmt/format.h>

#include "layout/cover/panel.hpp"
#include "layout/figures/band_marks.hpp"
#include "layout/parts/furniture.hpp"

namespace bookgen {
namespace {

Blocks band_counts(Panel& panel, const TextStyle& style) {
  Blocks rows;
  for (const Band band : all_bands) {
    const auto count = static_cast<int>(std::ranges::count(
        panel.records, band, [](const Record& record) { return record.graded.grade.band; }));
    if (count == 0) continue;
    const std::string words =
        panel.level_of(band) + " · " + panel.kit.phrases("cover.count", {{"count", count}});
    rows.push_back({style.leading() * 1.15,
                    [&kit = panel.kit, style, band, words](Frame& frame, Point corner) {
                      corner.y += style.size;
                      draw_band_marks(frame, kit, band, style, corner);
                      frame.add(kit.text(style, words,
                                         corner + Point{band_marks_width(style) + style.size, {}}));
                    }});
  }
  return rows;
}

Block blurb(Panel& panel, Size room, int step) {
  Kit& kit = panel.kit;
  const Prose usual{{.text = plain(kit.phrases("imprint.checked_with_search"))}};
  Blocks blocks = panel.lettering(Face::display, panel.unit(0.06 + 0.015 * step), panel.names.title,
                                  {room.width, panel.unit(0.14 + 0.03 * step)}, Align::left);
  append(blocks,
         prose_blocks(kit, panel.design.back_text.empty() ? usual : panel.design.back_text,
                      {room.width, room.height / 2}, step, Panel::ink_on(panel.design.colour)),
         panel.unit(0.04));
  append(blocks, band_counts(panel, kit.style(Face::bold, std::min(step, 1))), panel.unit(0.05));
  return stacked(std::move(blocks));
}

}  // namespace

void draw_back(Panel& panel, const Rect& barcode) {
  const Rect& safe = panel.safe;
  const Ink ink = Panel::ink_on(panel.design.colour);
  const Size room{safe.width(), barcode.top - panel.kit.em() - safe.top};
  // At reading size, while that leaves room for the samples.
  const Length sample = room.width * 0.48;
  int step = panel.unit(1) > 400_pt ? 2 : 1;
  while (step > 0 && blurb(panel, room, step).height > room.height - sample * 0.7) --step;
  const Block words = blurb(panel, room, step);
  if (words.height > room.height)
    throw Refusal(worded("the back text is {:.0f} mm too long for the cover",
                         (words.height - room.height).mm()),
                  "shorten it; the barcode's area must stay clear");
  const Length gap = panel.unit(0.06);
  const Length spare = room.height - words.height - gap * 1.4;
  Length side = std::min(sample, spare);
  std::size_t count = side < sample * 0.55 ? 0 : side < room.width * 0.31 ? 3 : 2;
  if (count > 0 && !panel.fits(showpiece(panel.records), side)) {
    side = std::min(room.width, spare);
    count = 1;
  }
  const Length top = safe.top + std::max(Length{}, room.height - words.height - gap - side) * 0.35;
  panel.place(words, {safe.left, top}, ink);
  panel.mounted_row(panel.samples(count, side),
                    Rect::at({safe.left, top + words.height + gap}, {room.width, side}), side);
  const Length foot = std::min(barcode.bottom, safe.bottom);
  if (barcode.left - safe.left > panel.unit(0.4))
    panel.maker({safe.left, foot - panel.unit(0.09), barcode.left - panel.unit(0.04), foot}, ink,
                Align::left);
}

// Each part starts at a fixed share of the height, so that a series lines up whatever its titles.
bool draw_spine(Panel& panel) {
  Kit& kit = panel.kit;
  const Rect& safe = panel.safe;
  const Length length = safe.height();
  // Some scripts reach far above and below the line.
  const ShapedLine& title =
      *kit.text({Face::display, 10_pt, Role::heading}, panel.names.title, {}, Align::left).line;
  const double depth = std::max(1.1, std::abs(title.ink_bottom - title.ink_top) * 1.02);
  const Length size = std::min(safe.width() / depth, length * 0.04);
  if (size < std::max(kit.minimums.type, kit.minimums.reversed_type)) return false;
  const auto turned = [&](const TextStyle& style, const std::string& words, double from, double to,
                          Align align) {
    Text text = kit.fitted_text(style, words, length * (to - from), {});
    text.turn = Text::Turn::quarter;
    text.origin = {safe.centre().x + text.size * (text.line->ink_top + text.line->ink_bottom) / 2,
                   safe.top + length * from +
                       (length * (to - from) - text.width()) * (static_cast<int>(align) / 2.0)};
    text.confine = Rect{safe.left, panel.sheet.top, safe.right, panel.sheet.bottom};
    panel.frame.add(text);
  };
  const bool has_issue = !panel.names.issue.empty();
  if (has_issue) {
    panel.fill_across(safe.top, safe.top + length * 0.1, panel.contrast());
    const TextStyle style{Face::display, size, Role::heading, Panel::ink_on(panel.contrast())};
    if (kit.width_of(style, panel.names.issue) <= safe.width()) {
      panel.frame.add(kit.text(style, panel.names.issue,
                               {safe.centre().x, safe.top + length * 0.05 + style.cap_height() / 2},
                               Align::centre));
    } else {
      turned(style, panel.names.issue, 0.005, 0.095, Align::centre);
    }
  }
  TextStyle author = label_style(kit, 0);
  author.size = std::max(kit.minimums.type, size * 0.62);
  author.ink = Panel::ink_on(panel.design.colour);
  const std::string name = kit.phrases.upper_case(panel.names.author);
  const double share = kit.width_of(author, name) / length + 0.005;
  const bool with_author = !name.empty() && share < 0.35;
  turned({Face::display, size, Role::heading, author.ink}, panel.names.title, has_issue ? 0.13 : 0,
         with_author ? 0.96 - share : 1, Align::left);
  if (with_author) turned(author, name, 1 - share, 1, Align::right);
  return true;
}

}  // namespace bookgen
