#include "engine/formats/sudoku_text.hpp"

#include <fmt/core.h>

#include "engine/puzzle/refusal.hpp"

namespace bookgen {

std::optional<Answer> sudoku_cells_in(std::string_view line) {
  Answer cells;
  for (const char c : line) {
    if (c >= '0' && c <= '9') {
      cells.push_back(static_cast<std::uint8_t>(c - '0'));
    } else if (c == '.' || c == '_') {
      cells.push_back(0);
    } else if (std::string_view(" \t|+-=,;\"").find(c) == std::string_view::npos) {
      return std::nullopt;
    }
  }
  return cells;
}

std::optional<int> sudoku_size_for(std::size_t cells) {
  for (const std::size_t size : {4, 6, 9}) {
    if (size * size == cells) return size;
  }
  return std::nullopt;
}

Puzzle sudoku_from_cells(const Answer& cells, int size) {
  for (const Digit digit : cells) {
    if (digit > size) throw Refusal(fmt::format("a {0}×{0} sudoku cannot hold a {1}", size, digit));
  }
  const Board board = Board::latin_square(size);
  const auto [rows, cols] = usual_box(size);
  Puzzle puzzle{"sudoku", board, tile_with_boxes(board, rows, cols)};
  add_givens(puzzle, cells);
  return puzzle;
}

std::string sudoku_line(const Puzzle& puzzle) {
  const int boxes = count_clues<Box>(puzzle);
  if (boxes == 0 || boxes + count_clues<Given>(puzzle) != std::ssize(puzzle.clues) ||
      puzzle.board.digits > 9) {
    throw Refusal("a line of digits can hold only a sudoku", "use --as jsonl");
  }
  std::string line(puzzle.board.cell_count(), '.');
  for_each_clue<Given>(puzzle, [&](const Given& given) {
    line[puzzle.board.index(given.cell)] = static_cast<char>('0' + given.digit);
  });
  return line;
}

}  // namespace bookgen
