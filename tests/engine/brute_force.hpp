#pragma once

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <vector>

#include "engine/digits/puzzle/digit_puzzle.hpp"

// The rules in their most obvious form, sharing no code with the engine.
namespace bookgen::brute_force {

using Digits = std::vector<Digit>;

inline bool makes(Operation operation, Target target, const Digits& digits) {
  Target sum = 0;
  Target product = 1;
  for (const Digit digit : digits) {
    sum += digit;
    product *= digit;
  }
  const auto allowed = [&](Operation each) {
    return operation == each || operation == Operation::hidden;
  };
  const int a = digits.front();
  const int b = digits.back();
  const bool pair = digits.size() == 2;
  return (operation == Operation::none && a == target) ||
         (allowed(Operation::add) && sum == target) ||
         (allowed(Operation::multiply) && product == target) ||
         (pair && allowed(Operation::subtract) && std::abs(a - b) == target) ||
         (pair && allowed(Operation::divide) &&
          ((b != 0 && a == b * target) || (a != 0 && b == a * target)));
}

inline Digits values_of(Digits digits, const Alphabet& alphabet) {
  for (Digit& digit : digits) digit = alphabet.value(digit);
  return digits;
}

inline int towers_seen(const Digits& heights) {
  int seen = 0;
  Digit tallest = 0;
  for (const Digit height : heights) {
    if (height > tallest) ++seen;
    tallest = std::max(tallest, height);
  }
  return seen;
}

inline bool differ_in_lines(std::span<const Cell> cells, const Digits& digits) {
  for (std::size_t i = 0; i < digits.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (digits[i] == digits[j] && (cells[i].row == cells[j].row || cells[i].col == cells[j].col))
        return false;
    }
  }
  return true;
}

// Every way to take one digit from each set, with none twice in a row or a column.
template <class Visit>
void for_each_filling(std::span<const Cell> cells, const std::vector<DigitSet>& sets,
                      Digits& digits, const Visit& visit) {
  if (digits.size() == cells.size()) return visit(digits);
  for (const Digit digit : sets[digits.size()]) {
    digits.push_back(digit);
    if (differ_in_lines(cells, digits)) for_each_filling(cells, sets, digits, visit);
    digits.pop_back();
  }
}

// For each cell, the digits that some filling which reaches the target gives it.
inline std::vector<DigitSet> supported(const Cage& cage, const std::vector<DigitSet>& sets,
                                       const Alphabet& alphabet) {
  std::vector<DigitSet> used(sets.size());
  Digits digits;
  for_each_filling(cage.cells, sets, digits, [&](const Digits& filling) {
    if (!makes(cage.operation, cage.target, values_of(filling, alphabet))) return;
    for (std::size_t i = 0; i < filling.size(); ++i) used[i] |= DigitSet::only(filling[i]);
  });
  return used;
}

inline bool may_still_hold(const Clue& clue, const Board& board, const Answer& grid) {
  Digits digits;
  DigitSet seen;
  for (const Cell cell : cells_of(clue)) {
    const Digit digit = grid[board.index(cell)];
    if (digit == 0) continue;
    digits.push_back(digit);
    seen |= DigitSet::only(digit);
  }
  const bool open = digits.size() < cells_of(clue).size();
  if (const auto* given = std::get_if<Given>(&clue)) return open || digits[0] == given->digit;
  if (const auto* cage = std::get_if<Cage>(&clue))
    return open || makes(cage->operation, cage->target, values_of(digits, board.alphabet));
  if (seen.size() != std::ssize(digits)) return false;
  if (std::holds_alternative<House>(clue))
    return seen.within(DigitSet::up_to(static_cast<Digit>(cells_of(clue).size())));
  if (std::holds_alternative<Less>(clue)) return open || digits[0] < digits[1];
  if (const auto* view = std::get_if<View>(&clue))
    return open || towers_seen(digits) == view->count;
  if (const auto* run = std::get_if<Run>(&clue))
    return open || makes(Operation::add, run->sum, digits);
  const auto* cage = std::get_if<SumCage>(&clue);
  return cage == nullptr || open || makes(Operation::add, cage->sum, digits);
}

class Counter {
 public:
  explicit Counter(const DigitPuzzle& puzzle)
      : puzzle_(puzzle),
        grid_(puzzle.board.cell_count()),
        clues_at_(grid_.size()),
        rivals_(grid_.size()),
        used_(grid_.size()) {
    const Board& board = puzzle.board;
    for (const Clue& clue : puzzle.clues) {
      for (const Cell cell : cells_of(clue)) clues_at_[board.index(cell)].push_back(&clue);
    }
    for (int i = 0; board.keeps_equals_apart && i < board.cell_count(); ++i) {
      for (const Cell near : rectangle_of_cells(board.cell(i) - Cell{1, 1}, 3, 3)) {
        if (board.holds(near) && near != board.cell(i)) rivals_[i].push_back(board.index(near));
      }
    }
    for (const Cell grid : board.grids) {
      const std::vector<Cell> cells = rectangle_of_cells(grid, board.digits(), board.digits());
      for (const Cell a : cells) {
        for (const Cell b : cells) {
          if ((a.row == b.row) != (a.col == b.col))
            rivals_[board.index(a)].push_back(board.index(b));
        }
      }
    }
  }

  // 0, 1, or 2 for more.
  int solutions() { return count_from(0, 2); }

  // For each cell, the digits that it has in any solution.
  std::vector<DigitSet> digits_in_solutions() {
    count_from(0, INT_MAX);
    return used_;
  }

 private:
  int count_from(int at, int most) {
    const Board& board = puzzle_.board;
    if (at == board.cell_count()) {
      for (int i = 0; i < at; ++i)
        used_[i] |= grid_[i] == 0 ? DigitSet{} : DigitSet::only(grid_[i]);
      return 1;
    }
    if (rivals_[at].empty() && clues_at_[at].empty()) return count_from(at + 1, most);
    int count = 0;
    for (Digit digit = 1; digit <= board.digits() && count < most; ++digit) {
      grid_[at] = static_cast<std::uint8_t>(digit);
      if (fits(at)) count += count_from(at + 1, most - count);
    }
    grid_[at] = 0;
    return count;
  }

  bool fits(int at) const {
    for (const int other : rivals_[at]) {
      if (grid_[other] == grid_[at]) return false;
    }
    for (const Clue* clue : clues_at_[at]) {
      if (!may_still_hold(*clue, puzzle_.board, grid_)) return false;
    }
    return true;
  }

  const DigitPuzzle& puzzle_;
  Answer grid_;
  std::vector<std::vector<const Clue*>> clues_at_;
  std::vector<std::vector<int>> rivals_;
  std::vector<DigitSet> used_;
};

}  // namespace bookgen::brute_force
