#include "engine/puzzle/puzzle.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace bookgen {

std::span<const Cell> cells_of(const Clue& clue) {
  return std::visit(
      Overloaded{[](const Given& given) { return std::span<const Cell>(&given.cell, 1); },
                 [](const auto& group) { return std::span<const Cell>(group.cells); }},
      clue);
}

Silhouette silhouette_of(const Puzzle& puzzle) {
  Silhouette silhouette{puzzle.board, count_clues<Run>(puzzle) > 0};
  for_each_clue<Cage>(puzzle, [&](const Cage& cage) {
    silhouette.largest_target = std::max(silhouette.largest_target, cage.target);
    silhouette.shows_signs = silhouette.shows_signs || cage.operation < Operation::none;
  });
  return silhouette;
}

OperationSet operations_in(const Puzzle& puzzle) {
  OperationSet operations;
  for_each_clue<Cage>(puzzle, [&](const Cage& cage) {
    operations.add(cage.operation);
    if (cage.operation == Operation::hidden) operations.add(puzzle.hidden_signs);
  });
  return operations;
}

std::vector<bool> cells_in_play(const Puzzle& puzzle) {
  std::vector<bool> in_play(puzzle.board.cell_count(), puzzle.board.latin);
  if (puzzle.board.latin) return in_play;
  for (const Clue& clue : puzzle.clues) {
    for (const Cell cell : cells_of(clue)) in_play[puzzle.board.index(cell)] = true;
  }
  return in_play;
}

bool reads_across(const Puzzle& puzzle, const Run& run) {
  if (run.cells.size() > 1) return run.cells[0].row == run.cells[1].row;
  const Cell cell = run.cells.front();
  const std::vector<bool> white = cells_in_play(puzzle);
  const auto is_white = [&](Cell near) {
    return puzzle.board.holds(near) && white[puzzle.board.index(near)];
  };
  return !is_white({cell.row, cell.col - 1}) && !is_white({cell.row, cell.col + 1});
}

std::vector<Clue> tile_with_boxes(const Board& board, int box_rows, int box_cols) {
  std::vector<Clue> boxes;
  for (int top = 0; top < board.rows; top += box_rows) {
    for (int left = 0; left < board.cols; left += box_cols) {
      Box box;
      box.cells.reserve(board.digits);
      for (int i = 0; i < box_rows * box_cols; ++i) {
        box.cells.push_back({top + i / box_cols, left + i % box_cols});
      }
      boxes.emplace_back(std::move(box));
    }
  }
  return boxes;
}

std::array<int, 2> usual_box(int size) {
  int rows = 1;
  for (int i = 2; i * i <= size; ++i) rows = size % i == 0 ? i : rows;
  return {rows, size / rows};
}

void add_givens(Puzzle& puzzle, const Answer& digits) {
  for (int i = 0; i < std::ssize(digits); ++i) {
    if (digits[i] != 0) puzzle.clues.emplace_back(Given{puzzle.board.cell(i), digits[i]});
  }
}

std::string size_label(const Board& board) {
  const int border = board.latin ? 0 : 1;
  return fmt::format("{}×{}", board.cols - border, board.rows - border);
}

std::string cell_label(const Board& board, Cell cell) {
  const int first = board.latin ? 1 : 0;
  return fmt::format("row {}, column {}", cell.row + first, cell.col + first);
}

}  // namespace bookgen
