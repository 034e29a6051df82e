#pragma once

#include "engine/marks/family/cell_numbers.hpp"
#include "engine/marks/family/marks_kind.hpp"

// A mark is a 1.
namespace bookgen::marks::binary {

inline constexpr NumberRange sides{6, 16};

struct Clues {
  CellNumbers givens;
  // No two rows may be equal, and no two columns.
  bool is_distinct = true;
  bool operator==(const Clues&) const = default;
};

const MarksKind& kind();
// Refuses a size that no such puzzle has.
Puzzle as_puzzle(Clues clues);

// Without its givens.
Model empty_model(Extent size, bool is_distinct);
Rungs rungs();
std::unique_ptr<Generator> make_generator(std::optional<Extent> size, bool is_distinct);

}  // namespace bookgen::marks::binary
