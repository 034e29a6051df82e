#pragma once

#include <optional>

#include "engine/digits/puzzle/board.hpp"
#include "engine/puzzle/random.hpp"

namespace bookgen::suguru {

inline constexpr int largest_region = 5;

struct FilledRegions {
  std::vector<int> numbers;  // of each cell's region
  Answer answer;
};

// One try with a bounded amount of work.
std::optional<FilledRegions> draw_regions(const Board& board, Random& random);

}  // namespace bookgen::suguru
