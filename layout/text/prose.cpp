#include "layout/text/prose.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/text/words.hpp"

namespace bookgen {

void require_prose_size(std::size_t bytes) {
  if (bytes > longest_prose)
    throw LineRefusal(1, "this text is over the limit of 1 MB, not counting its pictures",
                      "split it into several files");
}

void refuse_table_size(int line) {
  throw LineRefusal(line,
                    worded("this table is over the limit of {} columns, or of {} cells in one text",
                           most_table_columns, most_table_cells),
                    "split it into several tables or files");
}

void refuse_inner_table(int line) {
  throw LineRefusal(line, "a table within another table cannot be set",
                    "move it out, or make the page a PDF");
}

void refuse_depth(int line) {
  throw LineRefusal(line, "lists, quotations or styles lie too deep within each other here",
                    "take some of their marks out");
}

Prose plain_prose(std::string_view text) {
  require_prose_size(text.size());
  Prose prose;
  int number = 0;
  std::size_t blanks = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (trimmed(line).empty()) {
      ++blanks;
      continue;
    }
    // One blank line parts two paragraphs, and any more are kept as they are.
    if (prose.empty() || blanks > 0) {
      prose.push_back(
          {.text = plain(std::string(prose.empty() ? 0 : blanks - 1, '\n')), .line = number});
    } else {
      prose.back().text[0].text += '\n';
    }
    prose.back().text[0].text +=
        replace_all(std::string(line.substr(0, line.find_last_not_of(" \t") + 1)), "\t", "    ");
    blanks = 0;
  }
  return prose;
}

void for_each_paragraph(Prose& prose, const std::function<void(Paragraph&)>& visit) {
  for (Paragraph& paragraph : prose) {
    visit(paragraph);
    for (const std::shared_ptr<Footnote>& note : paragraph.notes)
      for_each_paragraph(note->text, visit);
    if (!paragraph.table) continue;
    for (ProseTable::Row& row : paragraph.table->rows) {
      for (ProseTable::Cell& cell : row) for_each_paragraph(cell.text, visit);
    }
  }
}

std::optional<std::string> take_title(Prose& prose) {
  // The theme decides how a title looks, so it loses nothing with its underline.
  const auto says_more = [](const Span& span) {
    return span.struck || span.position != Span::Position::normal;
  };
  if (prose.size() < 2 || prose.front().style != Paragraph::Style::heading ||
      std::ranges::any_of(prose.front().text, says_more))
    return std::nullopt;
  std::string title = words_in(prose.front().text);
  prose.erase(prose.begin());
  return title;
}

}  // namespace bookgen
