#include <algorithm>

#include <fmt/format.h>

#include "engine/digits/notations/pzpr_grid.hpp"
#include "engine/notations/allow_list.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

// The border's cells have one sum, and other black cells have ACROSS,DOWN.
void read_kakuro_block(PzprFile& file, PzprGrid& grid) {
  const std::vector<std::string_view> words = file.block(grid.board.rows, grid.board.cols);
  for (int i = 0; i < grid.board.cell_count(); ++i) {
    const Cell cell = grid.board.cell(i);
    if (cell.row == 0 || cell.col == 0) {
      grid.blacks[i] = {PzprFile::clue_in(words[i]), PzprFile::clue_in(words[i])};
    } else if (words[i] != ".") {
      const std::vector<std::string_view> sums = split(words[i], ',');
      if (sums.size() != 2) refuse_feature("a kakuro cell with " + excerpt(words[i]));
      grid.blacks[i] = {PzprFile::number_in(sums[0]), PzprFile::number_in(sums[1])};
    }
  }
}

// One block has the rim, the givens, each after a q, and the player's digits.
void read_skyscrapers_block(PzprFile& file, PzprGrid& grid) {
  const int size = grid.board.rows;
  const std::vector<std::string_view> words = file.block(size + 2, size + 2);
  const auto word_at = [&](Cell cell) { return words[(cell.row + 1) * (size + 2) + cell.col + 1]; };
  for (const std::vector<Cell>& line : lines_of_sight(grid.board))
    grid.rim.push_back(PzprFile::clue_in(word_at(line[0] - (line[1] - line[0]))));
  for (int i = 0; i < grid.board.cell_count(); ++i) {
    const std::string_view word = word_at(grid.board.cell(i));
    if (word.starts_with('q')) grid.numbers[i] = PzprFile::number_in(word.substr(1));
  }
}

PzprGrid::Edge edge_in(std::string_view word, PzprGrid::DigitKind kind) {
  using enum PzprGrid::Edge;
  if (word == "0") return open;
  if (kind == PzprGrid::DigitKind::factors) {
    if (word != "1") refuse_pzpr_file(fmt::format("has {} where a wall should be", excerpt(word)));
    return wall;
  }
  if (word != "a" && word != "b") refuse_pzpr_differences();
  return word == "a" ? first_is_less : second_is_less;
}

void read_pzpr_blocks(PzprFile& file, PzprGrid& grid) {
  using enum PzprGrid::DigitKind;
  const int size = grid.board.rows;
  if (grid.kind == kakuro) read_kakuro_block(file, grid);
  if (grid.kind == skyscrapers) read_skyscrapers_block(file, grid);
  if (grid.kind == minarism || grid.kind == factors) {
    for (const std::string_view word : file.edges(grid.size()))
      grid.edges.push_back(edge_in(word, grid.kind));
  }
  if (grid.kind == sudoku || grid.kind == factors)
    std::ranges::transform(file.block(size, size), grid.numbers.begin(), PzprFile::clue_in);
}

}  // namespace

PzprGrid grid_in_file(PzprGrid::DigitKind kind, PzprFile& file) {
  const int rows = file.number();
  const int cols = kind == PzprGrid::DigitKind::sudoku ? rows : file.number();
  PzprGrid grid(kind, rows, cols);
  read_pzpr_blocks(file, grid);
  // The player's digits are passed over.
  if (kind != PzprGrid::DigitKind::skyscrapers && !file.at_end()) file.block(rows, cols);
  file.finish();
  return grid;
}

}  // namespace bookgen
