#pragma once

#include <optional>
#include <vector>

#include "engine/digits/puzzle/digit_puzzle.hpp"
#include "engine/puzzle/random.hpp"
#include "engine/setter/knobs.hpp"

namespace bookgen::kakuro {

Board board_for(Extent area);

// The runs, without their sums, of a grid that looks like a published one: the same after a half
// turn, in one piece, about seven tenths white, with runs of two to nine cells and some long ones.
std::optional<std::vector<Run>> draw_pattern(Extent area, Random& random);

}  // namespace bookgen::kakuro
