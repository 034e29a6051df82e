#include "layout/text/rich_text.hpp"

#include "engine/formats/words.hpp"

namespace bookgen {
namespace {

bool has_closing_mark(std::string_view rest, std::string_view mark) {
  for (std::size_t at = rest.find(mark, 1); at != std::string_view::npos;
       at = rest.find(mark, at + 1)) {
    if (rest[at - 1] != ' ' && rest[at - 1] != '\\') return true;
  }
  return false;
}

std::string with_real_punctuation(std::string_view typed, const Quotes& quotes) {
  std::string text;
  bool at_word_start = true;
  const std::string dashed =
      replace_all(replace_all(std::string(typed), "---", "—"), "--", "–") + " ";
  for (std::size_t i = 0; i + 1 < dashed.size(); ++i) {
    const char c = dashed[i];
    const bool word_follows =
        std::string_view(" .,;:!?").find(dashed[i + 1]) == std::string_view::npos;
    const bool opens =
        at_word_start || (word_follows && (text.ends_with("—") || text.ends_with("–")));
    if (c == '"') {
      text += opens ? quotes.open : quotes.close;
    } else if (c == '\'') {
      text += opens ? "‘" : "’";
    } else {
      text += c;
      if (c != '*') at_word_start = c == ' ' || c == '(' || c == '[';
    }
  }
  return text;
}

}  // namespace

RichText with_emphasis(std::string_view text) {
  RichText spans(1);
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view mark = text.substr(at).starts_with("**") ? "**" : "*";
    if (text[at] == '*') {
      Span next{"", spans.back().bold, spans.back().italic};
      bool& style = mark.size() == 2 ? next.bold : next.italic;
      const std::string_view rest = text.substr(at + mark.size());
      // "3*4*5" is arithmetic.
      const bool after_figure = at > 0 && text[at - 1] >= '0' && text[at - 1] <= '9';
      if (style || (!rest.starts_with(' ') && !after_figure && has_closing_mark(rest, mark))) {
        style = !style;
        spans.push_back(next);
        at += mark.size() - 1;
        continue;
      }
    }
    if (text.substr(at).starts_with("\\*")) ++at;
    spans.back().text += text[at];
  }
  std::erase_if(spans, [](const Span& span) { return span.text.empty(); });
  return spans;
}

std::string with_tied_figures(std::string text) {
  const std::size_t space = text.rfind(' ');
  if (space != std::string::npos && text.size() - space <= 4) text.replace(space, 1, "\u00A0");
  return text;
}

Prose parse_prose(std::string_view text, const Quotes& quotes) {
  using enum Paragraph::Style;
  Prose prose;
  std::string pending;
  Paragraph::Style style = body;
  std::string number;
  const auto end_paragraph = [&] {
    if (!pending.empty())
      prose.push_back({style, with_emphasis(with_real_punctuation(pending, quotes)),
                       style != list_item ? ""
                       : number.empty()   ? "•"
                                          : number});
    pending.clear();
    number.clear();
    style = body;
  };
  for (std::string_view line : split(text, '\n')) {
    line = trimmed(line);
    for (const auto& [marker, marked] : {std::pair{"# ", heading},
                                         {"## ", subheading},
                                         {"### ", subheading},
                                         {"- ", list_item},
                                         {"* ", list_item}}) {
      if (!line.starts_with(marker)) continue;
      end_paragraph();
      style = marked;
      line = trimmed(line.substr(line.find(' ')));
      break;
    }
    // Within a paragraph only a 1 starts a list, since a sentence may end on any number.
    const std::size_t figures = line.find_first_not_of("0123456789");
    if ((figures == 1 || figures == 2) && line.substr(figures).starts_with(". ") &&
        (style == body ? pending.empty() || line.starts_with("1.") : !number.empty())) {
      end_paragraph();
      style = list_item;
      number = line.substr(0, figures + 1);
      line = trimmed(line.substr(figures + 1));
    }
    if (!pending.empty() && !line.empty()) pending += ' ';
    pending += line;
    if (line.empty() || style == heading || style == subheading) end_paragraph();
  }
  end_paragraph();
  return prose;
}

}  // namespace bookgen
