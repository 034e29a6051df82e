#include "layout/markdown/drawn_tables.hpp"

#include <algorithm>
#include <utility>

#include <glib.h>

#include "engine/text/words.hpp"
#include "layout/text/prose.hpp"

namespace bookgen::markdown {
namespace {

// From one column of the line up to another.
struct Reach {
  std::size_t start = 0;
  std::size_t end = 0;
  bool operator==(const Reach&) const = default;
};

// A line as a fixed-width font shows it, where an accent takes no column and a Chinese letter two.
class ColumnedLine {
 public:
  explicit ColumnedLine(std::string_view text) : text_(text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
      if ((static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80U) continue;
      const gunichar letter =
          g_utf8_get_char_validated(&text[at], static_cast<gssize>(text.size() - at));
      const bool is_valid = g_unichar_validate(letter) != 0;
      const std::size_t columns = is_valid && g_unichar_iszerowidth(letter) != 0 ? 0
                                  : is_valid && g_unichar_iswide(letter) != 0    ? 2
                                                                                 : 1;
      bytes_.insert(bytes_.end(), columns, at);
    }
  }

  std::string_view between(std::size_t start, std::size_t end) const {
    return text_.substr(byte_at(start), byte_at(end) - byte_at(start));
  }

 private:
  std::size_t byte_at(std::size_t column) const {
    return column < bytes_.size() ? bytes_[column] : text_.size();
  }

  std::string_view text_;
  std::vector<std::size_t> bytes_;
};

[[noreturn]] void refuse_columns(const Line& line) {
  throw LineRefusal(line.number,
                    "this line does not keep to its table's columns, or has merged cells",
                    "line it up with the others, or convert the document with pandoc -t gfm");
}

void require_few_columns(std::size_t count, const Line& line) {
  if (count > most_table_columns) refuse_table_size(line.number);
}

// Without the blank lines at its ends, or the margin that all its lines share.
void trim_cell(Lines& cell) {
  while (!cell.empty() && is_blank(cell.back().text)) cell.pop_back();
  std::size_t margin = std::string::npos;
  for (const Line& line : cell) {
    if (!is_blank(line.text)) margin = std::min(margin, indent_of(line.text));
  }
  for (Line& line : cell) {
    line.text.erase(line.text.find_last_not_of(' ') + 1);
    line.text.erase(0, margin);
  }
}

std::vector<Reach> grid_columns(std::string_view rule) {
  std::vector<Reach> columns;
  for (std::size_t start = rule.find('+'), end = 0;
       (end = rule.find('+', start + 1)) != std::string_view::npos; start = end)
    columns.push_back({start + 1, end});
  return columns;
}

void read_grid_line(const Line& line, const std::vector<Reach>& columns, DrawnTable::Row& row) {
  const ColumnedLine text(line.text);
  if (!is_blank(text.between(columns.back().end + 1, std::string::npos))) refuse_columns(line);
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const auto [start, end] = columns[i];
    if (text.between(start - 1, start) != "|" || text.between(end, end + 1) != "|")
      refuse_columns(line);
    row[i].push_back({std::string(text.between(start, end)), line.number});
  }
}

void read_grid_aligns(std::string_view rule, const std::vector<Reach>& columns, DrawnTable& table) {
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (rule[columns[i].end - 1] == ':')
      table.aligns[i] = rule[columns[i].start] == ':' ? "center" : "right";
  }
}

DrawnTable grid_table(std::span<const Line> lines) {
  const std::vector<Reach> columns = grid_columns(lines[0].text);
  require_few_columns(columns.size(), lines[0]);
  DrawnTable table{.aligns = std::vector<std::string>(columns.size()),
                   .indent = indent_of(lines[0].text)};
  DrawnTable::Row row(columns.size());
  for (; table.length < lines.size(); ++table.length) {
    const Line& line = lines[table.length];
    if (trimmed(line.text).starts_with('|')) {
      read_grid_line(line, columns, row);
      continue;
    }
    if (!is_grid_rule(line.text)) break;
    if (grid_columns(line.text) != columns) refuse_columns(line);
    read_grid_aligns(line.text, columns, table);
    if (row[0].empty()) continue;
    std::ranges::for_each(row, trim_cell);
    table.rows.push_back(std::exchange(row, DrawnTable::Row(columns.size())));
    if (table.head_rows == 0 && line.text.find('=') != std::string::npos)
      table.head_rows = table.rows.size();
  }
  if (!row[0].empty()) refuse_columns(lines[table.length - 1]);
  return table;
}

// The runs of a line that is nothing but dashes. "- - -" is a rule, and has none.
std::vector<Reach> dash_columns(std::string_view line) {
  std::vector<Reach> columns;
  if (line.find_first_not_of("- ") != std::string_view::npos) return columns;
  for (const std::string_view run : words_between(line, " ")) {
    if (run.size() < 2) return {};
    const auto start = static_cast<std::size_t>(run.data() - line.data());
    columns.push_back({start, start + run.size()});
  }
  return columns;
}

// The last column takes all the rest of the line.
std::string_view dashed_cell(const ColumnedLine& text, const std::vector<Reach>& columns,
                             std::size_t i) {
  return text.between(i == 0 ? 0 : columns[i].start,
                      i + 1 < columns.size() ? columns[i + 1].start : std::string::npos);
}

DrawnTable::Row dashed_row(std::span<const Line> lines, const std::vector<Reach>& columns) {
  DrawnTable::Row row(columns.size());
  for (const Line& line : lines) {
    const ColumnedLine text(line.text);
    for (std::size_t i = 0; i < columns.size(); ++i) {
      const std::size_t start = columns[i].start;
      if (i > 0 && !is_blank(text.between(start - 1, start)) &&
          !is_blank(text.between(start, start + 1)))
        refuse_columns(line);
      if (i == 0 && start >= 4 && !is_blank(text.between(0, start - 3))) refuse_columns(line);
      // Such a cell holds only running text, so the filler keeps "1." from starting a list.
      const std::string_view words = trimmed(dashed_cell(text, columns, i));
      if (words.empty()) continue;
      const bool may_start_block = is_figure(words[0]) || is_one_of(words[0], "-+#>=:|");
      row[i].push_back(
          {std::string(may_start_block || words == "*" ? filler : "").append(words), line.number});
    }
  }
  return row;
}

// A column is aligned as its first line stands against its dashes.
std::vector<std::string> dashed_aligns(const Line& first, const std::vector<Reach>& columns) {
  const ColumnedLine text(first.text);
  std::vector<std::string> aligns;
  for (const auto& [start, end] : columns) {
    const bool is_left =
        is_blank(text.between(start, end)) || text.between(start, start + 1) != " ";
    aligns.emplace_back(is_left ? "" : is_blank(text.between(end - 1, end)) ? "center" : "right");
  }
  return aligns;
}

DrawnTable dashed_table(std::span<const Line> head, const Line& rule, std::span<const Line> body,
                        bool is_multiline) {
  const std::vector<Reach> columns = dash_columns(rule.text);
  require_few_columns(columns.size(), rule);
  DrawnTable table{.aligns = dashed_aligns(head.empty() ? body[0] : head[0], columns),
                   .indent = indent_of(rule.text)};
  if (!head.empty()) table.rows.push_back(dashed_row(head, columns));
  table.head_rows = table.rows.size();
  // Blank lines part the rows of a multiline table, and an empty row is one more between two.
  while (!body.empty()) {
    if (table.rows.size() * columns.size() > most_table_cells) refuse_table_size(rule.number);
    const auto length =
        static_cast<std::size_t>(std::ranges::find_if(body, is_blank, &Line::text) - body.begin());
    const std::size_t taken = is_multiline ? std::max<std::size_t>(length, 1) : 1;
    table.rows.push_back(dashed_row(body.first(taken), columns));
    body = body.subspan(taken);
    if (is_multiline && !body.empty() && is_blank(body[0].text)) body = body.subspan(1);
  }
  return table;
}

// One column of dashes is a rule or underlines a heading, unless it is set in as pandoc does.
bool can_rule_table(const Line& line) {
  const std::vector<Reach> columns = dash_columns(line.text);
  return columns.size() > 1 || (columns.size() == 1 && columns[0].start >= 2);
}

std::size_t next_dashes(std::span<const Line> lines, std::size_t from) {
  while (from < lines.size() && dash_columns(lines[from].text).empty()) ++from;
  return from;
}

bool is_gap_at(std::span<const Line> lines, std::size_t at) {
  return at >= lines.size() || is_blank(lines[at].text);
}

// pandoc pads an empty row with spaces up to its last column, which no blank line has by chance.
bool is_table_row(const Line& line, const Line& rule) {
  return !is_blank(line.text) ||
         line.text.size() >= std::max<std::size_t>(4, rule.text.rfind(" -") + 1);
}

// It starts and ends with dashes, and has more of them under any head.
std::optional<DrawnTable> boxed_table(std::span<const Line> lines) {
  const std::size_t second = next_dashes(lines, 1);
  if (second == lines.size() || second == 1) return std::nullopt;
  const std::span<const Line> first_part = lines.subspan(1, second - 1);
  const auto blanks = std::ranges::count_if(first_part, is_blank, &Line::text);
  const auto matches_top = [&](std::size_t at) {
    return at < lines.size() && trimmed(lines[at].text) == trimmed(lines[0].text);
  };
  const std::size_t third = next_dashes(lines, second + 1);
  if (blanks == 0 && can_rule_table(lines[second]) && third > second + 1 && matches_top(third) &&
      !(is_gap_at(lines, second + 1) && matches_top(second))) {
    DrawnTable table = dashed_table(first_part, lines[second],
                                    lines.subspan(second + 1, third - second - 1), true);
    table.length = third + 1;
    return table;
  }
  const auto is_row = [&](const Line& line) { return is_table_row(line, lines[0]); };
  if (!can_rule_table(lines[0]) || !matches_top(second) || !is_row(lines[1]) ||
      !is_gap_at(lines, second + 1))
    return std::nullopt;
  DrawnTable table =
      dashed_table({}, lines[0], first_part, !std::ranges::all_of(first_part, is_row));
  table.length = second + 1;
  return table;
}

// A line of heads, the dashes, and a line for each row.
DrawnTable simple_table(std::span<const Line> lines) {
  std::size_t end = 2;
  const auto is_row = [&](const Line& line) {
    return is_table_row(line, lines[1]) && dash_columns(line.text).empty();
  };
  while (end < lines.size() && is_row(lines[end])) ++end;
  DrawnTable table = dashed_table(lines.first(1), lines[1], lines.subspan(2, end - 2), false);
  table.length = end + (end < lines.size() && !is_blank(lines[end].text) ? 1 : 0);
  return table;
}

}  // namespace

bool is_grid_rule(std::string_view line) {
  line = trimmed(line);
  return line.size() > 3 && line.starts_with('+') && line.ends_with('+') &&
         line.find_first_not_of("+-=:") == std::string_view::npos &&
         line.find("++") == std::string_view::npos;
}

std::optional<DrawnTable> drawn_table_at(std::span<const Line> lines) {
  if (lines.size() < 3 || is_blank(lines[0].text)) return std::nullopt;
  if (is_grid_rule(lines[0].text) && trimmed(lines[1].text).starts_with('|'))
    return grid_table(lines);
  if (!dash_columns(lines[0].text).empty()) return boxed_table(lines);
  const bool is_heading = dash_columns(lines[1].text).size() == 1 && indent_of(lines[0].text) < 2;
  if (can_rule_table(lines[1]) && !is_heading && is_table_row(lines[2], lines[1]))
    return simple_table(lines);
  return std::nullopt;
}

}  // namespace bookgen::markdown
