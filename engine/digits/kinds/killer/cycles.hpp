#pragma once

#include <vector>

#include <boost/container/static_vector.hpp>

#include "engine/digits/solve/model.hpp"

namespace bookgen::killer {

struct Change {
  CellIndex cell = 0;
  int by = 0;
};

// A few digits that can trade places and leave a full sudoku. Unless some cage's sum forbids it,
// the killer has a second answer.
inline constexpr std::size_t longest_cycle = 8;
using Cycle = boost::container::static_vector<Change, longest_cycle>;

// Those between two digits, and between two lines through the same boxes. The model has the houses.
std::vector<Cycle> cycles_in(const Answer& answer, const Model& model);

}  // namespace bookgen::killer
