#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "layout/text/fonts.hpp"
#include "layout/text/rich_text.hpp"

namespace bookgen {

// Such as Arabic or Devanagari, whose letters join or stack. They cannot be spaced out, and may
// reach far above and below their line.
bool has_joined_script(std::string_view text);

// Shapes text in the theme's fonts and the spec's fallbacks alone: a missing glyph is refused.
// Lines live as long as their typesetter. Pango's font maps cannot be shared, so each thread needs
// its own.
class Typesetter {
 public:
  Typesetter(const FontSet& fonts, std::span<const FallbackFont> fallbacks);
  ~Typesetter();
  Typesetter(const Typesetter&) = delete;
  Typesetter& operator=(const Typesetter&) = delete;

  // `tracking` is extra space between letters, in thousandths of an em.
  const ShapedLine& line(Face face, std::string_view text, int tracking = 0);

  // Broken into lines of at most so many ems. Bold and italic spans take the text's own faces.
  std::vector<const ShapedLine*> lines(Face face, const RichText& text, double width,
                                       int tracking = 0);

 private:
  class Pango;
  std::unique_ptr<Pango> pango_;
};

}  // namespace bookgen
