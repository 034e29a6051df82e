#pragma once

#include "engine/digits/notations/passages.hpp"

namespace bookgen {

// Lines with one number of fields, as a spreadsheet saves them. An empty row or column may be part
// of a grid or of its margin, which only the whole shows.
struct Sheet {
  int lines = 0;
  // None where the lines are better read one by one.
  std::vector<Passage> grids = {};
};

inline constexpr int most_lines_in_a_sheet = 50'000;

// That which starts the text, on the line of this number. It may have no lines.
Sheet sheet_at(std::string_view text, int first_line);

}  // namespace bookgen
