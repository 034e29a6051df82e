#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/puzzle/refusal.hpp"

namespace bookgen {

struct ListedPupil {
  std::string name;
  std::string group;
  int line = 0;
};

class ClassListRefusal : public Refusal {
 public:
  ClassListRefusal(int line_number, const std::string& what, const std::string& hint)
      : Refusal(what, hint), line(line_number) {}
  int line;
};

// A class list as a spreadsheet saves it, or one name a line. A header is known by its words, in
// any of the built-in languages. Without one, a row's words are the name and its numbers are not.
std::vector<ListedPupil> parse_class_list(std::string_view text);

}  // namespace bookgen
