#pragma once

#include <string_view>

#include "engine/text/phrases.hpp"
#include "layout/figures/look.hpp"
#include "layout/frame/frame.hpp"
#include "layout/text/line_breaker.hpp"
#include "layout/text/typesetter.hpp"

namespace bookgen {

struct TextStyle {
  Face face = Face::text;
  Length size;
  Role role = Role::text;
  Ink ink = {};
  int tracking = 0;  // thousandths of an em
  // In ems. A paragraph sets it where its letters are taller than Latin ones.
  double least_leading = 0;

  Length leading() const {
    return size * std::max(least_leading, face == Face::display ? 1.14 : 1.42);
  }
  // Of capitals and figures.
  Length cap_height() const { return size * 0.69; }
};

// Lines of one paragraph, ready to place.
struct TextBlock {
  TextStyle style;
  std::vector<const ShapedLine*> lines;
  Length width;

  Length height() const { return style.leading() * static_cast<double>(lines.size()); }
  Length first_baseline() const { return (style.leading() + style.cap_height()) / 2; }
  void draw(Frame& frame, Point corner, Align align = Align::left) const;
};

// What one thread composes pages with. Its frames are good for as long as it lives.
class Kit {
 public:
  explicit Kit(const Look& given)
      : look(given),
        theme(look.theme),
        minimums(look.minimums),
        phrases(look.phrases),
        typesetter_(look.theme.fonts, look.theme.fallback_fonts) {}

  // The scale of sizes, in steps from the text size; never under the minimum.
  TextStyle style(Face face, int step, Role role = Role::text) const;
  // Type that is left white in a colour has a minimum of its own.
  Length least_type(Ink ink) const {
    return std::max(minimums.type, ink == Ink::paper() ? minimums.reversed_type : Length{});
  }
  Length em() const { return style(Face::text, 0).size; }
  Length rule_width(Length wanted = 0.5_pt) const { return std::max(wanted, minimums.line); }
  Ink shade(double share_of_tint = 1) const {
    return Ink::tint(std::max(theme.tint * share_of_tint, minimums.tint));
  }

  // One line with its baseline through the anchor.
  Text text(const TextStyle& style, std::string_view words, Point anchor = {},
            Align align = Align::left);
  // The same in as large a size as fits the width, and shortened where no legal size does.
  Text fitted_text(TextStyle style, std::string_view words, Length width, Point anchor,
                   Align align = Align::left);
  Length width_of(const TextStyle& style, std::string_view words) {
    return text(style, words).width();
  }

  TextBlock paragraph(const TextStyle& style, const RichText& words, Length width);
  // For titles: as few lines as fit, of even length, and smaller rather than with a broken word.
  TextBlock balanced(TextStyle style, std::string_view words, Length width, int most_lines);

  const Look& look;
  const Theme& theme;
  const Minimums& minimums;
  const Phrases& phrases;

 private:
  Typesetter typesetter_;
  LineBreaker line_breaker_{typesetter_};
};

// The words as they are if they fit. Otherwise as many as do with "…", or else part of the first.
std::string shortened(std::string_view words, const std::function<bool(const std::string&)>& fit);

}  // namespace bookgen
