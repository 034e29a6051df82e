#include "engine/digits/kinds/sudoku/sudoku.hpp"

#include "engine/digits/kinds/sudoku/variant.hpp"

namespace bookgen::sudoku {

const DigitKind& kind() {
  static const VariantKind instance(
      {.names = {"sudoku"},
       .noun = "sudoku",
       .keys = {.box = true, .givens = true},
       .syllabus = plain_rungs(),
       .sizes = {
           {4, Band::kids, {{{4, 12}, {4, 8}}}},
           {6, Band::kids, {{{14, 28}, {15, 19}}, {{10, 16}, {10, 14}}, {{11, 12}, {8, 14}}}},
           {9,
            Band::kids,
            {{{43, 64}, {44, 50}, {0, 12}},
             {{30, 42}, {35, 39}, {7, 18}},
             {{24, 34}, {20, 34}, {100, 400}},
             {{24, 32}, {20, 34}, {450, 1200}},
             {{24, 32}, {20, 34}, {1300, 4000}}}},
           {12,
            Band::easy,
            {{{62, 90}, {64, 70}, {22, 50}},
             {{52, 70}, {56, 64}, {250, 800}},
             {{52, 66}, {54, 62}, {1000, 2800}},
             {{52, 64}, {52, 60}, {3200, 10000}}},
            60},
           {16,
            Band::easy,
            {{{120, 160}, {122, 128}, {55, 120}},
             {{104, 128}, {110, 120}, {700, 2000}},
             {{104, 124}, {106, 116}, {2600, 6000}},
             {{100, 120}, {102, 112}, {8000, 25000}}},
            130},
       }});
  return instance;
}

}  // namespace bookgen::sudoku
