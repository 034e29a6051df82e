#include "engine/digits/solve/search.hpp"

#include <gmock/gmock.h>

#include "engine/digits/puzzle/checks.hpp"
#include "tests/engine/brute_force.hpp"
#include "tests/support/digits.hpp"
#include "tests/support/inputs.hpp"

namespace bookgen {
namespace {

DigitPuzzle empty_sudoku(int size) {
  DigitPuzzle puzzle{"sudoku", Board::latin_square(size), {}};
  add_boxes(puzzle, usual_box(size)[0], usual_box(size)[1]);
  return puzzle;
}

// Loosens or spoils one clue.
void tamper(DigitPuzzle& puzzle, Random& random) {
  const int index = random.below(std::ssize(puzzle.clues));
  Clue& clue = puzzle.clues[index];
  if (auto* cage = std::get_if<Cage>(&clue)) {
    if (cage->cells.size() > 1 && random.percent(80)) {
      cage->operation = Operation::hidden;
    } else {
      ++cage->target;
    }
  } else if (auto* given = std::get_if<Given>(&clue); given != nullptr && random.percent(20)) {
    given->digit = random.between(1, puzzle.board.digits());
  } else if (given != nullptr) {
    puzzle.clues.erase(puzzle.clues.begin() + index);
  }
}

// Returns the count.
int expect_true_count(const DigitPuzzle& puzzle, Search& search) {
  const int wanted = brute_force::Counter(puzzle).solutions();
  const Model model(puzzle);
  const SearchResult& found = search.run(model);
  EXPECT_EQ(static_cast<int>(found.solutions), wanted);
  if (wanted >= 1) {
    EXPECT_EQ(fault_in_answer(puzzle, found.first), std::nullopt);
  }
  if (wanted == 2) {
    EXPECT_EQ(fault_in_answer(puzzle, found.second), std::nullopt);
    EXPECT_NE(found.first, found.second);
  }
  return wanted;
}

TEST(Search, CountsAsBruteForceDoesOnLatinBoards) {
  for (const char* flags :
       {"--kind calcudoku --size 4 --count 240", "--kind sudoku --size 4 --count 40"}) {
    Random random(Seed{} / flags);
    Search search;
    std::set<int> counts;
    for (GradedDigitPuzzle& each : generated(flags)) {
      for (int round = 0; round < 5; ++round) {
        counts.insert(expect_true_count(each.puzzle, search));
        tamper(each.puzzle, random);
      }
    }
    EXPECT_THAT(counts, testing::ElementsAre(0, 1, 2)) << flags;
  }
}

TEST(Search, CountsAsBruteForceDoesOnRuns) {
  Random random(Seed{} / "squares");
  Search search;
  std::set<int> counts;
  for (int i = 0; i < 200; ++i) {
    const int top = random.between(3, 17);
    const int left = random.between(3, 17);
    const int bottom = random.between(3, 17);
    const int right = std::max(1, top + bottom - left);
    const DigitPuzzle puzzle{
        "kakuro",
        Board::with_clue_border(3, 3),
        {bookgen::Run{top, {{1, 1}, {1, 2}}}, bookgen::Run{bottom, {{2, 1}, {2, 2}}},
         bookgen::Run{left, {{1, 1}, {2, 1}}}, bookgen::Run{right, {{1, 2}, {2, 2}}}}};
    counts.insert(expect_true_count(puzzle, search));
  }
  EXPECT_THAT(counts, testing::ElementsAre(0, 1, 2));
}

TEST(Search, RunningOutOfBudgetIsNeverOneSolution) {
  const Model model(empty_sudoku(9));
  Search search;
  const std::int64_t needed = search.run(model).guesses;
  for (std::int64_t budget = 0; budget < needed; ++budget)
    EXPECT_EQ(search.run(model, budget).solutions, Solutions::undecided) << budget;
  EXPECT_EQ(search.run(model, needed).solutions, Solutions::several);
}

TEST(Search, AUniquePuzzleIsUndecidedUntilItsLastBranchIsClosed) {
  Search search;
  int cut_short = 0;
  for (const GradedDigitPuzzle& each : generated("--kind sudoku --difficulty expert --count 4")) {
    const Model model(each.puzzle);
    const std::int64_t needed = search.run(model).guesses;
    for (std::int64_t budget = 0; budget < needed; ++budget, ++cut_short)
      EXPECT_EQ(search.run(model, budget).solutions, Solutions::undecided);
  }
  EXPECT_GT(cut_short, 0);
}

TEST(Verdict, SolvesAndGradesSixteenDigits) {
  const Board board = Board::latin_square(16);
  Answer answer(board.cell_count());
  Answer givens(board.cell_count());
  for (int i = 0; i < board.cell_count(); ++i) {
    const Cell cell = board.cell(i);
    answer[i] = static_cast<std::uint8_t>((cell.row * 4 + cell.row / 4 + cell.col) % 16 + 1);
    givens[i] = answer[i] == 16 || cell.row == cell.col ? 0 : answer[i];
  }
  DigitPuzzle puzzle = empty_sudoku(16);
  add_givens(puzzle, givens);
  const Verdict verdict = judge(puzzle);
  ASSERT_EQ(verdict.solutions, Solutions::one) << verdict.reason;
  EXPECT_EQ(verdict.answer, answer);
  EXPECT_FALSE(verdict.grade.needs_search());
}

TEST(Verdict, ClashingGivensAreNamedWithoutAGuess) {
  DigitPuzzle puzzle = empty_sudoku(9);
  puzzle.clues.emplace_back(Given{{7, 2}, 1});
  puzzle.clues.emplace_back(Given{{7, 8}, 1});
  const Verdict verdict = judge(puzzle);
  EXPECT_EQ(verdict.solutions, Solutions::none);
  EXPECT_THAT(verdict.reason, testing::HasSubstr("row 8 has two 1s"));
  EXPECT_EQ(Search().run(Model(puzzle)).guesses, 0);
}

TEST(Verdict, SeveralSolutionsNameACellWhereTheyDiffer) {
  const DigitPuzzle puzzle{
      "calcudoku",
      Board::latin_square(2),
      {Cage{Operation::add, 3, {{0, 0}, {0, 1}}}, Cage{Operation::add, 3, {{1, 0}, {1, 1}}}}};
  const Verdict verdict = judge(puzzle);
  EXPECT_EQ(verdict.solutions, Solutions::several);
  EXPECT_EQ(verdict.reason, "row 1, column 1 can be 1 or 2");
}

TEST(Verdict, ConfirmRejectsAWrongAnswerAndASecondSolution) {
  const GradedDigitPuzzle made = generated("--kind sudoku --size 4").front();
  EXPECT_TRUE(confirm(made));
  GradedDigitPuzzle wrong = made;
  std::swap(wrong.answer[0], wrong.answer[1]);
  EXPECT_THROW(std::ignore = confirm(wrong), std::logic_error);
  GradedDigitPuzzle open = made;
  open.puzzle.clues = empty_sudoku(4).clues;
  EXPECT_THROW(std::ignore = confirm(open), std::logic_error);
}

}  // namespace
}  // namespace bookgen
