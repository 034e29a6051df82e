#pragma once

#include "engine/marks/family/cell_numbers.hpp"
#include "engine/marks/family/marks_kind.hpp"
#include "engine/setter/picture_supply.hpp"

// A mark is a filled cell.
namespace bookgen::marks::nonogram {

inline constexpr NumberRange sides{5, 40};

// The lengths of one line's blocks.
using Blocks = std::vector<std::uint8_t>;

struct Clues {
  Extent size;
  // The rows, and then the columns.
  std::vector<Blocks> lines;
  // Empty for a puzzle from elsewhere.
  PictureName picture = {};
  // Cells that differ from the picture, so that it can be solved one line at a time.
  int changed = 0;
  bool operator==(const Clues&) const = default;
};

const MarksKind& kind();
// Refuses a size that no such puzzle has, and blocks that do not fit their line.
Puzzle as_puzzle(Clues clues);

Clues clues_for(const Answer& answer, Extent size);
// The clues must outlive it.
Model model_of(const Clues& clues);
// A page has room for so many numbers beside a built-in picture's line of this length.
int usual_blocks(int length);

Rungs rungs();
// So many of them look at one line at a time.
int line_rungs();

// With room for so many blocks in a row, and in a column.
GradedPuzzle stand_in(Extent size, Extent blocks, Band band);
// Wrong settings are reported through the knobs.
std::unique_ptr<Generator> make_generator(Knobs& knobs);
std::unique_ptr<Generator> make_example();

}  // namespace bookgen::marks::nonogram
