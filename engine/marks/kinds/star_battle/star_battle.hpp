#pragma once

#include "engine/marks/family/cell_numbers.hpp"
#include "engine/marks/family/marks_kind.hpp"

// A mark is a star.
namespace bookgen::marks::star_battle {

inline constexpr NumberRange sides{5, 14};
inline constexpr int most_stars = 3;

struct Clues {
  // Numbered from 0, in the order that they are met.
  CellNumbers regions;
  // In each row, column and region.
  int stars = 1;
  // The same regions again, for a figure to point to.
  std::vector<std::vector<Cell>> patches = {};
  bool operator==(const Clues&) const = default;
};

const MarksKind& kind();
// The regions may have any numbers from 0 to 127. Refuses what is no such puzzle.
Puzzle as_puzzle(const CellNumbers& regions, int stars);

// The rows, the columns, the regions by their numbers, and then the blocks of 2×2.
Model model_of(const CellNumbers& regions, int stars);

Rungs rungs();
int usual_stars(int side);
// The smallest grid that holds so many in more than a few ways.
int least_side_for(int stars);
std::unique_ptr<Generator> make_generator(std::optional<int> side, std::optional<int> stars);

}  // namespace bookgen::marks::star_battle
