#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace bookgen {

struct Span {
  std::string text;
  bool bold = false;
  bool italic = false;
  bool operator==(const Span&) const = default;
};

// Users' text is never read as markup unless it goes through with_emphasis().
using RichText = std::vector<Span>;

inline RichText plain(std::string_view text) {
  return {{std::string(text)}};
}

// Reads **bold** and *italic*. A star with no partner, or after a backslash, is a star.
RichText with_emphasis(std::string_view text);

// Keeps a figure that ends a sentence off a line of its own.
std::string with_tied_figures(std::string text);

struct Paragraph {
  enum class Style : std::uint8_t { body, heading, subheading, list_item };
  Style style = Style::body;
  RichText text;
  std::string marker = {};  // of a list item
};
using Prose = std::vector<Paragraph>;

struct Quotes {
  std::string open = "“";
  std::string close = "”";
};

// Paragraphs between empty lines, headings after # or ##, and list items after "- " or "1. ".
// Typewriter quotes and dashes become real ones.
Prose parse_prose(std::string_view text, const Quotes& quotes);

}  // namespace bookgen
