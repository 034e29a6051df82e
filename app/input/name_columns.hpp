#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/input/list_words.hpp"
#include "app/input/table.hpp"

// Which row of a class list is its header, and which columns hold the name.
namespace bookgen {

using Column = std::size_t;

// Each is a heading, or a number from 1.
struct ChosenColumns {
  std::vector<std::string> name = {};
  std::string group = {};
};

// Choosing the columns would settle it. The message lists those of the row.
class ColumnRefusal : public LineRefusal {
 public:
  // Without columns for an example, it takes the row's first two cells of words.
  ColumnRefusal(const Row& row, const Message& what, std::vector<Column> columns = {});
  // Choices that show the form. There are no numbers where the row is certainly a header.
  std::vector<std::string> headings;
  std::vector<std::string> numbers;
};

struct NamePart {
  Column column = 0;
  // It takes the column's place, where it is filled in.
  std::optional<Column> preferred = {};
};

struct ListColumns {
  const Row* header = nullptr;
  // Those under the header.
  std::span<const Row> rows;
  std::vector<Heading> headings = {};
  // First name first. Empty for a list with no header and no choice, which has a name on each line.
  std::vector<NamePart> name = {};
  std::optional<Column> group = {};
  // The spec gave the name's columns, so they are printed as they stand.
  bool is_chosen = false;

  Heading heading(Column column) const {
    return column < headings.size() ? headings[column] : Heading::unknown;
  }

  bool is_in_name(Column column) const {
    return std::ranges::count(name, column, &NamePart::column) > 0;
  }

  // Whether the test holds for over half of the rows in which the column is filled.
  template <class Test>
  bool mostly(Column column, Test test) const {
    int lead = 0;
    for (const Row& row : rows) {
      if (!row.at(column).empty()) lead += test(row.at(column)) ? 1 : -1;
    }
    return lead > 0;
  }
};

// A number, a date, a class such as 4B, or an address.
bool is_code(const std::string& field);

bool has_space(const std::string& text);

// Throws LineRefusal for a table that would take long to search.
void require_class_size(std::span<const Row> rows);

// Null where the list has none. Titles may stand above it.
const Row* find_header(std::span<const Row> rows, const ChosenColumns& chosen,
                       const ListWords& words);

// There must be a row. Throws ColumnRefusal where the columns are in doubt.
ListColumns find_columns(std::span<const Row> rows, const ChosenColumns& chosen,
                         const ListWords& words);

}  // namespace bookgen
