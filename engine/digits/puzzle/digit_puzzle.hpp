#pragma once

#include <span>
#include <string>
#include <variant>
#include <vector>

#include "engine/digits/puzzle/sorts/cage.hpp"
#include "engine/digits/puzzle/sorts/given.hpp"
#include "engine/digits/puzzle/sorts/house.hpp"
#include "engine/digits/puzzle/sorts/less.hpp"
#include "engine/digits/puzzle/sorts/run.hpp"
#include "engine/digits/puzzle/sorts/sum_cage.hpp"
#include "engine/digits/puzzle/sorts/view.hpp"
#include "engine/puzzle/figure.hpp"
#include "engine/puzzle/overloaded.hpp"

namespace bookgen {

template <IsClue... Sorts>
struct SortsOfClue {
  using Any = std::variant<Sorts...>;
  // With an empty clue of each sort in turn, for its type.
  template <class Visit>
  static void for_each(Visit visit) {
    (visit(Sorts{}), ...);
  }
};

// In the order that they are written and read.
using ClueSorts = SortsOfClue<Cage, SumCage, Run, Less, View, House, Given>;
using Clue = ClueSorts::Any;

struct DigitPuzzle {
  std::string kind;
  Board board;
  std::vector<Clue> clues;
  // What the hidden signs really are, for the printed rules. The solvers always allow all four.
  OperationSet hidden_signs = OperationSet::all_four();
  // What a wordoku prints for each digit from 1; none for the digits themselves. They are only
  // names, so the puzzle's id and fingerprints do not depend on them.
  std::vector<std::string> letters = {};
  bool operator==(const DigitPuzzle&) const = default;
};

struct GradedDigitPuzzle {
  DigitPuzzle puzzle;
  Answer answer;
  Grade grade;
  bool operator==(const GradedDigitPuzzle&) const = default;
};

// The puzzle must outlive it.
Figure figure_of(const DigitPuzzle& puzzle);

// The operations that a reader of the puzzle will meet, shown or hidden.
OperationSet operations_in(const DigitPuzzle& puzzle);

// Every clue, whatever its sort.
template <class Visit>
void visit_clues(const DigitPuzzle& puzzle, Visit visit) {
  for (const Clue& clue : puzzle.clues) std::visit(visit, clue);
}

// Only for code that is about this one sort.
template <class ClueType, class Visit>
void for_each_clue(const DigitPuzzle& puzzle, Visit visit) {
  for (const Clue& clue : puzzle.clues) {
    if (const auto* wanted = std::get_if<ClueType>(&clue)) visit(*wanted);
  }
}

template <class ClueType>
int count_clues(const DigitPuzzle& puzzle) {
  int count = 0;
  for_each_clue<ClueType>(puzzle, [&](const ClueType&) { ++count; });
  return count;
}

std::span<const Cell> cells_of(const Clue& clue);

// By Board::index.
std::vector<bool> cells_in_play(const DigitPuzzle& puzzle);

// Of clues of one sort that must tile the board, if there are any: "... is in 2 cages".
template <class ClueType>
Fault fault_in_tiling(const DigitPuzzle& puzzle, std::string_view plural) {
  std::vector<int> count(puzzle.board.cell_count());
  bool any = false;
  for_each_clue<ClueType>(puzzle, [&](const ClueType& clue) {
    any = true;
    for (const Cell cell : clue.cells) ++count[puzzle.board.index(cell)];
  });
  for (int i = 0; any && i < std::ssize(count); ++i) {
    if (count[i] == 1) continue;
    return cell_label(puzzle.board, puzzle.board.cell(i))
        .append(" is in " + std::to_string(count[i]) + " ")
        .append(plural)
        .append("; each cell belongs to one");
  }
  return std::nullopt;
}

}  // namespace bookgen
