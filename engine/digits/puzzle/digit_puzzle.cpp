#include "engine/digits/puzzle/digit_puzzle.hpp"

namespace bookgen {

std::span<const Cell> cells_of(const Clue& clue) {
  return std::visit(
      Overloaded{[](const Given& given) { return std::span<const Cell>(&given.cell, 1); },
                 [](const auto& group) { return std::span<const Cell>(group.cells); }},
      clue);
}

OperationSet operations_in(const DigitPuzzle& puzzle) {
  OperationSet operations;
  for_each_clue<Cage>(puzzle, [&](const Cage& cage) {
    operations.add(cage.operation);
    if (cage.operation == Operation::hidden) operations.add(puzzle.hidden_signs);
  });
  return operations;
}

std::vector<bool> cells_in_play(const DigitPuzzle& puzzle) {
  const Board& board = puzzle.board;
  std::vector<bool> in_play(board.cell_count(), board.is_latin_square());
  if (board.is_latin_square()) return in_play;
  for (const Cell grid : board.grids) {
    for (const Cell cell : rectangle_of_cells(grid, board.digits(), board.digits()))
      in_play[board.index(cell)] = true;
  }
  for (const Clue& clue : puzzle.clues) {
    for (const Cell cell : cells_of(clue)) in_play[board.index(cell)] = true;
  }
  return in_play;
}

Figure figure_of(const DigitPuzzle& puzzle) {
  using enum Figure::Ground;
  const Board& board = puzzle.board;
  Figure figure{.grid = board.grid(),
                .givens = Answer(board.cell_count()),
                .outline_at = std::vector<int>(board.cell_count())};
  figure.ground.reserve(board.cell_count());
  for (const bool in_play : cells_in_play(puzzle))
    figure.ground.push_back(in_play ? white : board.grids.empty() ? black : gap);
  visit_clues(puzzle, [&](const auto& clue) { clue.add_to(figure, puzzle); });
  return figure;
}

}  // namespace bookgen
