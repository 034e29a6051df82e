#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/input/table.hpp"

namespace bookgen {

struct ListedPupil {
  std::string name;
  std::string group;
  int line = 0;
};

// A class list as a spreadsheet saves it, or one name a line. A header is known by its words, in
// any of the built-in languages. Without one, a row's words are the name and its numbers are not.
// Throws LineRefusal.
std::vector<ListedPupil> parse_class_list(std::string_view text);

}  // namespace bookgen
