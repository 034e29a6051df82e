#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "engine/digits/notations/tatham.hpp"
#include "engine/digits/notations/tatham_parts.hpp"
#include "engine/puzzle/refusal.hpp"

namespace bookgen {
namespace {

constexpr std::string_view operation_letters = "asmd";  // in the order of Operation

std::string squeeze_repeats(std::string_view letters) {
  std::string squeezed;
  while (!letters.empty()) {
    const std::size_t times = std::min(letters.find_first_not_of(letters[0]), letters.size());
    squeezed +=
        times > 2 ? fmt::format("{}{}", letters[0], times) : std::string(letters.substr(0, times));
    letters.remove_prefix(times);
  }
  return squeezed;
}

}  // namespace

DigitPuzzle parse_keen_id(std::string_view id) {
  IdReader reader(id.substr(id.find(':') + 1), "Keen");  // past any difficulty, as in "6dh:"
  DigitPuzzle puzzle = empty_puzzle_for(id, "Keen", "calcudoku");
  for (std::vector<Cell>& cells : take_patches(reader, puzzle.board)) {
    if (reader.at_end()) throw Refusal("the Keen ID has fewer clues than cages");
    const std::size_t operation = operation_letters.find(reader.take());
    if (operation == std::string_view::npos)
      throw Refusal("each clue in a Keen ID starts with a, s, m or d");
    puzzle.clues.emplace_back(
        Cage{cells.size() == 1 ? Operation::none : static_cast<Operation>(operation),
             reader.number("a target"), std::move(cells)});
  }
  if (!reader.at_end()) throw Refusal("the Keen ID has more clues than cages");
  return puzzle;
}

std::string keen_id(const DigitPuzzle& puzzle) {
  if (count_clues<Cage>(puzzle) != std::ssize(puzzle.clues) ||
      operations_in(puzzle).has(Operation::hidden)) {
    throw Refusal("a Keen ID can hold only a Calcudoku that shows its operations",
                  "use --as jsonl");
  }
  if (!puzzle.board.alphabet.is_plain() || puzzle.board.digits() > 9)
    throw Refusal("Keen knows only the numbers from 1 up to 9", "use --as jsonl");
  std::vector<std::span<const Cell>> patches;
  std::map<Cell, std::string> clues;
  for_each_clue<Cage>(puzzle, [&](const Cage& cage) {
    patches.emplace_back(cage.cells);
    const Operation operation = cage.operation == Operation::none ? Operation::add : cage.operation;
    clues[cage.cells[0]] =
        fmt::format("{}{}", operation_letters[static_cast<int>(operation)], cage.target);
  });
  std::string id = fmt::format("{}:{},", puzzle.board.digits(),
                               squeeze_repeats(walls_of(puzzle.board, patches)));
  for (const auto& clue : clues) id += clue.second;
  return id;
}

}  // namespace bookgen
