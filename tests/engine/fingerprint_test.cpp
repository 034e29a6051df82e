#include "engine/digits/puzzle/fingerprint.hpp"

#include <set>

#include <gmock/gmock.h>

#include "tests/engine/views.hpp"
#include "tests/support/inputs.hpp"

namespace bookgen {
namespace {

TEST(Fingerprint, AllEightViewsAreAlikeButNotExactlySo) {
  for (const char* flags : {"--kind calcudoku --size 6", "--kind sudoku --size 6", "--kind sudoku",
                            "--kind kakuro --size 5x7"}) {
    SCOPED_TRACE(flags);
    const DigitPuzzle puzzle = generated(flags).front().puzzle;
    std::set<Fingerprint> exact;
    for (const DigitPuzzle& view : eight_views(puzzle)) {
      EXPECT_EQ(fingerprint(view, Likeness::symmetric), fingerprint(puzzle, Likeness::symmetric));
      EXPECT_EQ(layout_fingerprint(view), layout_fingerprint(puzzle));
      exact.insert(fingerprint(view, Likeness::exact));
    }
    EXPECT_EQ(exact.size(), 8U);
  }
}

TEST(Fingerprint, ARelabelledSudokuIsTheSamePuzzle) {
  const DigitPuzzle puzzle = generated("--kind sudoku").front().puzzle;
  DigitPuzzle relabelled = puzzle;
  for (Clue& clue : relabelled.clues) {
    if (auto* given = std::get_if<Given>(&clue)) given->digit = given->digit % 9 + 1;
  }
  EXPECT_EQ(fingerprint(relabelled, Likeness::symmetric), fingerprint(puzzle, Likeness::symmetric));
  EXPECT_NE(fingerprint(relabelled, Likeness::exact), fingerprint(puzzle, Likeness::exact));
}

TEST(Fingerprint, TargetsAndSignsCountAndTheOrderOfCluesDoesNot) {
  const auto print = [](Operation operation, Target target, bool reversed) {
    DigitPuzzle puzzle{
        "calcudoku",
        Board::latin_square(2),
        {Cage{operation, target, {{0, 0}, {0, 1}, {1, 0}}}, Cage{Operation::none, 1, {{1, 1}}}}};
    if (reversed) std::ranges::reverse(puzzle.clues);
    return std::pair(fingerprint(puzzle, Likeness::symmetric), puzzle_id(puzzle));
  };
  const auto first = print(Operation::add, 5, false);
  EXPECT_EQ(print(Operation::add, 5, true), first);
  EXPECT_NE(print(Operation::add, 4, false).first, first.first);
  EXPECT_NE(print(Operation::multiply, 5, false).first, first.first);
  EXPECT_THAT(first.second, testing::MatchesRegex("[0-9A-HJKMNP-TV-Z]{8}"));
}

}  // namespace
}  // namespace bookgen
