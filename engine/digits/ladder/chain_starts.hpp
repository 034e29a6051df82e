#pragma once

#include <vector>

#include "engine/digits/solve/candidates.hpp"

namespace bookgen {

// The candidates that chains refute, by cell and digit: all, or those with the shortest chains.
// Sets of candidates are followed at once, which is far quicker than following the links, but does
// not say which they are. The model's wiring must fit.
std::vector<Placement> chain_starts(Candidates& candidates, bool all);

}  // namespace bookgen
