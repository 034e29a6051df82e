#include <algorithm>
#include <climits>

#include <fmt/format.h>

#include "engine/digits/notations/tatham_parts.hpp"
#include "engine/puzzle/refusal.hpp"

namespace bookgen {

DigitPuzzle parse_towers_id(std::string_view id) {
  DigitPuzzle puzzle = empty_puzzle_for(id, "Towers", "skyscrapers");
  const int size = puzzle.board.digits();
  IdReader reader(id.substr(id.find(':') + 1), "Towers");
  std::vector<int> counts;
  do {
    counts.push_back(reader.at_number()
                         ? static_cast<int>(std::min<Target>(reader.number("a clue"), INT_MAX))
                         : 0);
  } while (reader.take('/'));
  if (counts.size() != std::size_t{4} * size || !(reader.at_end() || reader.take(',')))
    throw Refusal(worded("a {} Towers ID has {} places for clues, parted by /",
                         size_label(puzzle.board), 4 * size));
  add_views(puzzle, counts);
  if (reader.at_end()) return puzzle;
  const std::vector<int> givens = take_grid(reader, puzzle.board, size);
  if (!reader.at_end()) throw Refusal("the Towers ID goes on after its puzzle");
  add_givens(puzzle, Answer(givens.begin(), givens.end()));
  return puzzle;
}

std::string towers_id(const DigitPuzzle& puzzle) {
  std::string id = fmt::format("{}:", puzzle.board.digits());
  for (const int count : view_counts(puzzle))
    id.append(count == 0 ? "" : std::to_string(count)).append("/");
  id.pop_back();
  return count_clues<Given>(puzzle) == 0 ? id : id + "," + givens_text(puzzle);
}

}  // namespace bookgen
