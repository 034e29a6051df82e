#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/input/spreadsheet/cell_grid.hpp"
#include "app/input/spreadsheet/package.hpp"

namespace bookgen {

// A sheet is read only when it is wanted, from a package that must still be open.
struct SheetTab {
  std::string name;
  bool is_hidden = false;
  std::function<CellGrid()> read;
};

inline void add_sheet(std::vector<SheetTab>& sheets, SheetTab sheet) {
  if (sheets.size() == 500) refuse_too_large("500 sheets");
  sheets.push_back(std::move(sheet));
}

// Each gives the sheets in their order.
std::vector<SheetTab> xlsx_sheets(Package& package);
std::vector<SheetTab> ods_sheets(Package& package);

}  // namespace bookgen
