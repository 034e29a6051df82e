#include "app/input/spreadsheet/cell_grid.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "app/input/spreadsheet/package.hpp"

namespace bookgen {
namespace {

constexpr std::size_t most_filled_cells = 200'000;
constexpr std::size_t most_cell_text = 8 * megabyte;
constexpr std::size_t most_places = 1'000'000;

}  // namespace

SheetCell SheetCell::showing(std::string_view text) {
  std::string shown = tidied(text);
  // Bytes that were not UTF-8 have become U+FFFD.
  if (find_control(shown) == std::string::npos && shown.find("\uFFFD") == std::string::npos)
    return {std::move(shown)};
  return {"\uFFFD", "holds a character that is not text"};
}

SheetCell SheetCell::with_error(std::string_view code) {
  const std::string shown = showing(code).text;
  return {shown, "shows the error " + shown};
}

SheetCell SheetCell::without_result() {
  return {"=", "has a formula whose result was not saved"};
}

void CellGrid::fill(const CellRange& range, const SheetCell& cell, bool is_row_hidden) {
  if (cell.text.empty()) return;
  if (range.row < 0 || range.column < 0 || range.row + range.rows > most_rows ||
      range.column + range.columns > most_columns)
    refuse_damaged("a cell lies outside its sheet");
  for (int row = range.row; row < range.row + range.rows; ++row) {
    if (is_row_hidden) hidden_rows_.insert(row);
    for (int column = range.column; column < range.column + range.columns; ++column)
      place(row, column, {cell});
  }
}

void CellGrid::hide_columns(int first, int count) {
  std::fill(hidden_columns_.begin() + std::clamp(first, 0, most_columns),
            hidden_columns_.begin() + std::clamp(first + std::max(count, 0), 0, most_columns),
            true);
}

void CellGrid::place(int row, int column, Placed placed) {
  text_bytes_ += placed.cell.text.size();
  if (++filled_ > most_filled_cells)
    refuse_too_large(fmt::format("{} filled cells on a sheet", most_filled_cells));
  if (text_bytes_ > most_cell_text)
    refuse_too_large(fmt::format("{} MB of text on a sheet", most_cell_text / megabyte));
  cells_[row][column] = std::move(placed);
}

void CellGrid::spend(std::size_t places) {
  places_ += places;
  if (places_ > most_places) refuse_too_large("a million cells on a sheet, with the empty ones");
}

// The first cell covers the others, and stands beside every row of the range.
void CellGrid::apply_merge(const CellRange& range) {
  std::optional<SheetCell> first;
  for (auto row = cells_.lower_bound(range.row);
       row != cells_.end() && row->first < range.row + range.rows; ++row) {
    spend(1);
    std::map<int, Placed>& cells = row->second;
    const bool is_top = row->first == range.row;
    if (is_top && cells.contains(range.column)) first = cells.at(range.column).cell;
    cells.erase(cells.lower_bound(range.column), cells.lower_bound(range.column + range.columns));
    if (first && (is_top || !cells.empty())) place(row->first, range.column, {*first, !is_top});
  }
}

std::vector<Row> CellGrid::rows() && {
  for (const CellRange& range : merges_) {
    if (range.rows > 0 && range.columns > 0) apply_merge(range);
  }
  std::vector<Row> rows;
  for (auto& [index, cells] : cells_) {
    std::erase_if(cells, [&](const auto& each) { return hidden_columns_[each.first]; });
    if (cells.empty() || hidden_rows_.contains(index)) continue;
    const std::size_t width = cells.rbegin()->first + 1;
    spend(width);
    Row& row = rows.emplace_back(Row{index + 1, std::vector<std::string>(width)});
    for (auto& [column, placed] : cells) {
      row.fields[column] = std::move(placed.cell.text);
      if (!placed.cell.fault.empty()) row.faults[column] = std::move(placed.cell.fault);
      if (placed.is_continued) row.continued.insert(column);
    }
  }
  return rows;
}

}  // namespace bookgen
