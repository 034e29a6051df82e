#pragma once

#include "engine/marks/family/cell_numbers.hpp"
#include "engine/marks/family/marks_kind.hpp"

// Each span has two marks in a row: its first bridge, and its second.
namespace bookgen::marks::bridges {

inline constexpr NumberRange sides{7, 25};

struct Clues {
  // Water is blank.
  CellNumbers islands;
  bool operator==(const Clues&) const = default;
};

// Between two islands that see each other. The upper or left one comes first.
struct Span {
  Cell from;
  Cell to;

  bool is_across() const { return from.row == to.row; }
  bool operator==(const Span&) const = default;
};

const MarksKind& kind();
// Refuses a size that no such puzzle has, and a grid without two islands.
Puzzle as_puzzle(Clues clues);

std::vector<Span> spans_of(const CellNumbers& islands);
// The islands in reading order, each with its ways up, right, down and left. Then the crossings.
Model model_of(const CellNumbers& islands, const std::vector<Span>& spans);

Rungs rungs();
std::unique_ptr<Generator> make_generator(std::optional<Extent> size);

}  // namespace bookgen::marks::bridges
