#pragma once

#include <string>
#include <vector>

#include "app/input/name_columns.hpp"

namespace bookgen {

struct ListedPupil {
  // As it is printed, with the first name first.
  std::string name;
  std::string group;
  int line = 0;
};

struct ClassList {
  std::vector<ListedPupil> pupils;
  // Rows that are certainly no pupils.
  std::vector<std::string> left_out = {};
};

// A class list as a school's system exports it, or one name a line. Throws LineRefusal where a row
// or a column is in doubt; one that choosing columns would settle is a ColumnRefusal.
ClassList parse_class_list(std::vector<Row> rows, const ChosenColumns& chosen,
                           const ListWords& words);

}  // namespace bookgen
