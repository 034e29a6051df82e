#pragma once

#include "engine/digits/setter/digit_kind.hpp"

namespace bookgen::calcudoku {

// A child knows the facts of two numbers, and can work out 2 × 3 × 5 but not 3 × 6 × 6.
inline constexpr Target childs_long_product = 30;

const DigitKind& kind();

// How the size of the cages shifts the band that the techniques earn.
struct CageLoad {
  int size = 0;
  int cages = 0;  // of two cells or more
  int cells = 0;  // in those cages
  // Of other numbers than 1 to size: three or more multiply to more than a child can work out.
  bool has_long_product = false;

  void count(int cage_cells, int times = 1) {
    cages += cage_cells > 1 ? times : 0;
    cells += cage_cells > 1 ? cage_cells * times : 0;
  }
  // Published puzzles of every level lie between the two extremes, so only those move the band.
  int nudge() const { return cells == 2 * cages ? -1 : cells >= 3 * cages ? 1 : 0; }
  Band band_for(Band hardest_technique) const;
};

}  // namespace bookgen::calcudoku
