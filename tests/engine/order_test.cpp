// Futoshiki, skyscrapers and suguru.
#include <gmock/gmock.h>

#include "engine/digits/notations/tatham.hpp"
#include "engine/digits/puzzle/checks.hpp"
#include "engine/digits/puzzle/fingerprint.hpp"
#include "engine/formats/record.hpp"
#include "engine/notations/tatham.hpp"
#include "tests/engine/audit.hpp"
#include "tests/support/digits.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/refusal.hpp"

namespace bookgen {
namespace {

using testing::HasSubstr;

std::set<Technique> audited(const std::string& flags) {
  std::set<Technique> fired;
  for (const GradedDigitPuzzle& each : generated(flags)) {
    EXPECT_EQ(brute_force::Counter(each.puzzle).solutions(), 1);
    expect_no_solution_lost(without_its_last_clue(each.puzzle), fired);
  }
  return fired;
}

TEST(OrderTechniques, KeepEverySolutionThatBruteForceFinds) {
  using enum Technique;
  using testing::IsSupersetOf;
  EXPECT_THAT(audited("--kind futoshiki --size 5 --difficulty easy..expert --count 12"),
              IsSupersetOf({sign_beside_digit, sign_ends, sign_bounds, two_signs, chain}));
  EXPECT_THAT(audited("--kind skyscrapers --size 4 --difficulty kids..medium --count 24"),
              IsSupersetOf({view_extreme, facing_views, view_distance, few_skylines, skylines,
                            many_skylines}));
  EXPECT_THAT(audited("--kind suguru --size 5 --difficulty easy..hard --count 9"),
              IsSupersetOf({last_cell, box_single, naked_single, common_peer, naked_pair, chain}));
}

TEST(OrderKinds, EachBandOnOfferIsUniqueAndGradedAlikeAgain) {
  for (const std::string keys :
       {"futoshiki, size: 4", "futoshiki, size: 6", "futoshiki, size: 9", "skyscrapers, size: 4",
        "skyscrapers, size: 6", "suguru, size: 4", "suguru, size: 6x8", "calcudoku, size: 10",
        "calcudoku, numbers: -2..3"}) {
    const auto generator = generator_from("kind: " + keys);
    Random random(Seed{} / keys);
    for (const Band band : all_bands) {
      if (!generator->offer().has(band)) continue;
      SCOPED_TRACE(keys + ", " + std::string(name_of(band)));
      const GradedDigitPuzzle made = one_puzzle(*generator, band, random);
      const PuzzleText read = parse_record(record_line(made));
      EXPECT_EQ(digits_of(read.puzzle), made.puzzle);
      EXPECT_EQ(read.answer, made.answer);
      EXPECT_EQ(digits_of(read.puzzle).board, generator->stand_in().board);
      const Verdict verdict = judge(digits_of(read.puzzle));
      EXPECT_EQ(verdict.answer, made.answer);
      EXPECT_EQ(verdict.grade, made.grade);
      EXPECT_EQ(made.grade.band, band);
    }
  }
}

TEST(OrderKinds, TheLastCheckCatchesEachRule) {
  const Answer square{1, 2, 3, 2, 3, 1, 3, 1, 2};
  EXPECT_FALSE(fault_in_answer(parse_tatham_id("3:0,0L,0,0,0,0,0,0,0,"), square));
  EXPECT_THAT(fault_in_answer(parse_tatham_id("3:0R,0,0,0,0,0,0,0,0,"), square),
              testing::Optional(HasSubstr("the sign across")));
  EXPECT_FALSE(fault_in_answer(parse_tatham_id("3:3//////3/////2"), square));
  EXPECT_THAT(fault_in_answer(parse_tatham_id("3:///3////////"), square),
              testing::Optional(HasSubstr("the view of 3")));
  const DigitPuzzle suguru = digits_of(
      parse_record(
          R"({"kind":"suguru","rows":2,"cols":3,"regions":[[0,0,0],[0,1,1]],"givens":[[0,0,0],[0,0,0]]})")
          .puzzle);
  EXPECT_THAT(fault_in_answer(suguru, {1, 3, 4, 2, 1, 2}),
              testing::Optional(HasSubstr("touches an equal")));
  EXPECT_THAT(fault_in_answer(suguru, {1, 2, 4, 3, 4, 1}),
              testing::Optional(HasSubstr("the region at row 2, column 2")));
}

TEST(OrderKinds, AClashIsNamed) {
  EXPECT_THAT(
      judge(
          digits_of(
              parse_record(
                  R"({"kind":"suguru","rows":2,"cols":2,"regions":[[0,0],[1,1]],"givens":[[1,0],[0,1]]})")
                  .puzzle))
          .reason,
      HasSubstr("2×2 block at row 1, column 1 has two 1s"));
  EXPECT_EQ(judge(parse_tatham_id("3:3///3////////")).solutions, Solutions::none);
}

TEST(Futoshiki, WithEverySignTurnedItIsARepeat) {
  const DigitPuzzle puzzle = generated("--kind futoshiki").front().puzzle;
  DigitPuzzle turned = puzzle;
  for (Clue& clue : turned.clues) {
    if (auto* sign = std::get_if<Less>(&clue)) std::ranges::reverse(sign->cells);
  }
  EXPECT_NE(fingerprint(turned, Likeness::symmetric), fingerprint(puzzle, Likeness::symmetric));
  for (Clue& clue : turned.clues) {
    if (auto* given = std::get_if<Given>(&clue)) given->digit = 7 - given->digit;
  }
  EXPECT_EQ(fingerprint(turned, Likeness::symmetric), fingerprint(puzzle, Likeness::symmetric));
}

TEST(UnequalAndTowersIds, ComeBackAsTheSamePuzzlesOrNameTheirFault) {
  for (const char* flags : {"--kind futoshiki", "--kind skyscrapers",
                            "--kind skyscrapers --size 7 --difficulty easy --count 3"}) {
    for (const GradedDigitPuzzle& made : generated(flags)) {
      const std::string id = tatham_id(made.puzzle);
      EXPECT_TRUE(looks_like_tatham_id(id)) << id;
      EXPECT_EQ(puzzle_id(parse_tatham_id(id)), puzzle_id(made.puzzle)) << id;
    }
  }
  for (const auto& fault :
       std::vector<std::pair<std::string, std::string>>{{"2:0R,0L,0,0,", "two signs between"},
                                                        {"2:0U,0,0,0,", "outside the grid"},
                                                        {"2:0R,0,0,", "lacks a number"},
                                                        {"2a:0R,0,0,0,", "Adjacent"},
                                                        {"2:3,0,0,0,", "cannot hold a 3"},
                                                        {"2:1//", "8 places"},
                                                        {"2:3///////", "from 1 to 2"}})
    EXPECT_THAT(refusal_of([&] { parse_tatham_id(fault.first); }), HasSubstr(fault.second));
}

}  // namespace
}  // namespace bookgen
