#include "engine/puzzle/kind_in_use.hpp"

#include <algorithm>

namespace bookgen {

void KindInUse::add(const Puzzle& puzzle) {
  kind = puzzle.kind;
  digits.insert(puzzle.board.digits);
  operations.add(operations_in(puzzle));
  latin = puzzle.board.latin;
  boxes = boxes || count_clues<Box>(puzzle) > 0;
  runs = runs || count_clues<Run>(puzzle) > 0;
  for_each_clue<Cage>(puzzle, [&](const Cage& cage) {
    const auto all_share = [&](int Cell::*line) {
      return std::ranges::all_of(cage.cells,
                                 [&](Cell cell) { return cell.*line == cage.cells[0].*line; });
    };
    shown_signs = shown_signs || cage.operation < Operation::none;
    bent_cages = bent_cages || !(all_share(&Cell::row) || all_share(&Cell::col));
    largest_cage = std::max(largest_cage, static_cast<int>(cage.cells.size()));
  });
}

}  // namespace bookgen
