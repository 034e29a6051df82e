#pragma once

#include <string_view>
#include <vector>

#include "engine/digits/notations/sudoku_text.hpp"

namespace bookgen {

// The part of a file that should be one puzzle, or one solution.
struct Passage {
  enum class Sort : std::uint8_t {
    json,
    tatham_id,
    link,
    pzpr_file,
    tatham_save,
    damaged_game,
    grid,
    note,
    two_grids,
    damaged_grid,
    words_in_grid,
    sheet_without_grid,
    unknown
  };

  Sort sort = Sort::unknown;
  int line = 0;
  std::string_view text = {};
  CellSigns cells = {};
  std::size_t row_length = 0;  // 0 where the cells are on one line
  // What follows a grid on its line, such as its grade.
  std::string_view label = {};

  bool is_sudoku_text() const {
    return sort == Sort::grid || sort == Sort::two_grids || sort == Sort::damaged_grid ||
           sort == Sort::words_in_grid || sort == Sort::sheet_without_grid;
  }
  bool lacks_rows() const { return cells.signs.size() < row_length * row_length; }
};

// Comments are left out, and so are titles and notes where the file has links, saved games or
// sudoku as text. Refuses too many puzzles before it has read them all.
std::vector<Passage> passages_in(std::string_view text, std::size_t most_puzzles);

}  // namespace bookgen
