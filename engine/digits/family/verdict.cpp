
#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include "engine/digits/puzzle/checks.hpp"
#include "engine/digits/puzzle/fingerprint.hpp"
#include "engine/digits/setter/digit_kind.hpp"

namespace bookgen {
namespace {

std::string group_label(const DigitPuzzle& puzzle, const Group& group) {
  const Cell first = puzzle.board.cell(group.members[0]);
  if (group.shape == Shape::row) return fmt::format("row {}", first.row + 1);
  if (group.shape == Shape::column) return fmt::format("column {}", first.col + 1);
  const auto same_cells = [&](const Clue& clue) {
    const auto is_in_group = [&](Cell cell) {
      return group.has(static_cast<CellIndex>(puzzle.board.index(cell)));
    };
    return std::ssize(cells_of(clue)) == group.size() &&
           std::ranges::all_of(cells_of(clue), is_in_group);
  };
  const auto clue = std::ranges::find_if(puzzle.clues, same_cells);
  return clue != puzzle.clues.end() ? clue_label(puzzle.board, *clue)
                                    : "the 2×2 block at " + cell_label(puzzle.board, first);
}

std::string describe_clash(const DigitPuzzle& puzzle, const Model& model, GroupIndex clash) {
  for (const Placement a : model.givens()) {
    for (const Placement b : model.givens()) {
      const GroupIndex group = model.common_group(a.cell, b.cell);
      if (a.cell >= b.cell || a.digit != b.digit || group == no_group) continue;
      return fmt::format("{} has two {}s: at {} and at {}", group_label(puzzle, model.group(group)),
                         a.digit, cell_label(puzzle.board, puzzle.board.cell(a.cell)),
                         cell_label(puzzle.board, puzzle.board.cell(b.cell)));
    }
  }
  if (clash == no_group) return "every way of filling it ends in a clash between its clues";
  return fmt::format("the clues clash in {}, which cannot be filled",
                     group_label(puzzle, model.group(clash)));
}

std::string describe_difference(const Board& board, const SearchResult& found) {
  const auto [one, other] = std::ranges::mismatch(found.first, found.second);
  const Cell cell = board.cell(static_cast<int>(one - found.first.begin()));
  return fmt::format("{} can be {} or {}", cell_label(board, cell),
                     board.alphabet.value(std::min(*one, *other)),
                     board.alphabet.value(std::max(*one, *other)));
}

void require_true_answer(const DigitPuzzle& puzzle, const Answer& answer) {
  if (const auto fault = fault_in_answer(puzzle, answer)) {
    throw std::logic_error("the solver's answer is wrong: " + *fault);
  }
}

std::optional<Verdict::Slip> slip_in(const DigitPuzzle& puzzle, const Answer& answer) {
  const Fault untrue = fault_in_hidden_signs(puzzle, answer);
  if (!untrue) return std::nullopt;
  DigitPuzzle corrected = puzzle;
  corrected.hidden_signs = OperationSet::all_four();
  return Verdict::Slip{
      Refusal(worded("the rules would name this puzzle's \"hidden_operations\", but {}", *untrue),
              "add the missing sign, or remove the key to allow all four"),
      as_puzzle(std::move(corrected))};
}

}  // namespace

Fault DigitKind::fault_in_answer(const Puzzle& puzzle, const Answer& answer) const {
  return bookgen::fault_in_answer(digits_of(puzzle), answer);
}

Fingerprint DigitKind::fingerprint(const Puzzle& puzzle, Likeness likeness) const {
  return bookgen::fingerprint(digits_of(puzzle), likeness);
}

Verdict DigitKind::judge(const Puzzle& puzzle) const {
  const DigitPuzzle& digits = digits_of(puzzle);
  Workbench& bench = Workbench::of_this_thread();
  bench.model.assign(digits);
  const SearchResult& found = bench.search.run(bench.model);
  Verdict verdict;
  verdict.solutions = found.solutions;
  switch (found.solutions) {
    case Solutions::none:
      verdict.reason = describe_clash(digits, bench.model, found.clash);
      break;
    case Solutions::several:
      verdict.reason = describe_difference(digits.board, found);
      break;
    case Solutions::undecided:
      verdict.reason = fmt::format("the search gave up after {} guesses", found.guesses - 1);
      break;
    case Solutions::one:
      require_true_answer(digits, found.first);
      verdict.answer = found.first;
      bench.ladder.climb_with_answer(bench.model, syllabus(), verdict.answer);
      verdict.grade = grade(digits, bench);
      verdict.slip = slip_in(digits, verdict.answer);
  }
  return verdict;
}

bool DigitKind::confirm(const GradedPuzzle& made) const {
  const DigitPuzzle& puzzle = digits_of(made.puzzle);
  Workbench& bench = Workbench::of_this_thread();
  if (const auto fault = fault_in_shape(puzzle))
    throw std::logic_error("a generated puzzle is malformed: " + *fault);
  require_true_answer(puzzle, made.answer);
  if (const auto fault = fault_in_hidden_signs(puzzle, made.answer))
    throw std::logic_error("a generated puzzle's hidden signs are wrong: " + *fault);
  bench.model.assign(puzzle);
  bench.model.add_sums_of_innies();
  const Solutions found = bench.search.run(bench.model).solutions;
  if (found != Solutions::one && found != Solutions::undecided)
    throw std::logic_error("search does not confirm a puzzle that the ladder solved");
  return found == Solutions::one;
}

}  // namespace bookgen
