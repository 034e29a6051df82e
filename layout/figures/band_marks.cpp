#include "layout/figures/band_marks.hpp"

namespace bookgen {
namespace {

constexpr int mark_count = static_cast<int>(all_bands.size());
constexpr double mark_pitch = 0.76;  // ems
constexpr double word_gap = 0.5;

}  // namespace

Length band_marks_width(const TextStyle& beside) {
  return beside.size * (mark_pitch * mark_count - 0.1);
}

void draw_band_marks(Frame& frame, const Kit& kit, Band band, const TextStyle& beside,
                     Point baseline_start) {
  const Length em = beside.size;
  const Length line = kit.rule_width(em * 0.06);
  Fill filled{{}, Role::ornament, beside.ink};
  Stroke outlines{{}, line, Role::ornament, beside.ink, kit.theme.marks == Theme::Marks::stars};
  for (int i = 0; i < mark_count; ++i) {
    const Point centre =
        baseline_start + Point{em * (0.33 + mark_pitch * i), -beside.cap_height() / 2};
    const auto add_mark = [&](Path& path) {
      switch (kit.theme.marks) {
        case Theme::Marks::dots:
          path.circle(centre, em * 0.29 - line / 2);
          break;
        case Theme::Marks::stars:
          path.star(centre, em * 0.345 - line / 2);
          break;
        case Theme::Marks::bars:
          path.rectangle(Rect{centre.x - em * 0.28, baseline_start.y - em * (0.34 + 0.11 * i),
                              centre.x + em * 0.28, baseline_start.y}
                             .inset(line / 2));
      }
    };
    add_mark(outlines.path);
    if (i <= static_cast<int>(band)) add_mark(filled.path);
  }
  frame.add(std::move(filled));
  frame.add(std::move(outlines));
}

std::string band_word(const Phrases& phrases, Band band) {
  return phrases(std::string("band.").append(name_of(band)));
}

std::string band_words(const Phrases& phrases, BandRange bands) {
  if (bands.size() == 1) return band_word(phrases, bands.lowest);
  return phrases("band.range", {{"from", band_word(phrases, bands.lowest)},
                                {"to", band_word(phrases, bands.highest)}});
}

Length band_label_width(Kit& kit, Band band, const TextStyle& style) {
  return kit.width_of(style, band_word(kit.phrases, band)) + style.size * word_gap +
         band_marks_width(style);
}

void draw_band_label(Frame& frame, Kit& kit, Band band, const TextStyle& style,
                     Point baseline_end) {
  const Point marks = baseline_end - Point{band_marks_width(style), {}};
  frame.add(kit.text(style, band_word(kit.phrases, band), marks - Point{style.size * word_gap, {}},
                     Align::right));
  draw_band_marks(frame, kit, band, style, marks);
}

}  // namespace bookgen
