#include "layout/figures/kit.hpp"

#include <cmath>

#include <fmt/core.h>

#include "engine/formats/words.hpp"
#include "engine/puzzle/refusal.hpp"

namespace bookgen {
namespace {

// The ink, not the advance, meets the edge: a j or an italic f would otherwise hang over it.
Text aligned(const ShapedLine& line, const TextStyle& style, Point anchor, Align align) {
  const double start = std::min(0.0, line.ink_left);
  const double end = std::max(line.advance, line.ink_right);
  anchor.x -= style.size * (align == Align::left    ? start
                            : align == Align::right ? end
                                                    : line.advance / 2);
  return {&line, anchor, style.size, style.role, style.ink};
}

}  // namespace

void TextBlock::draw(Frame& frame, Point corner, Align align) const {
  Length baseline = corner.y + first_baseline();
  for (const ShapedLine* line : lines) {
    const Align side = align == Align::left && line->right_to_left ? Align::right : align;
    frame.add(
        aligned(*line, style, {corner.x + width * (static_cast<int>(side) / 2.0), baseline}, side));
    baseline += style.leading();
  }
}

TextStyle Kit::style(Face face, int step, Role role) const {
  const Length base = std::max(theme.text_size, minimums.type);
  // Large text leaves less room for headings to grow in.
  const double ratio = step < 0 ? 1.14 : base >= 14_pt ? 1.14 : 1.25;
  const Length size =
      Length::from_points(std::round(base.points() * std::pow(ratio, step) * 4) / 4);
  return {face, std::max(size, minimums.type), role};
}

Text Kit::text(const TextStyle& style, std::string_view words, Point anchor, Align align) {
  return aligned(typesetter_.line(style.face, words, style.tracking), style, anchor, align);
}

Text Kit::fitted_text(TextStyle style, std::string_view words, Length width, Point anchor,
                      Align align) {
  const auto needed = [&] { return width_of(style, words) + style.size * 0.1; };
  if (needed() > width && style.size * (width / needed()) < minimums.type) style.tracking = 0;
  if (needed() > width) style.size = style.size * (width / needed());
  if (style.size < minimums.type - hair) {
    throw Refusal(fmt::format("\"{}\" does not fit its {:.0f} mm in {:g} pt type", words,
                              width.mm(), minimums.type.points()),
                  "shorten it, or use a wider page");
  }
  return text(style, words, anchor, align);
}

TextBlock Kit::paragraph(const TextStyle& style, const RichText& words, Length width) {
  constexpr double overhang = 0.15;
  return {style,
          typesetter_.lines(style.face, words, width / style.size - overhang, style.tracking),
          width};
}

TextBlock Kit::balanced(TextStyle style, std::string_view words, Length width, int most_lines) {
  Length longest_word;
  const std::string one_line = replace_all(std::string(words), "\n", " ");
  for (const std::string_view word : split(one_line, ' '))
    longest_word = std::max(longest_word, width_of(style, word) + style.size * 0.2);
  double longest_in_ems = longest_word / style.size;
  if (longest_word > width) style.size = std::max(minimums.type, width / longest_in_ems);
  TextBlock block = paragraph(style, plain(words), width);
  while (std::ssize(block.lines) > most_lines && style.size > minimums.type) {
    style.size = std::max(minimums.type, style.size * 0.92);
    block = paragraph(style, plain(words), width);
  }
  for (Length narrower = width * 0.94;
       block.lines.size() > 1 && narrower > style.size * longest_in_ems;
       narrower = narrower * 0.94) {
    const TextBlock trial = paragraph(style, plain(words), narrower);
    if (trial.lines.size() > block.lines.size()) break;
    block.lines = trial.lines;
  }
  return block;
}

}  // namespace bookgen
