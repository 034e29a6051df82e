#include "app/input/table.hpp"

#include <algorithm>

#include "app/input/source.hpp"
#include "engine/formats/words.hpp"

namespace bookgen {
namespace {

// Runs of white space become one space.
std::string tidied(std::string_view field) {
  std::string text;
  for (const char c : replace_all(std::string(trimmed(field)), "\u00A0", " ")) {
    const bool space = c == ' ' || c == '\t' || c == '\n';
    if (!space || text.back() != ' ') text += space ? ' ' : c;
  }
  return composed(text);
}

// A comma can stand in a name, so it is the separator only where no other is in use.
char find_separator(std::string_view text) {
  std::string outside_quotes;
  bool quoted = false;
  for (const char c : text) {
    quoted = quoted != (c == '"');
    if (!quoted) outside_quotes += c;
  }
  int best_lines = 0;
  char best = ',';
  for (const char separator : {'\t', ';', '|', ','}) {
    int lines = 0;
    for (const std::string_view line : split(outside_quotes, '\n'))
      lines += line.find(separator) != std::string_view::npos ? 1 : 0;
    if (lines > best_lines * (separator == ',' ? 2 : 1)) {
      best_lines = lines;
      best = separator;
    }
  }
  return best;
}

// A lone # heads a column of numbers.
bool is_filler(const Row& row) {
  const auto is_rule = [](const std::string& field) {
    return field.find_first_not_of("-=:_*+ ") == std::string::npos;
  };
  const bool is_note = is_comment_or_fence(row.fields[0]) &&
                       (row.fields.size() == 1 || row.fields[0].starts_with("# "));
  return is_note || std::ranges::all_of(row.fields, is_rule);
}

}  // namespace

std::vector<Row> split_rows(std::string_view text) {
  const bool declared =
      lower_case(text.substr(0, 4)) == "sep=" && text.size() > 5 && text[5] == '\n';
  const char separator = declared ? text[4] : find_separator(text);
  std::vector<Row> rows{{declared ? 2 : 1, {}}};
  std::string field;
  int line = rows[0].line;
  for (std::size_t at = declared ? 6 : 0; at <= text.size(); ++at) {
    const char c = at < text.size() ? text[at] : '\n';
    if (c == '"' && trimmed(field).empty()) {
      for (++at; !text.substr(at).starts_with('"') || text.substr(at).starts_with("\"\"");
           at += text[at] == '"' ? 2 : 1) {
        if (at == text.size())
          throw LineRefusal(rows.back().line, "a quotation mark here is never closed",
                            "close it, or remove it");
        line += text[at] == '\n' ? 1 : 0;
        field += text[at];
      }
    } else if (c == separator || c == '\n') {
      rows.back().fields.push_back(tidied(field));
      field.clear();
      rows.back().typed_commas |= c == ',' && text.substr(at).starts_with(", ");
      if (c == '\n') rows.push_back({++line, {}});
    } else {
      field += c;
    }
  }
  rows.pop_back();
  std::erase_if(rows, is_filler);
  return rows;
}

}  // namespace bookgen
