#pragma once

#include "engine/digits/puzzle/digit_puzzle.hpp"

namespace bookgen::calcudoku {

// The corners of a rectangle that holds two digits crosswise, in reading order. Exchanging the
// digits gives another Latin square, and is by far the commonest second answer.
using Swap = std::array<std::uint8_t, 4>;
std::vector<Swap> swaps_in(const Answer& square, int size);

}  // namespace bookgen::calcudoku
