#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// cmark-gfm knows neither pandoc's marks nor what HTML means. So both are taken out of the text
// beforehand as tags, and each leaves a token that passes through cmark-gfm as if it were words.
namespace bookgen::markdown {

// A line of the text on its way to cmark-gfm.
struct Line {
  std::string text;
  // In the user's file, from 1.
  int number = 0;
  // It is fenced code, in which nothing is a mark.
  bool is_code = false;
};
using Lines = std::vector<Line>;

// Classes are under "class", with spaces between them.
using Attributes = std::map<std::string, std::string, std::less<>>;

// An HTML tag, or one of ours. Ours have names in capitals, which a user's never have.
struct Tag {
  std::string name;
  bool closes = false;
  Attributes attributes = {};
  int line = 0;

  std::string_view operator[](std::string_view attribute) const;
  bool has_class(std::string_view wanted) const;
};

// Gives the list item that it starts the marker in its attribute "text".
inline constexpr const char* marker_tag = "MARKER";
// Gives its attributes to the picture before it.
inline constexpr const char* size_tag = "SIZE";
// Makes a caption of the paragraph that it starts.
inline constexpr const char* caption_tag = "CAPTION";
// Holds a picture's bytes.
inline constexpr const char* data_tag = "DATA";

// A token starts and ends with rare punctuation, so that emphasis beside it works as it does beside
// HTML. The character after its first is one that no text may hold.
inline constexpr std::string_view token_start = "\u2E02\uFDD0";
inline constexpr std::string_view token_end = "\u2E03";
// Counts as a letter for cmark-gfm, and is never printed.
inline constexpr std::string_view filler = "\uFDD1";

class Tags {
 public:
  // Each returns the token.
  std::string add(Tag tag);
  std::string add_data(std::string bytes, int line);

  // The tag whose token starts the text, which loses it. None where there is no such token.
  const Tag* take(std::string_view& text) const;
  std::shared_ptr<const std::string> data_of(const Tag& tag) const;

 private:
  std::vector<Tag> tags_;
  std::map<std::string, std::shared_ptr<const std::string>, std::less<>> data_;
};

// Each reads what starts the text, and takes it off. Where the text only looks like it, each gives
// nothing and leaves the text alone.
std::optional<Tag> take_html_tag(std::string_view& text);
// As in {#id .class width="3in"}.
std::optional<Attributes> take_braces(std::string_view& text);

inline bool is_figure(char c) {
  return c >= '0' && c <= '9';
}
inline bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
inline bool is_one_of(char c, std::string_view some) {
  return some.find(c) != std::string_view::npos;
}
inline bool is_blank(std::string_view line) {
  return line.find_first_not_of(' ') == std::string_view::npos;
}
inline std::size_t indent_of(std::string_view line) {
  return is_blank(line) ? line.size() : line.find_first_not_of(' ');
}
inline bool is_web_address(std::string_view text) {
  return text.starts_with("https://") || text.starts_with("http://") || text.starts_with("mailto:");
}

}  // namespace bookgen::markdown
