#include "layout/text/line_breaker.hpp"

#include <algorithm>
#include <memory>
#include <tuple>

#include <pango/pango.h>

#include "engine/text/words.hpp"

namespace bookgen {
namespace {

// Pango adds up a paragraph's width in an int, which a long one overflows, and its time grows
// faster than the length. So it is given this many bytes at a time.
constexpr std::size_t batch_bytes = 4000;
constexpr std::string_view word_joiner = "\u2060";

// Spans that can be cut at any byte of their whole text.
class SpanCutter {
 public:
  explicit SpanCutter(const RichText& spans) : spans_(spans) {
    for (const Span& span : spans) {
      // A line must not break between a word and its raised number.
      if (span.position == Span::Position::raised || span.position == Span::Position::lowered)
        text_ += word_joiner;
      text_ += span.text;
      ends_.push_back(text_.size());
    }
  }

  std::size_t size() const { return text_.size(); }

  std::size_t end_of_batch(std::size_t start) const {
    std::size_t end = std::min(start + batch_bytes, size());
    while (end < size() && (static_cast<unsigned char>(text_[end]) & 0xC0U) == 0x80U) ++end;
    return end;
  }

  // A line's own text leaves out the character that ends its paragraph.
  std::size_t past_line_end(std::size_t at) const {
    for (const std::string_view end : {"\r\n", "\n", "\r", "\u2029"}) {
      if (at < size() && std::string_view(text_).substr(at).starts_with(end))
        return at + end.size();
    }
    return at;
  }

  RichText between(std::size_t start, std::size_t end) const {
    RichText part;
    for (auto i = static_cast<std::size_t>(std::ranges::upper_bound(ends_, start) - ends_.begin());
         i < ends_.size() && start < end; start = ends_[i++]) {
      const Span& span = spans_[i];
      part.push_back({text_.substr(start, std::min(end, ends_[i]) - start), span.bold, span.italic,
                      span.link, nullptr, span.underlined, span.struck, span.position, span.note});
    }
    return part;
  }

 private:
  const RichText& spans_;
  std::string text_;
  std::vector<std::size_t> ends_;
};

// Spans that are marked alike and run the same way.
struct MarkedGroup {
  RichText spans;
  // As Unicode counts it: odd levels run from right to left.
  int level = 0;
};

RichText as_printed(RichText line) {
  std::string& last = line.back().text;
  last.erase(last.find_last_not_of(' ') + 1);
  // A soft hyphen shows only where the line breaks at it.
  if (last.ends_with("\u00AD")) last.replace(last.size() - 2, 2, "-");
  for (Span& span : line) span.text = replace_all(std::move(span.text), word_joiner, "");
  return line;
}

// In the order of the text.
std::vector<MarkedGroup> marked_alike(const RichText& line, bool right_to_left) {
  const std::string words = words_in(line);
  PangoDirection direction = right_to_left ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR;
  const std::unique_ptr<guint8, decltype(&g_free)> levels(
      pango_log2vis_get_embedding_levels(words.c_str(), static_cast<int>(words.size()), &direction),
      g_free);
  const auto marks = [](const Span& span) {
    return std::tie(span.underlined, span.struck, span.position, span.note);
  };
  std::vector<MarkedGroup> groups;
  const guint8* level = levels.get();
  for (const Span& span : line) {
    for (const char* letter = span.text.c_str(); *letter != '\0'; ++level) {
      const bool starts_group = groups.empty() || groups.back().level != *level ||
                                marks(groups.back().spans.back()) != marks(span);
      if (starts_group) groups.push_back({{}, *level});
      if (starts_group || letter == span.text.c_str())
        groups.back().spans.emplace_back(span).text.clear();
      const char* next = g_utf8_find_next_char(letter, nullptr);
      groups.back().spans.back().text.append(letter, next);
      letter = next;
    }
  }
  return groups;
}

// Unicode's rule: from the highest level down, turn round each stretch that is at least so high.
std::vector<MarkedGroup> from_left_to_right(std::vector<MarkedGroup> groups) {
  int highest = 0;
  for (const MarkedGroup& group : groups) highest = std::max(highest, group.level);
  for (int level = highest; level > 0; --level) {
    const auto is_turned = [&](const MarkedGroup& group) { return group.level >= level; };
    for (auto first = groups.begin(), end = first; first != groups.end(); first = end) {
      first = std::find_if(first, groups.end(), is_turned);
      end = std::find_if_not(first, groups.end(), is_turned);
      std::reverse(first, end);
    }
  }
  return groups;
}

ShapedLine::Piece piece_for(const Span& span, const LineBreaker::Setting& setting) {
  using enum Span::Position;
  const double usual = span.position == normal ? 1 : span.position == small_capitals ? 0.8 : 0.68;
  const double scale = std::min(1.0, std::max(usual, setting.least_type));
  return {.rise = span.position == raised    ? std::max(0.25, 0.8 - 0.69 * scale)
                  : span.position == lowered ? -0.14
                                             : 0,
          .scale = scale,
          .underlined = span.underlined,
          .struck = span.struck,
          .rule_weight = std::max(0.055, setting.least_line),
          .note = span.note};
}

}  // namespace

std::vector<const ShapedLine*> LineBreaker::lines(const RichText& text, const Setting& setting) {
  std::size_t bytes = 0;
  for (const Span& span : text) bytes += span.text.size();
  // Only our own short sentences have drawings.
  if ((bytes <= batch_bytes && std::ranges::none_of(text, &Span::is_marked)) ||
      std::ranges::any_of(text, [](const Span& span) { return span.drawing != nullptr; }))
    return typesetter_->lines(setting.face, text, setting.width, setting.tracking);

  // Lines are broken as if all their type were of full size, so they are never too long.
  const SpanCutter cutter(text);
  std::vector<const ShapedLine*> all;
  for (std::size_t at = 0, end = 0; end < cutter.size();) {
    end = cutter.end_of_batch(at);
    std::vector<const ShapedLine*> batch =
        typesetter_->lines(setting.face, cutter.between(at, end), setting.width, setting.tracking);
    // The last lines may break otherwise once the words after them are known.
    if (end < cutter.size()) batch.resize(std::max<std::size_t>(batch.size(), 3) - 2);
    for (const ShapedLine* line : batch) {
      const RichText own = cutter.between(at, at + line->text.size());
      all.push_back(std::ranges::any_of(own, &Span::is_marked)
                        ? &in_pieces(own, line->right_to_left, setting)
                        : line);
      at = cutter.past_line_end(at + line->text.size());
    }
  }
  return all;
}

const ShapedLine& LineBreaker::shaped_alone(RichText text, bool right_to_left,
                                            const Setting& setting) {
  const auto shape = [&] {
    return typesetter_->lines(setting.face, text, setting.width * 2 + 10, setting.tracking).front();
  };
  // A piece must run as it does within its line, even if it is only a full stop.
  if (shape()->right_to_left != right_to_left)
    text.front().text.insert(0, right_to_left ? "\u200F" : "\u200E");
  return *shape();
}

const ShapedLine& LineBreaker::in_pieces(const RichText& text, bool right_to_left,
                                         const Setting& setting) {
  ShapedLine whole;
  whole.text = replace_all(words_in(text), word_joiner, "");
  whole.right_to_left = right_to_left;
  for (const auto& [group, level] :
       from_left_to_right(marked_alike(as_printed(text), right_to_left))) {
    const ShapedLine& line = shaped_alone(group, level % 2 == 1, setting);
    ShapedLine::Piece piece = piece_for(group.front(), setting);
    piece.line = &line;
    piece.left = whole.advance;
    if (line.ink_right > line.ink_left) {
      // An italic f must not run into the number after it.
      if (!whole.pieces.empty())
        piece.left = std::max(piece.left, whole.ink_right + 0.01 - line.ink_left * piece.scale);
      whole.ink_left = std::min(whole.ink_left, piece.left + line.ink_left * piece.scale);
      whole.ink_right = piece.left + line.ink_right * piece.scale;
      whole.ink_top = std::min(whole.ink_top, line.ink_top * piece.scale - piece.rise);
      whole.ink_bottom = std::max(whole.ink_bottom, line.ink_bottom * piece.scale - piece.rise);
    }
    whole.advance = piece.right = piece.left + line.advance * piece.scale;
    for (const ShapedLine::Inlay& inlay : line.inlays)
      whole.inlays.push_back({piece.left + inlay.left * piece.scale,
                              piece.left + inlay.right * piece.scale, inlay.link});
    whole.pieces.push_back(piece);
  }
  return pieced_.emplace_back(std::move(whole));
}

}  // namespace bookgen
