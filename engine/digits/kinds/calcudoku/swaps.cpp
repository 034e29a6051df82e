#include "engine/digits/kinds/calcudoku/swaps.hpp"

namespace bookgen::calcudoku {

std::vector<Swap> swaps_in(const Answer& square, int size) {
  std::vector<Swap> swaps;
  swaps.reserve(square.size() / 2);
  const auto at = [&](int row, int col) { return static_cast<std::uint8_t>(row * size + col); };
  for (int top = 0; top < size; ++top) {
    std::array<int, max_digit + 1> column_of{};
    for (int col = 0; col < size; ++col) column_of[square[at(top, col)]] = col;
    for (int bottom = top + 1; bottom < size; ++bottom) {
      for (int left = 0; left < size; ++left) {
        const int right = column_of[square[at(bottom, left)]];
        if (right > left && square[at(bottom, right)] == square[at(top, left)])
          swaps.push_back({at(top, left), at(top, right), at(bottom, left), at(bottom, right)});
      }
    }
  }
  return swaps;
}

}  // namespace bookgen::calcudoku
