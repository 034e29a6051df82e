#include "app/input/table.hpp"

#include <algorithm>
#include <utility>

#include <csv.h>
#include <fmt/format.h>

#include "app/input/source.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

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

// Takes libcsv's fields as they come.
class RowCollector {
 public:
  explicit RowCollector(char separator) {
    if (csv_init(&parser_, 0) != 0) throw std::bad_alloc();
    csv_set_delim(&parser_, static_cast<unsigned char>(separator));
  }
  ~RowCollector() { csv_free(&parser_); }
  RowCollector(const RowCollector&) = delete;
  RowCollector& operator=(const RowCollector&) = delete;

  // A line at a time, since libcsv does not count them.
  void add_line(std::string_view text, int number) {
    if (row_.line == 0 && trimmed(text).empty()) return;
    if (row_.line == 0) {
      row_.line = number;
      row_.typed_commas = csv_get_delim(&parser_) == ',' && text.find(", ") < text.find('"');
    }
    const std::string line = std::string(text) + '\n';
    if (csv_parse(&parser_, line.data(), line.size(), end_field, end_row, this) != line.size())
      throw std::bad_alloc();
  }

  std::vector<Row> finish() && {
    if (row_.line != 0)
      throw LineRefusal(row_.line, "a quotation mark here is never closed, or text follows it",
                        "put the quotation marks round the whole name, or remove them");
    return std::move(rows_);
  }

 private:
  static void end_field(void* bytes, std::size_t size, void* self) {
    static_cast<RowCollector*>(self)->row_.fields.push_back(
        tidied({static_cast<const char*>(bytes), size}));
  }
  static void end_row(int /*terminator*/, void* self) {
    auto& collector = *static_cast<RowCollector*>(self);
    collector.rows_.push_back(std::exchange(collector.row_, {}));
  }

  csv_parser parser_{};
  Row row_;
  std::vector<Row> rows_;
};

}  // namespace

const std::string& Row::at(std::optional<std::size_t> column) const {
  static const std::string nothing;
  return column && *column < fields.size() ? fields[*column] : nothing;
}

const std::string& Row::to_print(std::optional<std::size_t> column) const {
  if (column && faults.contains(*column))
    throw LineRefusal(line, worded("the cell in column {} {}", *column + 1, faults.at(*column)),
                      "open the file in your spreadsheet program, make the cell plain text, and "
                      "save it again");
  return at(column);
}

std::size_t Row::filled() const {
  return fields.size() - std::ranges::count(fields, "");
}

std::string tidied(std::string_view field) {
  std::string text(field);
  for (const std::string_view unseen : {"\u200B", "\uFEFF"})
    text = replace_all(std::move(text), unseen, "");
  text = replace_all(std::move(text), "\u00A0", " ");
  std::ranges::replace_if(
      text, [](char c) { return c == '\t' || c == '\r' || c == '\n'; }, ' ');
  text.erase(
      std::unique(text.begin(), text.end(), [](char a, char b) { return a == ' ' && b == ' '; }),
      text.end());
  return composed(trimmed(text));
}

std::vector<Row> split_rows(std::string_view text) {
  const bool declared =
      lower_case(text.substr(0, 4)) == "sep=" && text.size() > 5 && text[5] == '\n';
  RowCollector collector(declared ? text[4] : find_separator(text));
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    if (++number > 1 || !declared) collector.add_line(line, number);
  }
  std::vector<Row> rows = std::move(collector).finish();
  std::erase_if(rows, is_filler);
  return rows;
}

}  // namespace bookgen
