#pragma once

#include <algorithm>
#include <vector>

#include "engine/digits/puzzle/digit_puzzle.hpp"

namespace bookgen {

// The puzzle with each cell moved, and a clue border left where it is.
template <class Move>
DigitPuzzle with_cells_moved(DigitPuzzle puzzle, Move move) {
  for (Clue& clue : puzzle.clues) {
    std::visit(Overloaded{[&](Given& given) { given.cell = move(given.cell); },
                          [&](auto& group) {
                            for (Cell& cell : group.cells) cell = move(cell);
                            std::ranges::sort(group.cells);
                          }},
               clue);
  }
  return puzzle;
}

// The puzzle itself first, and then its seven turned and mirrored copies.
inline std::vector<DigitPuzzle> eight_views(DigitPuzzle puzzle) {
  std::vector<DigitPuzzle> views;
  for (int turn = 0; turn < 4; ++turn) {
    views.push_back(puzzle);
    puzzle = with_cells_moved(puzzle, [](Cell cell) { return Cell{cell.col, cell.row}; });
    std::swap(puzzle.board.rows, puzzle.board.cols);
    views.push_back(puzzle);
    const int last = puzzle.board.cols - 1 + puzzle.board.border();
    puzzle = with_cells_moved(puzzle, [&](Cell cell) { return Cell{cell.row, last - cell.col}; });
  }
  return views;
}

}  // namespace bookgen
