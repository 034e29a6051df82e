#include "engine/puzzle/checks.hpp"

#include <algorithm>
#include <array>

#include <boost/container/static_vector.hpp>
#include <fmt/core.h>

#include "engine/puzzle/arithmetic.hpp"

namespace bookgen {
namespace {

using Fault = std::optional<std::string>;

bool in_one_piece(std::span<const Cell> cells) {
  boost::container::static_vector<Cell, max_clue_cells> order(cells.begin(), cells.end());
  std::size_t reached = 1;
  for (std::size_t from = 0; from < reached; ++from) {
    for (std::size_t i = reached; i < order.size(); ++i) {
      if (std::abs(order[i].row - order[from].row) + std::abs(order[i].col - order[from].col) ==
          1) {
        std::swap(order[i], order[reached++]);
      }
    }
  }
  return reached == order.size();
}

Fault fault_in_cage(const Cage& cage) {
  const bool needs_pair =
      cage.operation == Operation::subtract || cage.operation == Operation::divide;
  if (needs_pair && cage.cells.size() != 2) return "needs exactly two cells";
  if ((cage.operation == Operation::none) != (cage.cells.size() == 1)) {
    return "must use = if it has one cell, and only then";
  }
  if (cage.target < 1) return "needs a target of 1 or more";
  if (!in_one_piece(cage.cells)) return "is not in one piece";
  return std::nullopt;
}

Fault fault_in_run(const Run& run, const Board& board, const std::vector<bool>& white) {
  const Cell first = run.cells.front();
  const int length = static_cast<int>(run.cells.size());
  if (length > board.digits) return fmt::format("has more than {} cells", board.digits);
  if (first.row == 0 || first.col == 0) return "lies on the clue border";
  const auto is_white = [&](Cell cell) { return board.holds(cell) && white[board.index(cell)]; };
  for (const Cell step : {Cell{0, 1}, Cell{1, 0}}) {
    const auto at = [&](int i) { return Cell{first.row + step.row * i, first.col + step.col * i}; };
    bool whole = !is_white(at(-1)) && !is_white(at(length));
    for (int i = 0; i < length; ++i) whole = whole && run.cells[i] == at(i);
    if (whole) return std::nullopt;
  }
  return "is not a whole stretch of white cells in one row or column";
}

Fault fault_in_cover(const Puzzle& puzzle, const std::vector<bool>& white) {
  const Board& board = puzzle.board;
  std::vector<int> cages(board.cell_count());
  std::vector<std::array<int, 2>> runs(board.cell_count());
  for_each_clue<Cage>(puzzle, [&](const Cage& cage) {
    for (const Cell cell : cage.cells) ++cages[board.index(cell)];
  });
  for_each_clue<Run>(puzzle, [&](const Run& run) {
    if (run.cells.size() == 1) return;
    for (const Cell cell : run.cells) ++runs[board.index(cell)][reads_across(puzzle, run) ? 0 : 1];
  });
  const bool caged = count_clues<Cage>(puzzle) > 0;
  for (int i = 0; i < board.cell_count(); ++i) {
    const Cell cell = board.cell(i);
    if (caged && cages[i] != 1) {
      return fmt::format("{} is in {} cages; each cell belongs to one", cell_label(board, cell),
                         cages[i]);
    }
    if (board.latin || !white[i]) continue;
    const std::array<Cell, 2> next{Cell{cell.row, cell.col + 1}, Cell{cell.row + 1, cell.col}};
    for (int way = 0; way < 2; ++way) {
      const bool goes_on = board.holds(next[way]) && white[board.index(next[way])];
      if (goes_on && runs[i][way] != 1) {
        return fmt::format("{} is in {} {} runs; it needs one", cell_label(board, cell),
                           runs[i][way], way == 0 ? "across" : "down");
      }
    }
  }
  return std::nullopt;
}

bool obeys(const Clue& clue, std::span<const Digit> digits) {
  DigitSet seen;
  for (const Digit digit : digits) seen |= DigitSet::only(digit);
  const bool distinct = seen.size() == std::ssize(digits);
  return std::visit(
      Overloaded{
          [&](const Given& given) { return digits[0] == given.digit; },
          [&](const Box&) { return distinct; },
          [&](const Cage& cage) { return reaches(cage.operation, cage.target, digits); },
          [&](const Run& run) { return distinct && reaches(Operation::add, run.sum, digits); }},
      clue);
}

Fault fault_in_lines(const Board& board, const Answer& answer) {
  for (int line = 0; line < board.rows; ++line) {
    DigitSet row;
    DigitSet column;
    for (int i = 0; i < board.cols; ++i) {
      row |= DigitSet::only(answer[board.index({line, i})]);
      column |= DigitSet::only(answer[board.index({i, line})]);
    }
    if (row.size() != board.digits) return fmt::format("row {} repeats a digit", line + 1);
    if (column.size() != board.digits) return fmt::format("column {} repeats a digit", line + 1);
  }
  return std::nullopt;
}

}  // namespace

std::string clue_label(const Board& board, const Clue& clue) {
  const std::string name =
      std::visit(Overloaded{[](const Given& given) { return fmt::format("given {}", given.digit); },
                            [](const Box&) { return std::string("box"); },
                            [](const Cage& cage) {
                              return fmt::format("{}{} cage", cage.target, sign_of(cage.operation));
                            },
                            [](const Run& run) { return fmt::format("run of {}", run.sum); }},
                 clue);
  return fmt::format("the {} at {}", name, cell_label(board, cells_of(clue).front()));
}

Fault fault_in_shape(const Puzzle& puzzle) {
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
    const Fault fault = std::visit(
        Overloaded{[&](const Given& given) {
                     return given.digit >= 1 && given.digit <= board.digits
                                ? Fault{}
                                : fmt::format("is not a digit from 1 to {}", board.digits);
                   },
                   [](const Box&) { return Fault{}; },
                   [](const Cage& cage) { return fault_in_cage(cage); },
                   [&](const Run& run) { return fault_in_run(run, board, white); }},
        clue);
    if (fault) return clue_label(board, clue) + " " + *fault;
  }
  return fault_in_cover(puzzle, white);
}

Fault fault_in_answer(const Puzzle& puzzle, const Answer& answer) {
  const Board& board = puzzle.board;
  if (std::ssize(answer) != board.cell_count()) return "it is not the size of the grid";
  const std::vector<bool> white = cells_in_play(puzzle);
  for (int i = 0; i < board.cell_count(); ++i) {
    if (white[i] ? answer[i] < 1 || answer[i] > board.digits : answer[i] != 0) {
      return fmt::format("{} cannot hold {}", cell_label(board, board.cell(i)), answer[i]);
    }
  }
  for (const Clue& clue : puzzle.clues) {
    std::array<Digit, max_clue_cells> digits{};
    std::size_t count = 0;
    for (const Cell cell : cells_of(clue)) digits[count++] = answer[board.index(cell)];
    if (!obeys(clue, {digits.data(), count})) return "it breaks " + clue_label(board, clue);
  }
  return board.latin ? fault_in_lines(board, answer) : std::nullopt;
}

Fault fault_in_hidden_signs(const Puzzle& puzzle, const Answer& answer) {
  for (const Clue& clue : puzzle.clues) {
    const auto* cage = std::get_if<Cage>(&clue);
    if (cage == nullptr || cage->operation != Operation::hidden) continue;
    std::vector<Digit> digits;
    for (const Cell cell : cage->cells) digits.push_back(answer[puzzle.board.index(cell)]);
    const auto makes_it = [&](Operation sign) {
      return puzzle.hidden_signs.has(sign) && result_of(sign, digits) == cage->target;
    };
    if (std::ranges::none_of(four_operations, makes_it))
      return "none of them makes the target of " + clue_label(puzzle.board, clue);
  }
  return std::nullopt;
}

}  // namespace bookgen
