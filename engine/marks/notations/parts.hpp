// What the readers of both programs share.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "engine/puzzle/puzzle.hpp"

namespace bookgen::marks {

// In a Slitherlink, a 4 would be the whole loop.
inline constexpr int highest_count = 3;
inline constexpr int highest_island = 8;

// Refuses a size that is far from any kind's, before room is made for its cells. Each kind then
// applies its own limits.
Extent bounded_size(Extent size, std::string_view noun);

// From the lengths of the blocks in each column, and then in each row.
Puzzle nonogram_of(Extent size, std::span<const std::vector<int>> lines);

}  // namespace bookgen::marks
