#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "app/input/table.hpp"

namespace bookgen {

struct SheetCell {
  std::string text;
  // Why it cannot be printed as the spreadsheet shows it, in words that follow "the cell".
  std::string fault = {};

  static SheetCell showing(std::string_view text);
  static SheetCell with_error(std::string_view code);
  // Programs that only write spreadsheets leave their formulas to be worked out on opening.
  static SheetCell without_result();
};

// Rows and columns count from 0.
struct CellRange {
  int row = 0;
  int column = 0;
  int rows = 1;
  int columns = 1;
};

// Collects the cells of a sheet in any order, and gives the rows that can be seen. It refuses a
// sheet that is too large, since a few bytes can repeat a cell a billion times.
class CellGrid {
 public:
  // Excel's, which LibreOffice shares.
  static constexpr int most_rows = 1'048'576;
  static constexpr int most_columns = 16'384;

  // An empty cell is ignored.
  void fill(const CellRange& range, const SheetCell& cell, bool is_row_hidden);
  void merge(const CellRange& range) { merges_.push_back(range); }
  void hide_columns(int first, int count);

  bool empty() const { return cells_.empty(); }
  // Of those that hold anything.
  std::size_t hidden_rows() const { return hidden_rows_.size(); }
  // A hidden column is empty, so that the others keep their numbers.
  std::vector<Row> rows() &&;

 private:
  struct Placed {
    SheetCell cell;
    bool is_continued = false;
  };

  void place(int row, int column, Placed placed);
  void apply_merge(const CellRange& range);
  void spend(std::size_t places);

  std::map<int, std::map<int, Placed>> cells_;
  std::vector<CellRange> merges_;
  std::set<int> hidden_rows_;
  std::vector<bool> hidden_columns_ = std::vector<bool>(most_columns);
  std::size_t filled_ = 0;
  std::size_t text_bytes_ = 0;
  std::size_t places_ = 0;
};

}  // namespace bookgen
