#include "engine/digits/puzzle/board.hpp"

#include <algorithm>

#include <boost/container/static_vector.hpp>

namespace bookgen {

std::vector<std::vector<Cell>> patches_of(const Board& board, std::span<const int> numbers) {
  std::vector<int> seen;
  std::vector<std::vector<Cell>> patches;
  for (int i = 0; i < board.cell_count(); ++i) {
    const auto patch = std::ranges::find(seen, numbers[i]) - seen.begin();
    if (patch == std::ssize(seen)) {
      seen.push_back(numbers[i]);
      patches.emplace_back();
    }
    patches[patch].push_back(board.cell(i));
  }
  return patches;
}

bool in_one_piece(std::span<const Cell> cells) {
  boost::container::static_vector<Cell, max_clue_cells> order(cells.begin(), cells.end());
  std::size_t reached = 1;
  for (std::size_t from = 0; from < reached; ++from) {
    for (std::size_t i = reached; i < order.size(); ++i) {
      if (std::abs(order[i].row - order[from].row) + std::abs(order[i].col - order[from].col) ==
          1) {
        std::swap(order[i], order[reached++]);
      }
    }
  }
  return reached == order.size();
}

std::string cell_label(const Board& board, Cell cell) {
  return cell_label(cell - Cell{board.border(), board.border()});
}

}  // namespace bookgen
