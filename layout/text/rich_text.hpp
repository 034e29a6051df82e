#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "layout/frame/shaped_line.hpp"

namespace bookgen {

enum class Align : std::uint8_t { left, centre, right };

struct Span {
  // All but the first are in smaller type.
  enum class Position : std::uint8_t { normal, raised, lowered, small_capitals };

  std::string text;
  bool bold = false;
  bool italic = false;
  // A web address.
  std::string link = {};
  // Stands in for the text, in a square of one em.
  const Sketch* drawing = nullptr;
  bool underlined = false;
  bool struck = false;
  Position position = Position::normal;
  // The number of the footnote that it refers to, or 0.
  int note = 0;

  // Whether it needs more than a choice of font.
  bool is_marked() const { return underlined || struck || position != Position::normal; }
  bool operator==(const Span&) const = default;
};

// Users' text is never read as markup unless it goes through with_emphasis().
using RichText = std::vector<Span>;

inline RichText plain(std::string_view text) {
  return {{std::string(text)}};
}

std::string words_in(const RichText& text);

// Reads **bold** and *italic*. A star with no partner, or after a backslash, is a star.
RichText with_emphasis(std::string_view text);

// Keeps a figure that ends a sentence off a line of its own.
std::string with_tied_figures(std::string text);

}  // namespace bookgen
