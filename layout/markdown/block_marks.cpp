#include <algorithm>

#include <fmt/format.h>

#include "engine/text/words.hpp"
#include "layout/markdown/drawn_tables.hpp"
#include "layout/markdown/passes.hpp"
#include "layout/text/prose.hpp"

namespace bookgen::markdown {
namespace {

// Past the marks of any quotations and lists that the line starts with.
std::size_t start_of_words(std::string_view line) {
  std::size_t at = 0;
  for (std::size_t end = 0; at < line.size(); at = end + 1) {
    end = at;
    if (is_one_of(line[at], " >")) continue;
    while (end < line.size() && is_figure(line[end])) ++end;
    if (end + 1 >= line.size() || !is_one_of(line[end], end > at ? ".)" : "-+*") ||
        line[end + 1] != ' ')
      break;
  }
  return at;
}

// The ``` or ~~~ that opens fenced code, or nothing.
std::string_view fence_of(std::string_view words) {
  if (!words.starts_with("```") && !words.starts_with("~~~")) return "";
  const std::string_view fence = words.substr(0, words.find_first_not_of(words[0]));
  return words[0] == '`' && words.find('`', fence.size()) != std::string_view::npos ? "" : fence;
}

// As in "::: note", "::: {#id}" and ":::".
bool is_div_fence(std::string_view words) {
  if (!words.starts_with(":::")) return false;
  words = trimmed(words.substr(std::min(words.find_first_not_of(':'), words.size())));
  words = trimmed(words.substr(0, words.find_last_not_of(':') + 1));
  return words.find(' ') == std::string_view::npos || words == "{ }" ||
         (take_braces(words) && words.empty());
}

// A marker such as "a.", "B)", "(iv)" or "(2)", with the space after it. Markdown has none of them.
struct LetterMarker {
  std::size_t start = 0;
  std::string_view text;
  std::size_t spaces = 0;

  static std::optional<LetterMarker> of(std::string_view line) {
    const std::size_t start = std::min(line.find_first_not_of(" >"), line.size());
    const std::size_t end = line.find(' ', start);
    if (end == std::string_view::npos || end - start < 2 || end - start > 8) return std::nullopt;
    const std::string_view text = line.substr(start, end - start);
    const bool in_brackets = text.starts_with('(');
    const std::string_view count =
        text.substr(in_brackets ? 1 : 0, text.size() - (in_brackets ? 2 : 1));
    const auto is_all = [&](std::string_view some) {
      return !count.empty() && count.find_first_not_of(some) == std::string_view::npos;
    };
    if (!is_one_of(text.back(), in_brackets ? ")" : ".)") || is_blank(line.substr(end)) ||
        !((count.size() == 1 && is_letter(count[0])) || is_all("ivxl") || is_all("IVXL") ||
          (in_brackets && count.size() < 3 && is_all("0123456789"))))
      return std::nullopt;
    const LetterMarker marker{start, text, indent_of(line.substr(end))};
    // "A. Smith" and "p. 7" start sentences.
    const bool is_initial =
        text.size() == 2 && text[1] == '.' && (text[0] <= 'Z' || text[0] == 'p');
    return is_initial && marker.spaces < 2 ? std::nullopt : std::optional(marker);
  }

  // The same for all the items of one list.
  std::string shape() const { return fmt::format("{} {} {}", start, text[0] == '(', text.back()); }
};

class BlockReader {
 public:
  BlockReader(const Lines& lines, Tags& tags, bool in_cell)
      : rest_(lines), tags_(tags), in_cell_(in_cell) {
    for (const Line& line : lines) {
      if (const auto marker = LetterMarker::of(line.text)) ++shapes_[marker->shape()];
    }
  }

  Lines read() && {
    while (!rest_.empty()) {
      if (!read_fence() && !read_comment() && !read_table()) read_line();
    }
    return std::move(out_);
  }

 private:
  bool follows_gap() const { return out_.empty() || is_gap(out_.back().text); }
  static bool is_gap(std::string_view line) {
    return line.find_first_not_of(" >") == std::string_view::npos;
  }

  bool read_fence() {
    const Line& first = rest_[0];
    const std::string_view words = std::string_view(first.text).substr(start_of_words(first.text));
    const std::string_view fence = fence_of(words);
    if (fence.empty()) return false;
    const std::string_view language = trimmed(words.substr(fence.size()));
    const bool is_html = language == "{=html}";
    if (language.starts_with("{=") && !is_html)
      throw LineRefusal(first.number, worded("{} holds commands for another program", language),
                        "take the block out");
    const auto closes = [&](const Line& line) {
      const std::string_view own = trimmed(line.text.c_str() + start_of_words(line.text));
      return own.starts_with(fence) && fence_of(own) == own;
    };
    const auto close = std::find_if(rest_.begin() + 1, rest_.end(), closes);
    const auto end = close == rest_.end() ? close : close + 1;
    for (auto line = rest_.begin(); line != end; ++line) {
      const bool is_fence = line == rest_.begin() || line == close;
      out_.push_back(
          {is_html && is_fence ? line->text.substr(0, start_of_words(line->text)) : line->text,
           line->number, !is_html});
    }
    rest_ = {end, rest_.end()};
    return true;
  }

  // One that starts a line may hold blank lines. It leaves the filler, and so parts two lists.
  bool read_comment() {
    const Line& first = rest_[0];
    const std::size_t start = start_of_words(first.text);
    if (first.text.compare(start, 4, "<!--") != 0) return false;
    const auto last = std::ranges::find_if(
        rest_, [](const Line& line) { return line.text.find("-->") != std::string::npos; });
    if (last == rest_.end()) refuse_open_comment(first.number);
    const std::string margin = first.text.substr(0, start);
    const std::string after = last->text.substr(last->text.find("-->") + 3);
    if (!is_blank(after) || follows_gap())
      out_.push_back({margin + std::string(filler) + after, last->number});
    if (is_blank(after)) out_.push_back({is_gap(margin) ? margin : "", last->number});
    rest_ = {last + 1, rest_.end()};
    return true;
  }

  // It becomes the tags of an HTML table, with each cell's Markdown between them.
  bool read_table() {
    const std::optional<DrawnTable> table = follows_gap() ? drawn_table_at(rest_) : std::nullopt;
    if (!table) return false;
    int number = rest_[0].number;
    if (in_cell_) refuse_inner_table(number);
    cells_ += table->rows.size() * table->aligns.size();
    if (cells_ > most_table_cells) refuse_table_size(number);
    const std::string margin(table->indent / 4 * 4, ' ');
    const auto add = [&](const char* name, bool closes = false, Attributes attributes = {}) {
      out_.push_back({"", number});
      out_.push_back({margin + tags_.add({name, closes, std::move(attributes), number}), number});
      out_.push_back({"", number});
    };
    add("table");
    for (std::size_t row = 0; row < table->rows.size(); ++row) {
      add("tr");
      for (std::size_t column = 0; column < table->aligns.size(); ++column) {
        add(row < table->head_rows ? "th" : "td", false, {{"align", table->aligns[column]}});
        for (Line& line : BlockReader(table->rows[row][column], tags_, true).read()) {
          number = line.number;
          line.text.insert(0, margin);
          out_.push_back(std::move(line));
        }
      }
    }
    add("table", true);
    rest_ = rest_.subspan(table->length);
    follows_table_ = true;
    return true;
  }

  // A number of the same width keeps the item's other lines within it.
  std::string as_item(const Line& line, std::size_t start, std::string_view marker,
                      std::size_t width) {
    const std::size_t words = line.text.find_first_not_of(' ', start + width);
    return fmt::format("{}{}{}{}{}", line.text.substr(0, start),
                       width == 1 ? "-" : std::string(width - 2, '0') + "1.",
                       std::string(std::min<std::size_t>(words - start - width, 4), ' '),
                       tags_.add({marker_tag, false, {{"text", std::string(marker)}}, line.number}),
                       line.text.substr(words));
  }

  // "(c) 2027" is no list, since it has no fellow.
  bool is_item(const LetterMarker& marker) {
    return (follows_gap() || in_list_) &&
           (marker.spaces > 1 || shapes_[marker.shape()] > 1 || (in_list_ && marker.start > 0));
  }

  std::string rewritten(const Line& line) {
    const std::size_t start = std::min(line.text.find_first_not_of(" >"), line.text.size());
    const std::string_view words = std::string_view(line.text).substr(start);
    if (is_div_fence(words)) return line.text.substr(0, start);
    for (const std::string_view lead : {": ", "Table: "}) {
      if (follows_table_ && follows_gap() && words.starts_with(lead))
        return line.text.substr(0, start / 4 * 4) + tags_.add({caption_tag}) +
               std::string(words.substr(lead.size()));
    }
    if (words.starts_with(":   ") && !is_blank(words.substr(1))) return as_item(line, start, "", 1);
    const std::optional<LetterMarker> marker = LetterMarker::of(line.text);
    return marker && is_item(*marker) ? as_item(line, start, marker->text, marker->text.size())
                                      : line.text;
  }

  void read_line() {
    const Line& line = rest_[0];
    std::string text = rewritten(line);
    if (!is_gap(text)) {
      const bool starts_item = !is_gap(text.substr(0, start_of_words(text)));
      in_list_ = starts_item || (in_list_ && (!follows_gap() || text.starts_with(' ')));
      follows_table_ = trimmed(text).starts_with('|');
    }
    out_.push_back({std::move(text), line.number});
    rest_ = rest_.subspan(1);
  }

  std::span<const Line> rest_;
  Tags& tags_;
  bool in_cell_;
  Lines out_;
  std::map<std::string, int> shapes_;
  std::size_t cells_ = 0;
  bool in_list_ = false;
  bool follows_table_ = false;
};

}  // namespace

void refuse_open_comment(int line) {
  throw LineRefusal(line, "<!-- starts a comment that never ends",
                    "end it with -->, or write \\<!-- to print these signs");
}

Lines with_block_marks_read(const Lines& lines, Tags& tags) {
  return BlockReader(lines, tags, false).read();
}

}  // namespace bookgen::markdown
