#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/farm/farm.hpp"
#include "engine/text/words.hpp"
#include "tests/support/digits.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/program.hpp"
#include "tests/support/refusal.hpp"

namespace bookgen {
namespace {

class EveryBandOnOffer : public testing::TestWithParam<std::string> {};

TEST_P(EveryBandOnOffer, CanBeMadeAndIsJudgedAsItWasMade) {
  const auto generator = generator_from(GetParam());
  Random random(Seed{} / GetParam());
  for (const Band band : all_bands) {
    if (!generator->offer().has(band)) continue;
    SCOPED_TRACE(name_of(band));
    const GradedDigitPuzzle made = one_puzzle(*generator, band, random);
    EXPECT_EQ(made.grade.band, band);
    EXPECT_FALSE(made.grade.needs_search());
    EXPECT_EQ(made.puzzle.board, generator->stand_in().board);
    const Verdict verdict = judge(made.puzzle);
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
                    "kind: sudoku, size: 6", "kind: sudoku, size: 9", "kind: sudoku, givens: 30",
                    "kind: sudoku, givens: 42", "kind: sudoku, size: 6, givens: 12",
                    "kind: kakuro, size: 4", "kind: kakuro, size: 5x8", "kind: kakuro, size: 10"));

class UsualSize : public testing::TestWithParam<std::string> {};

TEST_P(UsualSize, APuzzleSeldomOutscoresOneOfTheNextBand) {
  // Calcudoku has the thinnest margin, and is the quickest to make.
  const int count = GetParam().ends_with("6") ? 200 : 20;
  std::vector<GradedDigitPuzzle> easier;
  for (const Band band : all_bands) {
    std::vector<GradedDigitPuzzle> harder =
        generated(fmt::format("{} --difficulty {} --count {}", GetParam(), name_of(band), count));
    int inverted = 0;
    for (const GradedDigitPuzzle& a : easier) {
      for (const GradedDigitPuzzle& b : harder) inverted += a.grade.score > b.grade.score ? 1 : 0;
    }
    EXPECT_LE(inverted, count * count / 10) << name_of(band);
    easier = std::move(harder);
  }
}

INSTANTIATE_TEST_SUITE_P(Kinds, UsualSize,
                         testing::Values("--kind calcudoku --size 6", "--kind sudoku",
                                         "--kind kakuro --size 10"));

TEST(Bands, AnExpertCalcudokuIsNotMostlySums) {
  int cages = 0;
  int sums = 0;
  for (const GradedDigitPuzzle& each :
       generated("--kind calcudoku --size 6 --difficulty expert --count 30")) {
    for_each_clue<Cage>(each.puzzle, [&](const Cage& cage) {
      ++cages;
      sums += cage.operation == Operation::add ? 1 : 0;
    });
  }
  EXPECT_LT(100 * sums / cages, 37);
}

TEST(Bands, MostKakuroHaveNoBlackBlockOfTwoByTwo) {
  int with_block = 0;
  for (const GradedDigitPuzzle& each : generated("--kind kakuro --size 10 --count 40")) {
    const Board& board = each.puzzle.board;
    const auto is_black = [&](int row, int col) {
      return each.answer[board.index({row, col})] == 0;
    };
    bool has_block = false;
    for (int row = 2; row < board.rows; ++row) {
      for (int col = 2; col < board.cols; ++col) {
        has_block |= is_black(row, col) && is_black(row - 1, col) && is_black(row, col - 1) &&
                     is_black(row - 1, col - 1);
      }
    }
    with_block += has_block ? 1 : 0;
  }
  EXPECT_LT(with_block, 20);
}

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

// By `check`, the studio and the manual alike, since all go by the generator.
TEST(Offer, EveryKindSizeLevelAndSymmetryOnOfferCanBeMade) {
  int made = 0;
  for (const DigitKind* kind : digit_kinds()) {
    const bool has_symmetry = std::ranges::count(kind->keys(), "symmetry", &Key::name) > 0;
    const std::vector<std::string> symmetries =
        has_symmetry ? std::vector<std::string>{"--symmetry rotational", "--symmetry mirror",
                                                "--symmetry diagonal", "--symmetry none"}
                     : std::vector<std::string>{""};
    // Larger grids leave more freedom, and take long.
    for (int size = 3; size <= 9; ++size) {
      for (const std::string& symmetry : symmetries) {
        for (const Band band : all_bands) {
          const std::string flags =
              fmt::format("generate --seed 1 --kind {} --size {} --difficulty {} {}", kind->name(),
                          size, name_of(band), symmetry);
          const std::vector<std::string_view> words = words_between(flags, " ");
          const Outcome outcome = run_bookgen({words.begin(), words.end()});
          made += outcome.status == 0 ? 1 : 0;
          EXPECT_THAT(outcome.err, testing::Not(testing::ContainsRegex("turned up|run out")))
              << flags;
        }
      }
    }
  }
  EXPECT_GT(made, 300);
}

TEST(Offer, SymmetryTakesAwayWhatItMakesImpossible) {
  EXPECT_EQ(generator_from("kind: killer, size: 6, symmetry: diagonal")->offer(),
            (BandRange{Band::easy, Band::expert}));
  EXPECT_EQ(generator_from("kind: sudoku_x, size: 6, symmetry: mirror, givens: 6")->offer(),
            (BandRange{Band::hard, Band::hard}));
  const TempFolder folder;
  folder.write("book.yaml", "sections: [{kind: killer, size: 4, symmetry: diagonal}]");
  EXPECT_TRUE(refused(run_bookgen({"check", folder / "book.yaml"}), "use another symmetry"));
}

TEST(Offer, FourByFourDominoesAreForKidsOnly) {
  EXPECT_EQ(generator_from("kind: calcudoku, size: 4, max_cage: 2")->offer(),
            (BandRange{Band::kids, Band::kids}));
}

TEST(Offer, AnUnreachableBandIsRefusedWithThoseOnOffer) {
  for (const char* keys : {"kind: calcudoku, size: 3", "kind: sudoku, size: 4"}) {
    const auto generator = generator_from(keys);
    EXPECT_THAT(refusal_of([&] { generator->require(Band::expert); }),
                testing::AllOf(testing::HasSubstr("no expert"),
                               testing::HasSubstr("offer " + list_bands(generator->offer()).text)));
  }
}

}  // namespace
}  // namespace bookgen
