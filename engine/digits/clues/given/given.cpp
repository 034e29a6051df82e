#include "engine/digits/puzzle/sorts/given.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/digits/puzzle/clue_hash.hpp"
#include "engine/digits/puzzle/json.hpp"
#include "engine/digits/puzzle/kind_in_use.hpp"
#include "engine/digits/solve/model.hpp"
#include "engine/puzzle/figure.hpp"

namespace bookgen {

std::string Given::label() const {
  return fmt::format("given {}", digit);
}

Fault Given::fault_in_shape(const DigitPuzzle& puzzle, const std::vector<bool>& /*in_play*/) const {
  const Board& board = puzzle.board;
  if (digit < 1 || digit > board.digits())
    return fmt::format("is not a digit from 1 to {}", board.digits());
  const auto holds_it = [&](Cell grid) { return board.grid_holds(grid, cell); };
  if (!board.grids.empty() && std::ranges::none_of(board.grids, holds_it))
    return "lies outside the grids";
  return std::nullopt;
}

Fault Given::fault_in_cover(const DigitPuzzle& /*puzzle*/, const std::vector<bool>& /*in_play*/) {
  return std::nullopt;
}

bool Given::is_met_by(std::span<const int> values, const Alphabet& alphabet) const {
  return values[0] == alphabet.value(digit);
}

void Given::add_to(ClueHash& hash) const {
  hash.givens[hash.is_complemented() ? hash.board.digits() + 1 - digit : digit] +=
      hash.place_of({&cell, 1});
}

void Given::add_to(Model& model) const {
  model.add_given({static_cast<CellIndex>(model.board().index(cell)), digit});
}

void Given::add_to(KindInUse& use) {
  use.givens = true;
}

void Given::add_to(Figure& figure, const DigitPuzzle& /*puzzle*/) const {
  figure.givens[figure.grid.index(cell)] = static_cast<std::uint8_t>(digit);
}

void Given::write_all(const DigitPuzzle& puzzle, JsonLine& line) {
  // The kinds without arithmetic have the key even while it is empty.
  if (count_clues<Given>(puzzle) > 0 ||
      count_clues<Cage>(puzzle) + count_clues<SumCage>(puzzle) + count_clues<Run>(puzzle) == 0)
    write_digits(line.key("givens"), puzzle.board, givens_of(puzzle));
}

void Given::read_all(const JsonValue& json, const ClueKeys& keys, DigitPuzzle& puzzle) {
  if (keys.givens || ((keys.sum_cages || keys.signs || keys.views) && json.has("givens")))
    add_givens(puzzle, read_digits(json["givens"], "\"givens\"", puzzle.board));
}

void add_givens(DigitPuzzle& puzzle, const Answer& digits) {
  for (int i = 0; i < std::ssize(digits); ++i) {
    if (digits[i] != 0) puzzle.clues.emplace_back(Given{puzzle.board.cell(i), digits[i]});
  }
}

Answer givens_of(const DigitPuzzle& puzzle) {
  Answer givens(puzzle.board.cell_count());
  for_each_clue<Given>(puzzle, [&](const Given& given) {
    givens[puzzle.board.index(given.cell)] = static_cast<std::uint8_t>(given.digit);
  });
  return givens;
}

}  // namespace bookgen
