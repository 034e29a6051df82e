#include "engine/marks/notations/parts.hpp"

#include <algorithm>
#include <cstdint>

#include "engine/marks/kinds/nonogram/nonogram.hpp"
#include "engine/notations/allow_list.hpp"

namespace bookgen::marks {

Extent bounded_size(Extent size, std::string_view noun) {
  constexpr int longest_side = 64;
  if (std::min(size.cols, size.rows) < 1 || std::max(size.cols, size.rows) > longest_side)
    refuse_size(noun, size);
  return size;
}

Puzzle nonogram_of(Extent size, std::span<const std::vector<int>> lines) {
  nonogram::Clues clues{size, std::vector<nonogram::Blocks>(lines.size())};
  for (std::size_t i = 0; i < lines.size(); ++i) {
    // An empty line is printed as 0, and some programs write it so.
    if (lines[i] == std::vector{0}) continue;
    nonogram::Blocks& blocks = clues.lines[(size.rows + i) % lines.size()];
    blocks.reserve(lines[i].size());
    // A length that is cut down to a byte still fits no line.
    for (const int length : lines[i])
      blocks.push_back(static_cast<std::uint8_t>(std::min(length, UINT8_MAX)));
  }
  return nonogram::as_puzzle(std::move(clues));
}

}  // namespace bookgen::marks
