#pragma once

#include "engine/marks/family/cell_numbers.hpp"
#include "engine/marks/family/marks_kind.hpp"
#include "engine/setter/symmetry.hpp"

// A mark is a side of a cell. Those that run across come first, row by row, and then the others.
namespace bookgen::marks::slitherlink {

inline constexpr NumberRange sides{5, 25};

struct Clues {
  CellNumbers counts;
  bool operator==(const Clues&) const = default;
};

const MarksKind& kind();
// Refuses a size that no such puzzle has.
Puzzle as_puzzle(Clues clues);

// The model has the dots, and then every cell, each with its top, right, bottom and left. These are
// the totals of a cell without a number.
inline constexpr Mask any_count = 0b11111;
// The loop round these cells, which have a 1.
Answer loop_round(const CellNumbers& inside);

// Of a short look ahead.
inline constexpr int trial_rounds = 6;
Rungs rungs();
std::unique_ptr<Generator> make_generator(std::optional<Extent> size, Symmetry symmetry);

}  // namespace bookgen::marks::slitherlink
