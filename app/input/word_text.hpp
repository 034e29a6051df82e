// Lists of words, as people type them and as spreadsheets hold them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/input/table.hpp"

namespace bookgen {

struct TypedWord {
  std::string text;
  std::string clue = {};
  int line = 1;
};

struct TypedList {
  std::string title = {};
  int line = 1;
  std::vector<TypedWord> words = {};
};

// A word on each line, or several with commas. "# Title" or "Title:" starts a list, and
// "word = clue" gives a clue. Throws LineRefusal.
std::vector<TypedList> lists_in_text(std::string_view text);

// A list in each column, under its title. A column headed "Clue" holds the clues for the one
// beside it. Throws LineRefusal.
std::vector<TypedList> lists_in_table(const std::vector<Row>& all);

}  // namespace bookgen
