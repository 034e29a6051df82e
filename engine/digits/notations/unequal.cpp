#include <algorithm>

#include <fmt/format.h>

#include "engine/digits/notations/tatham_parts.hpp"
#include "engine/puzzle/refusal.hpp"

namespace bookgen {
namespace {

// In the order that Unequal writes them.
constexpr std::array<std::pair<char, Cell>, 4> directions{
    {{'u', {-1, 0}}, {'r', {0, 1}}, {'d', {1, 0}}, {'l', {0, -1}}}};

}  // namespace

DigitPuzzle parse_unequal_id(std::string_view id) {
  const std::size_t colon = id.find(':');
  if (id.substr(0, colon).find('a') != std::string_view::npos)
    throw Refusal("this Unequal ID is of the Adjacent mode",
                  "bookgen knows only its signs for less and greater");
  DigitPuzzle puzzle = empty_puzzle_for(id, "Unequal", "futoshiki");
  const Board& board = puzzle.board;
  IdReader reader(id.substr(colon + 1), "Unequal");
  Answer givens;
  for (const Cell cell : rectangle_of_cells({}, board.rows, board.cols)) {
    const Target given = reader.number(cell_label(board, cell));
    if (given > board.digits())
      throw Refusal(worded("a {} futoshiki cannot hold a {}", size_label(board), given));
    givens.push_back(static_cast<std::uint8_t>(given));
    while (!reader.at_end() && !reader.take(',')) {
      const auto way = std::ranges::find(directions, reader.take(), &std::pair<char, Cell>::first);
      if (way == directions.end())
        throw Refusal("the signs in an Unequal ID are written with U, R, D and L");
      puzzle.clues.emplace_back(Less{{cell + way->second, cell}});
    }
  }
  if (!reader.at_end())
    throw Refusal(worded("the Unequal ID has too many cells for a {} grid", size_label(board)));
  add_givens(puzzle, givens);
  return puzzle;
}

std::string unequal_id(const DigitPuzzle& puzzle) {
  const Answer givens = givens_of(puzzle);
  std::string id = fmt::format("{}:", puzzle.board.digits());
  for (int i = 0; i < puzzle.board.cell_count(); ++i) {
    const Cell cell = puzzle.board.cell(i);
    id += std::to_string(givens[i]);
    for (const auto& [letter, step] : directions) {
      if (std::ranges::count(puzzle.clues, Clue(Less{{cell + step, cell}})) > 0)
        id += static_cast<char>(letter - 'a' + 'A');
    }
    id += ',';
  }
  return id;
}

}  // namespace bookgen
