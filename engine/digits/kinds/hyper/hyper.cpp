#include "engine/digits/kinds/hyper/hyper.hpp"

#include "engine/digits/kinds/sudoku/variant.hpp"
#include "engine/puzzle/refusal.hpp"

namespace bookgen::hyper {
namespace {

void add_windows(DigitPuzzle& puzzle) {
  const auto add = [&](Cell corner, int side, std::string_view name) {
    puzzle.clues.emplace_back(
        House{rectangle_of_cells(corner, side, side), House::Sort::shaded, name});
  };
  if (puzzle.board.digits() == 4) return add({1, 1}, 2, "hyper.only");
  if (puzzle.board.digits() != 9)
    throw Refusal("there is no hyper sudoku of this size", "\"size\" is 9");
  add({1, 1}, 3, "hyper.top_left");
  add({1, 5}, 3, "hyper.top_right");
  add({5, 1}, 3, "hyper.bottom_left");
  add({5, 5}, 3, "hyper.bottom_right");
}

}  // namespace

const DigitKind& kind() {
  static const sudoku::VariantKind instance(
      {.names = {"hyper", "windoku"},
       .noun = "hyper sudoku",
       .keys = {.box = true, .givens = true, .add_shaded_houses = add_windows},
       .syllabus = sudoku::rungs_for_any_houses(),
       .sizes = {
           {.size = 4, .bands = {{{4, 6}, {4, 6}}}, .is_only_an_example = true},
           {9,
            Band::easy,
            {{{24, 36}, {25, 29}, {12, 28}},
             {{16, 28}, {19, 24}, {130, 450}},
             {{16, 26}, {16, 21}, {600, 1700}},
             {{15, 24}, {15, 19}, {2200, 7000}}}},
       }});
  return instance;
}

}  // namespace bookgen::hyper
