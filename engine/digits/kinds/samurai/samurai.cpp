#include "engine/digits/kinds/samurai/samurai.hpp"

#include <fmt/format.h>

#include "engine/digits/kinds/sudoku/variant.hpp"
#include "engine/puzzle/refusal.hpp"

namespace bookgen::samurai {
namespace {

// Five 9×9 that meet in their corner boxes; or, to show the idea, two 4×4.
Board overlapping_grids(int size) {
  if (size == 4) return {6, 6, Alphabet(size), {{0, 0}, {2, 2}}};
  if (size != 9)
    throw Refusal(worded("there is no samurai of size {}", size),
                  "\"size\" is 9, that of one of its five grids");
  return {21, 21, Alphabet(size), {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}}};
}

}  // namespace

const DigitKind& kind() {
  static const sudoku::VariantKind instance({
      .names = {"samurai"},
      .noun = "samurai",
      .keys = {.box = true, .givens = true, .board = overlapping_grids},
      .syllabus = sudoku::plain_rungs(),
      .sizes =
          {
              {.size = 4, .bands = {{{10, 14}, {10, 14}}}, .is_only_an_example = true},
              {9,
               Band::easy,
               {{{132, 160}, {140, 149}, {100, 220}},
                {{116, 144}, {126, 138}, {700, 2000}},
                {{116, 140}, {120, 134}, {2400, 6000}},
                {{112, 136}, {114, 130}, {7000, 24000}}},
               300},
          },
  });
  return instance;
}

}  // namespace bookgen::samurai
