#include <set>

#include <gtest/gtest.h>

#include "tests/support/inputs.hpp"

namespace bookgen {
namespace {

// Of four puzzles, those whose pattern of givens the mapping leaves as it is.
int sudoku_kept_by(const std::string& symmetry, int size, Cell (*image)(Cell, int last)) {
  int kept = 0;
  for (const GradedPuzzle& each : generated("--kind sudoku --count 4 --difficulty easy --size " +
                                            std::to_string(size) + " --symmetry " + symmetry)) {
    std::set<Cell> cells;
    std::set<Cell> images;
    for_each_clue<Given>(each.puzzle, [&](const Given& given) {
      cells.insert(given.cell);
      images.insert(image(given.cell, size - 1));
    });
    kept += cells == images ? 1 : 0;
  }
  return kept;
}

TEST(Sudoku, GivensHaveTheSymmetryAskedFor) {
  const auto turn = [](Cell cell, int last) { return Cell{last - cell.row, last - cell.col}; };
  const auto mirror = [](Cell cell, int last) { return Cell{cell.row, last - cell.col}; };
  const auto transpose = [](Cell cell, int /*last*/) { return Cell{cell.col, cell.row}; };
  for (const int size : {6, 9}) {
    EXPECT_EQ(sudoku_kept_by("rotational", size, turn), 4);
    EXPECT_EQ(sudoku_kept_by("mirror", size, mirror), 4);
    EXPECT_EQ(sudoku_kept_by("diagonal", size, transpose), 4);
    EXPECT_EQ(sudoku_kept_by("none", size, turn), 0);
  }
}

TEST(Sudoku, BoxesOfSizeSixAreTwoRowsByThreeColumns) {
  const Puzzle puzzle = generated("--kind sudoku --size 6").front().puzzle;
  EXPECT_EQ(count_clues<Box>(puzzle), 6);
  for_each_clue<Box>(puzzle, [](const Box& box) {
    EXPECT_EQ(box.cells.back(), (Cell{box.cells.front().row + 1, box.cells.front().col + 2}));
  });
}

}  // namespace
}  // namespace bookgen
