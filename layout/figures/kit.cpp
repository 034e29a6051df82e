#include "layout/figures/kit.hpp"

#include <algorithm>
#include <cmath>

#include "engine/text/words.hpp"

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

void draw_piece(Frame& frame, const Text& whole, const ShapedLine::Piece& piece) {
  Text text = whole;
  text.line = piece.line;
  text.origin = whole.at(piece.left, -piece.rise);
  text.size = whole.size * piece.scale;
  frame.add(text);
  const auto rule_at = [&](double down) {
    frame.add(Stroke{Path().line(whole.at(piece.left, down), whole.at(piece.right, down)),
                     whole.size * piece.rule_weight, whole.role, whole.ink});
  };
  if (piece.underlined) rule_at(0.14);
  if (piece.struck) rule_at(-piece.rise - 0.29 * piece.scale);
}

}  // namespace

void TextBlock::draw(Frame& frame, Point corner, Align align) const {
  Length baseline = corner.y + first_baseline();
  for (const ShapedLine* line : lines) {
    const Align side = align == Align::left && line->right_to_left ? Align::right : align;
    const Text text =
        aligned(*line, style, {corner.x + width * (static_cast<int>(side) / 2.0), baseline}, side);
    if (line->pieces.empty()) frame.add(text);
    for (const ShapedLine::Piece& piece : line->pieces) draw_piece(frame, text, piece);
    for (const ShapedLine::Inlay& inlay : line->inlays) {
      const Rect area{text.origin.x + style.size * inlay.left, baseline - style.size * 0.85,
                      text.origin.x + style.size * inlay.right, baseline + style.size * 0.15};
      if (inlay.drawing != nullptr)
        (*inlay.drawing)(frame, area.centring({style.size * 0.94, style.size * 0.94}));
      if (!inlay.link.empty()) frame.links.push_back({area, 0, inlay.link});
    }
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
  const Length least = least_type(style.ink);
  const auto needed = [&](std::string_view some) {
    return width_of(style, some) + style.size * 0.1;
  };
  if (needed(words) > width) {
    if (style.size * (width / needed(words)) < least) style.tracking = 0;
    style.size = std::max(least, style.size * std::min(1.0, width / needed(words)));
  }
  return text(
      style,
      shortened(words, [&](const std::string& some) { return needed(some) <= width + hair; }),
      anchor, align);
}

TextBlock Kit::paragraph(const TextStyle& style, const RichText& words, Length width) {
  constexpr double overhang = 0.15;
  TextBlock block{
      style,
      line_breaker_.lines(words, {style.face, width / style.size - overhang, style.tracking,
                                  least_type(style.ink) / style.size, minimums.line / style.size}),
      width};
  if (block.lines.size() > 1 && has_joined_script(words_in(words))) {
    constexpr double gap = 0.1;
    block.style.least_leading =
        std::ranges::max(block.lines, {}, &ShapedLine::ink_bottom)->ink_bottom -
        std::ranges::min(block.lines, {}, &ShapedLine::ink_top)->ink_top + gap;
  }
  return block;
}

TextBlock Kit::balanced(TextStyle style, std::string_view words, Length width, int most_lines) {
  Length longest_word;
  const std::string one_line = replace_all(replace_all(std::string(words), "\n", " "), "-", "- ");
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

std::string shortened(std::string_view words, const std::function<bool(const std::string&)>& fit) {
  if (fit(std::string(words))) return std::string(words);
  const auto cut_at = [&](std::size_t end) {
    return std::string(trimmed(words.substr(0, end))) + "…";
  };
  std::vector<std::size_t> word_ends;
  std::vector<std::size_t> letter_ends;
  for (std::size_t at = 1; at < words.size(); ++at) {
    if (words[at] == ' ') word_ends.push_back(at);
    if ((static_cast<unsigned char>(words[at]) & 0xC0U) != 0x80U) letter_ends.push_back(at);
  }
  for (const std::vector<std::size_t>& ends : {word_ends, letter_ends}) {
    const auto too_long = std::partition_point(ends.begin(), ends.end(),
                                               [&](std::size_t end) { return fit(cut_at(end)); });
    if (too_long != ends.begin()) return cut_at(too_long[-1]);
  }
  return cut_at(0);
}

}  // namespace bookgen
