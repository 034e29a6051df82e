#include "engine/digits/puzzle/kind_in_use.hpp"

#include <algorithm>

namespace bookgen {

void KindInUse::add(const DigitPuzzle& puzzle) {
  kind = puzzle.kind;
  add(puzzle.board.alphabet);
  operations.add(operations_in(puzzle));
  lines = !puzzle.board.grids.empty();
  visit_clues(puzzle, [&](const auto& clue) { clue.add_to(*this); });
}

void KindInUse::add(const Alphabet& alphabet) {
  if (alphabet.is_plain()) {
    digits.insert(alphabet.size());
  } else if (std::ranges::count(other_numbers, alphabet) == 0) {
    other_numbers.push_back(alphabet);
  }
}

}  // namespace bookgen
