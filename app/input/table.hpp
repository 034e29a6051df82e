#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/puzzle/refusal.hpp"

namespace bookgen {

class LineRefusal : public Refusal {
 public:
  LineRefusal(int line_number, const std::string& what, const std::string& hint)
      : Refusal(what, hint), line(line_number) {}
  int line;
};

struct Row {
  int line = 0;
  std::vector<std::string> fields;
  // "Carter, Ben": a person puts a space after a comma, and a spreadsheet does not.
  bool typed_commas = false;

  std::string at(std::optional<std::size_t> column) const {
    return column && *column < fields.size() ? fields[*column] : "";
  }
};

// Text with commas, semicolons, tabs or bars between its fields, as spreadsheets and people write
// it. Empty rows, rules and comments are left out. Throws LineRefusal.
std::vector<Row> split_rows(std::string_view text);

}  // namespace bookgen
