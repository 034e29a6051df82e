#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/digits/puzzle/digit_puzzle.hpp"

// Sudoku as text: a sign for each cell, in reading order.
namespace bookgen {

// A character for each cell: . for a blank, and A to G for the numbers 10 to 16.
struct CellSigns {
  std::string signs = {};
  // The cells that come right after a +.
  std::vector<std::size_t> after_plus = {};
  bool has_pencil_marks = false;

  void append(const CellSigns& row);
};

// Nine for each cell of a 9×9.
inline constexpr std::size_t pencil_mark_signs = 729;

// The side of the sudoku with so many cells.
std::optional<int> sudoku_size_for(std::size_t cells);
bool is_sudoku_size(std::size_t side);

// The cells on one line, without the spaces and rules between them; nothing where the line holds
// anything else. Where it can be read in two ways, it is as a row of the length that is awaited.
std::optional<CellSigns> cell_signs_in(std::string_view line, std::size_t awaited = 0);

// Those of a line's fields that are a whole grid each, and the field that follows the last.
struct GridFields {
  std::vector<CellSigns> grids;
  std::string_view next_field;
  std::string_view damaged;  // a field that is nearly a grid
};
GridFields grid_fields_in(std::string_view line);
[[noreturn]] void refuse_damaged_grid(std::string_view field);

// Without a player's own digits, each of which has a + before it. Refuses what is no sudoku.
Answer digits_in(const CellSigns& cells);

DigitPuzzle sudoku_from_cells(const Answer& cells);

// Refuses a puzzle that is not a sudoku of up to 9×9.
std::string sudoku_line(const DigitPuzzle& puzzle);

}  // namespace bookgen
