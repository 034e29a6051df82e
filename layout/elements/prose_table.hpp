#pragma once

#include "layout/elements/block.hpp"
#include "layout/text/prose.hpp"

namespace bookgen {

// A table as a book sets it: rules above, under the head and below, and none upright.
// Only one that is to be filled in has all its cells ruled.
class TableSetter {
 public:
  using SetCell = std::function<Blocks(const Prose& text, Length width)>;

  // Shares the width out among the columns, for cells in this style.
  TableSetter(Kit& kit, const ProseTable& table, const TextStyle& style, Length width);

  // False where the columns' longest words do not fit side by side.
  bool fits() const { return !widths_.empty(); }

  Length width() const { return width_of(0, table_.columns); }

  // It can break between rows, and within one that is over half of the page's height. The head is
  // repeated on each page.
  Blocks blocks(const SetCell& set_cell, Length page_height) const;

 private:
  struct SetRow;

  Length left_of(std::size_t column) const;
  Length width_of(std::size_t column, std::size_t count) const;
  Block rule(Length weight) const;
  Block rule_above(const ProseTable::Row& row) const;
  void add_uprights(Block& strip, const SetRow& row, Length above) const;
  SetRow set_row(const ProseTable::Row& row, bool is_head, const SetCell& set_cell) const;
  Blocks strips(const SetRow& row, Length page_height) const;

  const Kit& kit_;
  const ProseTable& table_;
  TextStyle style_;
  Length gutter_;
  std::vector<Length> widths_;
  // It has an empty row or column, to be filled in with a pen.
  bool is_form_ = false;
};

}  // namespace bookgen
