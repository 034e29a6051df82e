#pragma once

#include <span>

#include "layout/markdown/tags.hpp"

namespace bookgen::markdown {

// One of pandoc's simple, multiline or grid tables, whose columns go by where their letters stand.
struct DrawnTable {
  using Row = std::vector<Lines>;

  std::vector<Row> rows = {};
  std::size_t head_rows = 0;
  // Of each column, as HTML names it.
  std::vector<std::string> aligns = {};
  // How many lines it is drawn on, and how far they are set in.
  std::size_t length = 0;
  std::size_t indent = 0;
};

// The table that starts at the first line, if one does. Refuses one whose columns do not line up.
std::optional<DrawnTable> drawn_table_at(std::span<const Line> lines);

// As in +---+---+.
bool is_grid_rule(std::string_view line);

}  // namespace bookgen::markdown
