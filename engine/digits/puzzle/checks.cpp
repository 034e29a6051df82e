#include "engine/digits/puzzle/checks.hpp"

#include <algorithm>
#include <array>

#include <boost/container/static_vector.hpp>
#include <fmt/format.h>

namespace bookgen {
namespace {

using Values = boost::container::static_vector<int, max_clue_cells>;

Values values_at(std::span<const Cell> cells, const Board& board, const Answer& answer) {
  Values values;
  for (const Cell cell : cells) values.push_back(board.alphabet.value(answer[board.index(cell)]));
  return values;
}

Fault fault_in_lines(const Board& board, Cell grid, const Answer& answer) {
  for (int line = 0; line < board.digits(); ++line) {
    DigitSet row;
    DigitSet column;
    for (int i = 0; i < board.digits(); ++i) {
      row |= DigitSet::only(answer[board.index(grid + Cell{line, i})]);
      column |= DigitSet::only(answer[board.index(grid + Cell{i, line})]);
    }
    if (row.size() != board.digits())
      return fmt::format("row {} repeats a digit", grid.row + line + 1);
    if (column.size() != board.digits())
      return fmt::format("column {} repeats a digit", grid.col + line + 1);
  }
  return std::nullopt;
}

Fault fault_in_touching(const Board& board, const Answer& answer) {
  for (int i = 0; i < board.cell_count(); ++i) {
    for (const Cell step : {Cell{0, 1}, Cell{1, -1}, Cell{1, 0}, Cell{1, 1}}) {
      const Cell other = board.cell(i) + step;
      if (board.holds(other) && answer[i] == answer[board.index(other)])
        return fmt::format("{} touches an equal digit", cell_label(board, board.cell(i)));
    }
  }
  return std::nullopt;
}

}  // namespace

std::string clue_label(const Board& board, const Clue& clue) {
  const std::string name = std::visit([](const auto& each) { return each.label(); }, clue);
  return fmt::format("the {} at {}", name, cell_label(board, cells_of(clue).front()));
}

Fault fault_in_shape(const DigitPuzzle& puzzle) {
  const Board& board = puzzle.board;
  if (puzzle.clues.empty()) return "the puzzle has no clues";
  for (const Clue& clue : puzzle.clues) {
    const auto cells = cells_of(clue);
    if (cells.empty() || cells.size() > max_clue_cells) {
      return fmt::format("a clue has {} cells; it can have 1 to {}", cells.size(), max_clue_cells);
    }
    if (!std::ranges::all_of(cells, [&](Cell cell) { return board.holds(cell); })) {
      return clue_label(board, clue) + " has a cell outside the grid";
    }
  }
  const std::vector<bool> white = cells_in_play(puzzle);
  for (const Clue& clue : puzzle.clues) {
    const Fault fault =
        std::visit([&](const auto& each) { return each.fault_in_shape(puzzle, white); }, clue);
    if (fault) return clue_label(board, clue) + " " + *fault;
  }
  Fault fault;
  ClueSorts::for_each([&]<class Sort>(const Sort&) {
    if (!fault) fault = Sort::fault_in_cover(puzzle, white);
  });
  return fault;
}

Fault fault_in_answer(const DigitPuzzle& puzzle, const Answer& answer) {
  const Board& board = puzzle.board;
  if (std::ssize(answer) != board.cell_count()) return "it is not the size of the grid";
  const std::vector<bool> white = cells_in_play(puzzle);
  for (int i = 0; i < board.cell_count(); ++i) {
    if (white[i] ? answer[i] < 1 || answer[i] > board.digits() : answer[i] != 0) {
      return fmt::format("{} cannot hold {}", cell_label(board, board.cell(i)), answer[i]);
    }
  }
  for (const Clue& clue : puzzle.clues) {
    const Values values = values_at(cells_of(clue), board, answer);
    const auto is_met = [&](const auto& each) {
      return each.is_met_by({values.data(), values.size()}, board.alphabet);
    };
    if (!std::visit(is_met, clue)) return "it breaks " + clue_label(board, clue);
  }
  for (const Cell grid : board.grids) {
    if (Fault fault = fault_in_lines(board, grid, answer)) return fault;
  }
  return board.keeps_equals_apart ? fault_in_touching(board, answer) : std::nullopt;
}

Fault fault_in_hidden_signs(const DigitPuzzle& puzzle, const Answer& answer) {
  for (const Clue& clue : puzzle.clues) {
    const auto* cage = std::get_if<Cage>(&clue);
    if (cage == nullptr || cage->operation != Operation::hidden) continue;
    const Values values = values_at(cage->cells, puzzle.board, answer);
    const auto makes_it = [&](Operation sign) {
      return puzzle.hidden_signs.has(sign) &&
             Cage{sign, cage->target, {}}.is_met_by({values.data(), values.size()},
                                                    puzzle.board.alphabet);
    };
    if (std::ranges::none_of(four_operations, makes_it))
      return "none of them makes the target of " + clue_label(puzzle.board, clue);
  }
  return std::nullopt;
}

}  // namespace bookgen
