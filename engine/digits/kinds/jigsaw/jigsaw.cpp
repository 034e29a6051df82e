#include "engine/digits/kinds/jigsaw/jigsaw.hpp"

#include "engine/digits/kinds/jigsaw/regions.hpp"
#include "engine/digits/kinds/sudoku/variant.hpp"

namespace bookgen::jigsaw {

const DigitKind& kind() {
  static const sudoku::VariantKind instance(
      {.names = {"jigsaw", "irregular"},
       .noun = "jigsaw sudoku",
       .keys = {.regions = true, .givens = true},
       .syllabus = sudoku::rungs_for_any_houses(),
       .sizes =
           {
               {.size = 4, .bands = {{{4, 6}, {4, 6}}}, .is_only_an_example = true},
               {5,
                Band::kids,
                {{{7, 12}, {7, 10}, {0, 4.5}},
                 {{4, 8}, {5, 7}, {5, 16}},
                 {{4, 6}, {4, 6}, {35, 110}},
                 {{4, 6}, {4, 6}, {130, 380}}}},
               {6,
                Band::kids,
                {{{12, 18}, {12, 16}, {0, 8}},
                 {{8, 12}, {8, 12}, {9, 26}},
                 {{6, 10}, {6, 10}, {45, 160}},
                 {{6, 10}, {6, 10}, {190, 600}},
                 {{6, 10}, {6, 10}, {700, 2500}}}},
               {7,
                Band::kids,
                {{{18, 26}, {19, 23}, {0, 9}},
                 {{13, 20}, {14, 18}, {10, 26}},
                 {{9, 16}, {9, 16}, {70, 250}},
                 {{9, 16}, {9, 16}, {300, 950}},
                 {{9, 16}, {9, 16}, {1100, 3800}}}},
               {8,
                Band::kids,
                {{{28, 36}, {28, 34}, {0, 11}},
                 {{18, 28}, {22, 26}, {12, 28}},
                 {{14, 24}, {14, 22}, {100, 380}},
                 {{14, 22}, {14, 22}, {450, 1400}},
                 {{14, 22}, {14, 22}, {1600, 5500}}}},
               {9,
                Band::easy,
                {{{27, 40}, {30, 35}, {12, 28}},
                 {{20, 30}, {23, 28}, {130, 450}},
                 {{20, 28}, {22, 26}, {600, 1700}},
                 {{20, 28}, {20, 25}, {2200, 7000}}}},
           },
       .draw_regions = draw_regions});
  return instance;
}

}  // namespace bookgen::jigsaw
