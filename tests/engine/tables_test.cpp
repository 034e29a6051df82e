#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "tests/support/inputs.hpp"
#include "tests/support/program.hpp"
#include "tests/support/rounds.hpp"

namespace bookgen {
namespace {

TEST(TimesTables, MostCagesAreTheirFactsInEveryBand) {
  for (const std::string band : {"kids", "easy", "medium"}) {
    for (const GradedDigitPuzzle& graded : generated(with_sampled_count(
             "--kind calcudoku --size 5 --tables 6,7,8 --difficulty " + band + " --count 16"))) {
      const Board& board = graded.puzzle.board;
      int cages = 0;
      int facts = 0;
      for_each_clue<Cage>(graded.puzzle, [&](const Cage& cage) {
        const auto is_of_a_table = [&](Cell cell) {
          const int number = board.alphabet.value(graded.answer[board.index(cell)]);
          return number >= 6 && number <= 8;
        };
        cages += cage.cells.size() > 1 ? 1 : 0;
        facts +=
            cage.cells.size() == 2 && std::ranges::any_of(cage.cells, is_of_a_table) &&
                    (cage.operation == Operation::multiply || cage.operation == Operation::divide)
                ? 1
                : 0;
      });
      EXPECT_GE(facts * 4, cages * 3) << band;
    }
  }
}

TEST(TimesTables, FourInARowShareNoOtherNumber) {
  std::set<int> numbers;
  for (const GradedDigitPuzzle& graded : generated("--kind calcudoku --tables 6..8 --count 4")) {
    for (const int number : graded.puzzle.board.alphabet.values()) numbers.insert(number);
  }
  EXPECT_EQ(numbers.size(), 11U);
  EXPECT_LE(*numbers.rbegin(), 12);
}

TEST(TimesTables, WrongSettingsAreNamed) {
  const auto error_of = [](const Words& flags) {
    Words call{"generate", "--kind=calcudoku"};
    call.insert(call.end(), flags.begin(), flags.end());
    return run_bookgen(call).err;
  };
  EXPECT_THAT(error_of({"--tables=13"}), testing::HasSubstr("from 2 to 12"));
  EXPECT_THAT(error_of({"--tables=7", "--numbers=1..4"}), testing::HasSubstr("one of the two"));
  EXPECT_THAT(error_of({"--tables=7", "--operations=add"}), testing::HasSubstr("need multiply"));
}

TEST(KidsTargets, StayWithinMentalArithmeticUnlessTheSpecSaysMore) {
  const auto largest = [](const std::string& flags) {
    Target most = 0;
    for (const GradedDigitPuzzle& graded :
         generated("--kind calcudoku --size 6 --difficulty kids --count 60 " + flags))
      for_each_clue<Cage>(graded.puzzle,
                          [&](const Cage& cage) { most = std::max(most, cage.target); });
    return most;
  };
  EXPECT_EQ(largest("--max-cage 4"), 30);
  EXPECT_EQ(largest("--operations multiply"), 30);
  EXPECT_GT(largest("--max-target 999"), 60);
}

}  // namespace

}  // namespace bookgen
