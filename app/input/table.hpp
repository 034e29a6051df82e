#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "engine/puzzle/refusal.hpp"

namespace bookgen {

struct Row {
  // In a spreadsheet, the row's number.
  int line = 0;
  std::vector<std::string> fields;
  // "Carter, Ben": a person puts a space after a comma, and a spreadsheet does not.
  bool typed_commas = false;
  // By column, why a cell cannot be printed as its spreadsheet shows it. That matters only for a
  // cell that is used.
  std::map<std::size_t, std::string> faults = {};
  // The columns whose cells are merged with the row above, and repeat its text.
  std::set<std::size_t> continued = {};

  // Empty beyond the row's end, and for no column.
  const std::string& at(std::optional<std::size_t> column) const;
  // The same, but throws LineRefusal for a cell with a fault.
  const std::string& to_print(std::optional<std::size_t> column) const;
  std::size_t filled() const;
};

// Without white space at its ends, with one space for each run of it, and with composed accents.
std::string tidied(std::string_view field);

// Text with commas, semicolons, tabs or bars between its fields, as spreadsheets and people write
// it. Empty rows, rules and comments are left out. Throws LineRefusal.
std::vector<Row> split_rows(std::string_view text);

}  // namespace bookgen
