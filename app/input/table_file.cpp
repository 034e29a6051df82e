#include "app/input/table_file.hpp"

#include <algorithm>
#include <memory>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/input/spreadsheet/file_kind.hpp"
#include "app/input/spreadsheet/workbook.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

Message with_sheets_listed(const Message& what, const std::vector<std::string>& names) {
  std::vector<std::string> each;
  each.reserve(names.size());
  for (const std::string& name : names)
    each.push_back(fmt::format("{} \"{}\"", each.size() + 1, name));
  return each.empty() ? what : worded("{}; the sheets are {}", what, fmt::join(each, ", "));
}

// A name comes before a number, since sheets are often called after classes 3, 4 and 5.
const SheetTab* chosen_sheet(const std::vector<SheetTab>& tabs, const std::string& chosen) {
  for (const SheetTab& tab : tabs) {
    if (lower_case(tab.name) == lower_case(tidied(chosen))) return &tab;
  }
  int number = 0;
  for (const SheetTab& tab : tabs) {
    if (!tab.is_hidden && std::to_string(++number) == chosen) return &tab;
  }
  return nullptr;
}

std::string as_lines(const std::vector<Row>& rows) {
  std::string text;
  int line = 1;
  for (const Row& row : rows) {
    text.append(row.line - line, '\n');
    text += fmt::format("{}", fmt::join(row.fields, " | "));
    line = row.line;
  }
  return text;
}

}  // namespace

SheetRefusal::SheetRefusal(const Message& what, std::vector<std::string> names)
    : Refusal(with_sheets_listed(what, names)), sheets(std::move(names)) {}

TableFile::TableFile(std::string_view bytes, const std::filesystem::path& path,
                     const TableChoice& choice) {
  if (is_zip(bytes)) {
    read_spreadsheet(bytes, choice.sheet);
  } else {
    require_plain_text(bytes);
    if (bytes.size() > megabyte)
      throw Refusal("it is over the limit of 1 MB", "keep just the rows and columns that you need");
    if (!choice.sheet.empty())
      throw Refusal("it is a text file, which has no sheets", "remove the key sheet");
  }
  source = std::make_shared<const Source>(
      Source{path, sheet_rows_ ? as_lines(*sheet_rows_) : decode_text(bytes, choice.encoding)});
}

std::vector<Row> TableFile::rows() const {
  return sheet_rows_ ? *sheet_rows_ : split_rows(source->text);
}

void TableFile::read_spreadsheet(std::string_view bytes, const std::string& chosen) {
  Package package(bytes);
  const std::vector<SheetTab> tabs = kind_of_package(package) == SpreadsheetKind::xlsx
                                         ? xlsx_sheets(package)
                                         : ods_sheets(package);
  if (tabs.empty()) refuse_damaged("it has no sheets");
  for (const SheetTab& tab : tabs) {
    if (!tab.is_hidden) sheets.push_back(tab.name);
  }
  const SheetTab* const wanted = chosen.empty() ? nullptr : chosen_sheet(tabs, chosen);
  if (!chosen.empty() && wanted == nullptr)
    throw SheetRefusal(worded("it has no sheet {}", chosen), sheets);
  // Empty sheets do not count, as older versions of Excel start each file with three.
  CellGrid grid;
  for (const SheetTab& tab : tabs) {
    if (wanted != nullptr ? &tab != wanted : tab.is_hidden) continue;
    CellGrid next = tab.read();
    if (next.empty()) continue;
    if (!grid.empty()) throw SheetRefusal("it has several sheets", sheets);
    grid = std::move(next);
    sheet = tab.name;
  }
  hidden_rows = grid.hidden_rows();
  sheet_rows_ = std::move(grid).rows();
}

}  // namespace bookgen
