#pragma once

#include <set>
#include <string_view>
#include <vector>

#include "engine/digits/puzzle/digit_puzzle.hpp"

// ipuz and f-puzzles name no kind as we do, but list the parts of a square grid. The kind follows
// from those.
namespace bookgen {

using CellGroup = std::set<Cell>;

struct GridParts {
  Alphabet numbers;
  // By Board::index, with 0 for an empty cell.
  Answer givens = {};
  // What holds each digit once, besides the rows and columns.
  std::set<CellGroup> zones = {};
  // Whether it has the usual boxes, where the zones do not tile it.
  bool has_usual_boxes = false;
  // With boxes they are a killer's, and a hidden sign is a plus.
  std::vector<Cage> cages = {};
  std::vector<Less> signs = {};
};

// Refuses parts that make none of our kinds.
DigitPuzzle puzzle_of(GridParts parts);

// The diagonals of sudoku_x, or the windows of hyper.
std::set<CellGroup> shaded_houses_of(std::string_view kind, int size);

// The only cells that we tint are those of shaded houses. Refuses any others.
void require_usual_tints(const CellGroup& tinted, const DigitPuzzle& puzzle);

}  // namespace bookgen
