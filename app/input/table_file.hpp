#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/input/source.hpp"
#include "app/input/table.hpp"

namespace bookgen {

inline constexpr std::size_t largest_spreadsheet = 20 * megabyte;

struct TableChoice {
  // Of a spreadsheet: a name, or else a number from 1 among the sheets that are not hidden.
  std::string sheet = {};
  // Of a text file.
  std::string encoding = {};
};

// Choosing one of these sheets would settle it.
class SheetRefusal : public Refusal {
 public:
  SheetRefusal(const Message& what, std::vector<std::string> names);
  std::vector<std::string> sheets;
};

// The table in an .xlsx or .ods spreadsheet, or in text such as CSV, as its own program shows it.
class TableFile {
 public:
  // Throws SheetRefusal, WrongEncoding, or another Refusal. Their words do not name the file.
  TableFile(std::string_view bytes, const std::filesystem::path& path, const TableChoice& choice);

  // Throws LineRefusal.
  std::vector<Row> rows() const;

  // For messages. A spreadsheet's has a line for each row.
  SourcePtr source;
  // The rest is empty for text.
  std::string sheet;
  std::vector<std::string> sheets;
  // These are left out, whether they were hidden by hand or by a filter.
  std::size_t hidden_rows = 0;

 private:
  void read_spreadsheet(std::string_view bytes, const std::string& chosen);

  std::optional<std::vector<Row>> sheet_rows_;
};

}  // namespace bookgen
