#include <algorithm>

#include "engine/digits/setter/digit_kind.hpp"

namespace bookgen {

Grid DigitKind::grid(const Puzzle& puzzle) const {
  return digits_of(puzzle).board.grid();
}

Figure DigitKind::figure(const Puzzle& puzzle, AnswerView shown) const {
  Figure figure = figure_of(digits_of(puzzle));
  figure.filled.assign(shown.begin(), shown.end());
  return figure;
}

std::span<const std::string> DigitKind::symbols(const Puzzle& puzzle) const {
  return digits_of(puzzle).letters;
}

Target DigitKind::largest_target(const Puzzle& puzzle) const {
  Target largest = 0;
  for_each_clue<Cage>(digits_of(puzzle), [&](const Cage& cage) {
    largest = std::max({largest, std::abs(cage.target), Target{1}});
  });
  return largest;
}

}  // namespace bookgen
