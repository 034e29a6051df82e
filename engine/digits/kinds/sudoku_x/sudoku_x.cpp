#include "engine/digits/kinds/sudoku_x/sudoku_x.hpp"

#include "engine/digits/kinds/sudoku/variant.hpp"

namespace bookgen::sudoku_x {
namespace {

void add_diagonals(DigitPuzzle& puzzle) {
  House falling{{}, House::Sort::shaded, "sudoku_x.falling"};
  House rising{{}, House::Sort::shaded, "sudoku_x.rising"};
  const int size = puzzle.board.digits();
  for (int row = 0; row < size; ++row) {
    falling.cells.push_back({row, row});
    rising.cells.push_back({row, size - 1 - row});
  }
  puzzle.clues.insert(puzzle.clues.end(), {falling, rising});
}

}  // namespace

const DigitKind& kind() {
  static const sudoku::VariantKind instance(
      {.names = {"sudoku_x", "diagonal"},
       .noun = "X sudoku",
       .keys = {.box = true, .givens = true, .add_shaded_houses = add_diagonals},
       .syllabus = sudoku::rungs_for_any_houses(),
       .sizes = {
           {.size = 4, .bands = {{{4, 6}, {4, 6}}}, .is_only_an_example = true},
           {6,
            Band::kids,
            {{{12, 18}, {12, 16}, {0, 8}},
             {{8, 12}, {8, 12}, {9, 26}},
             {{6, 10}, {6, 10}, {45, 160}, 8},
             {{6, 10}, {6, 10}, {190, 600}}}},
           {9,
            Band::easy,
            {{{27, 36}, {27, 30}, {12, 28}},
             {{20, 30}, {23, 28}, {130, 450}},
             {{20, 28}, {22, 26}, {600, 1700}},
             {{20, 28}, {20, 25}, {2200, 7000}}}},
       }});
  return instance;
}

}  // namespace bookgen::sudoku_x
