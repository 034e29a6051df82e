#include <algorithm>

#include "engine/digits/notations/pzpr_grid.hpp"

namespace bookgen {
namespace {

// 0 to j are 0 to 19, A to Z are 20 to 45, and a dash is none.
int sum_for(char sign) {
  if (sign == '-') return 0;
  return sign >= 'A' && sign <= 'Z' ? sign - 'A' + 20 : PzprClues::value_of(sign, 20);
}

// The letters from i count edges without a sign.
std::vector<PzprGrid::Edge> read_pzpr_signs(PzprClues& clues, std::size_t count) {
  using enum PzprGrid::Edge;
  std::vector<PzprGrid::Edge> edges;
  while (edges.size() < count) {
    const char sign = clues.take();
    if (sign >= 'i' && sign <= 'z') {
      edges.resize(edges.size() + (sign - 'h'), open);
    } else if (sign == 'g' || sign == 'h') {
      edges.push_back(sign == 'g' ? first_is_less : second_is_less);
    } else {
      clues.number_after(sign);
      refuse_pzpr_differences();
    }
  }
  if (edges.size() > count) refuse_pzpr_address();
  return edges;
}

// The letters from k count white cells. After the inside come the sums of the top and the left
// border, for the lines that start white.
void read_kakuro_sums(PzprClues& clues, PzprGrid& grid) {
  const Board& board = grid.board;
  std::ranges::fill(grid.blacks, PzprGrid::Sums{});
  int whites = 0;
  for (const Cell cell : rectangle_of_cells({1, 1}, board.rows - 1, board.cols - 1)) {
    std::optional<PzprGrid::Sums>& black = grid.blacks[board.index(cell)];
    const char sign = whites == 0 ? clues.take() : '\0';
    if (sign >= 'k' && sign <= 'z') whites = sign - 'j';
    if (whites > 0) {
      --whites;
      black.reset();
    } else if (sign != '.') {
      const int down = sum_for(sign);
      black = {sum_for(clues.take()), down};
    }
  }
  if (whites > 0) refuse_pzpr_address();
  for (int col = 1; col < board.cols; ++col) {
    if (!grid.blacks[board.index({1, col})]) grid.blacks[col] = {0, sum_for(clues.take())};
  }
  for (int row = 1; row < board.rows; ++row) {
    if (!grid.blacks[board.index({row, 1})])
      grid.blacks[board.index({row, 0})] = {sum_for(clues.take()), 0};
  }
}

void read_pzpr_clues(PzprClues& clues, PzprGrid& grid) {
  const int size = grid.board.rows;
  switch (grid.kind) {
    case PzprGrid::DigitKind::sudoku:
      grid.numbers = clues.numbers(grid.numbers.size());
      break;
    case PzprGrid::DigitKind::kakuro:
      read_kakuro_sums(clues, grid);
      break;
    case PzprGrid::DigitKind::skyscrapers:
      grid.rim = clues.numbers(std::size_t{4} * size);
      if (!clues.at_end()) grid.numbers = clues.numbers(grid.numbers.size());
      break;
    case PzprGrid::DigitKind::minarism:
      grid.edges = read_pzpr_signs(clues, pzpr_edges(grid.size()).size());
      break;
    case PzprGrid::DigitKind::factors:
      for (const bool is_wall : clues.walls(grid.size()))
        grid.edges.push_back(is_wall ? PzprGrid::Edge::wall : PzprGrid::Edge::open);
      const std::vector<std::vector<Cell>> rooms = grid.rooms();
      const std::vector<int> products = clues.numbers(rooms.size());
      for (std::size_t i = 0; i < rooms.size(); ++i)
        grid.numbers[grid.board.index(rooms[i][0])] = products[i];
      break;
  }
}

}  // namespace

PzprGrid grid_in_address(PzprGrid::DigitKind kind, const PzprAddress& address) {
  PzprAddress::Body body = address.body();
  PzprGrid grid(kind, body.size.rows, body.size.cols);
  read_pzpr_clues(body.clues, grid);
  body.clues.finish();
  return grid;
}

}  // namespace bookgen
