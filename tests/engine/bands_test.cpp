#include <gmock/gmock.h>

#include "engine/farm/farm.hpp"
#include "engine/kinds/verdict.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/refusal.hpp"

namespace bookgen {
namespace {

class EveryBandOnOffer : public testing::TestWithParam<std::string> {};

TEST_P(EveryBandOnOffer, CanBeMadeAndIsJudgedAsItWasMade) {
  const auto generator = generator_from(GetParam());
  Random random(Seed{} / GetParam());
  Workbench bench;
  for (const Band band : all_bands) {
    if (!generator->offer().has(band)) continue;
    SCOPED_TRACE(name_of(band));
    const GradedPuzzle made = one_puzzle(*generator, band, random);
    EXPECT_EQ(made.grade.band, band);
    EXPECT_FALSE(made.grade.needs_search());
    EXPECT_EQ(made.puzzle.board, generator->stand_in().board);
    const Verdict verdict = judge(made.puzzle, bench);
    ASSERT_EQ(verdict.solutions, Solutions::one) << verdict.reason;
    EXPECT_EQ(verdict.answer, made.answer);
    EXPECT_EQ(verdict.grade, made.grade);
  }
}

INSTANTIATE_TEST_SUITE_P(
    Settings, EveryBandOnOffer,
    testing::Values("kind: calcudoku, size: 3", "kind: calcudoku, size: 4",
                    "kind: calcudoku, size: 6", "kind: calcudoku, size: 9",
                    "kind: calcudoku, size: 5, max_cage: 2",
                    "kind: calcudoku, size: 6, max_cage: 6",
                    "kind: calcudoku, size: 5, hide_operations: true",
                    "kind: calcudoku, size: 7, subtraction_and_division: false",
                    "kind: calcudoku, size: 5, operations: add",
                    "kind: calcudoku, size: 6, operations: subtract",
                    "kind: calcudoku, size: 5, operations: multiply",
                    "kind: calcudoku, size: 4, operations: divide", "kind: sudoku, size: 4",
                    "kind: sudoku, size: 6", "kind: sudoku, size: 9", "kind: kakuro, size: 4",
                    "kind: kakuro, size: 5x8", "kind: kakuro, size: 10"));

TEST(Offer, TheUsualSizesHaveTheirBands) {
  EXPECT_EQ(generator_from("kind: calcudoku, size: 9")->offer(), BandRange{});
  EXPECT_EQ(generator_from("kind: sudoku, size: 9")->offer(), BandRange{});
  for (const char* keys : {"kind: calcudoku, size: 6", "kind: kakuro, size: 10"}) {
    const BandRange offer = generator_from(keys)->offer();
    EXPECT_TRUE(offer.has(Band::easy) && offer.has(Band::expert)) << keys;
  }
  for (const char* keys :
       {"kind: calcudoku, size: 3", "kind: sudoku, size: 4", "kind: kakuro, size: 4"})
    EXPECT_TRUE(generator_from(keys)->offer().has(Band::kids)) << keys;
}

TEST(Offer, FourByFourDominoesAreForKidsOnly) {
  EXPECT_EQ(generator_from("kind: calcudoku, size: 4, max_cage: 2")->offer(),
            (BandRange{Band::kids, Band::kids}));
}

TEST(Offer, AnUnreachableBandIsRefusedWithThoseOnOffer) {
  for (const char* keys : {"kind: calcudoku, size: 3", "kind: sudoku, size: 4"}) {
    const auto generator = generator_from(keys);
    EXPECT_THAT(refusal_of([&] { require_on_offer(*generator, Band::expert); }),
                testing::AllOf(testing::HasSubstr("no expert"),
                               testing::HasSubstr("offer " + list_bands(generator->offer()))));
  }
}

}  // namespace
}  // namespace bookgen
