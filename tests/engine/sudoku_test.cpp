#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/farm/farm.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/program.hpp"
#include "tests/support/refusal.hpp"

namespace bookgen {
namespace {

// Of four puzzles, those whose pattern of givens the mapping leaves as it is.
int sudoku_kept_by(const std::string& symmetry, int size, Cell (*image)(Cell, int last)) {
  int kept = 0;
  for (const GradedDigitPuzzle& each :
       generated("--kind sudoku --count 4 --difficulty easy --size " + std::to_string(size) +
                 " --symmetry " + symmetry)) {
    std::set<Cell> cells;
    std::set<Cell> images;
    for_each_clue<Given>(each.puzzle, [&](const Given& given) {
      cells.insert(given.cell);
      images.insert(image(given.cell, size - 1));
    });
    kept += cells == images ? 1 : 0;
  }
  return kept;
}

TEST(Sudoku, GivensHaveTheSymmetryAskedFor) {
  const auto turn = [](Cell cell, int last) { return Cell{last - cell.row, last - cell.col}; };
  const auto mirror = [](Cell cell, int last) { return Cell{cell.row, last - cell.col}; };
  const auto transpose = [](Cell cell, int /*last*/) { return Cell{cell.col, cell.row}; };
  for (const int size : {6, 9}) {
    EXPECT_EQ(sudoku_kept_by("rotational", size, turn), 4);
    EXPECT_EQ(sudoku_kept_by("mirror", size, mirror), 4);
    EXPECT_EQ(sudoku_kept_by("diagonal", size, transpose), 4);
    EXPECT_EQ(sudoku_kept_by("none", size, turn), 0);
  }
}

std::vector<int> givens_of(const std::string& flags) {
  std::vector<int> counts;
  for (const GradedDigitPuzzle& each : generated("--kind sudoku " + flags))
    counts.push_back(count_clues<Given>(each.puzzle));
  return counts;
}

auto all_from(int least, int most) {
  return testing::Each(testing::AllOf(testing::Ge(least), testing::Le(most)));
}

TEST(Sudoku, EasyHasANewspapersGivensKidsMoreAndMediumFewer) {
  EXPECT_THAT(givens_of("--difficulty kids --count 20"), all_from(43, 50));
  EXPECT_THAT(givens_of("--difficulty easy --count 20"), all_from(34, 40));
  EXPECT_THAT(givens_of("--difficulty medium --count 20"), all_from(20, 34));
}

TEST(Sudoku, ThirtyEightGivensAndBoxSinglesAreEasy) {
  const std::vector<GradedDigitPuzzle> easy =
      generated("--kind sudoku --difficulty easy --givens 38 --count 20");
  EXPECT_TRUE(std::ranges::any_of(easy, [](const GradedDigitPuzzle& each) {
    return each.grade.techniques.back() == "box_single";
  }));
}

TEST(Sudoku, HasTheGivensAskedFor) {
  for (const int count : {32, 37, 42})
    EXPECT_THAT(givens_of(fmt::format("--difficulty easy --count 3 --givens {}", count)),
                testing::Each(count));
  for (const int count : {25, 32})
    EXPECT_THAT(givens_of(fmt::format("--difficulty medium --count 3 --givens {}", count)),
                testing::Each(count));
  EXPECT_THAT(givens_of("--difficulty hard --count 10 --givens 26..28"), all_from(26, 28));
}

TEST(Sudoku, GivensThatABandCannotMeetAreRefusedWithThoseOnOffer) {
  EXPECT_THAT(refusal_of([] { generator_from("kind: sudoku, givens: 25")->require(Band::easy); }),
              testing::HasSubstr("between 30 and 42"));
  const Outcome too_few = run_bookgen({"generate", "--kind", "sudoku", "--givens", "17"});
  EXPECT_NE(too_few.status, 0);
  EXPECT_THAT(too_few.err, testing::HasSubstr("medium 24 to 34"));
}

TEST(Sudoku, BoxesOfSizeSixAreTwoRowsByThreeColumns) {
  const DigitPuzzle puzzle = generated("--kind sudoku --size 6").front().puzzle;
  EXPECT_EQ(count_clues<House>(puzzle), 6);
  for_each_clue<House>(puzzle, [](const House& box) {
    EXPECT_EQ(box.cells.back(), (Cell{box.cells.front().row + 1, box.cells.front().col + 2}));
  });
}

}  // namespace
}  // namespace bookgen
