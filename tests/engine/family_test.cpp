// Killer, jigsaw, X, hyper, samurai and the large sudoku.
#include <functional>
#include <numeric>
#include <set>

#include <gmock/gmock.h>

#include "engine/digits/notations/tatham.hpp"
#include "engine/digits/puzzle/checks.hpp"
#include "engine/digits/puzzle/fingerprint.hpp"
#include "engine/formats/record.hpp"
#include "engine/notations/tatham.hpp"
#include "tests/engine/audit.hpp"
#include "tests/engine/views.hpp"
#include "tests/support/digits.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/refusal.hpp"

namespace bookgen {
namespace {

using testing::HasSubstr;

// Its cages over another answer. One that would repeat a digit falls into single cells.
DigitPuzzle over_answer(const DigitPuzzle& layout, const Answer& answer) {
  DigitPuzzle puzzle{layout.kind, layout.board, {}};
  for_each_clue<House>(layout, [&](const House& box) { puzzle.clues.emplace_back(box); });
  for_each_clue<SumCage>(layout, [&](const SumCage& cage) {
    std::vector<int> digits;
    digits.reserve(cage.cells.size());
    for (const Cell cell : cage.cells) digits.push_back(answer[layout.board.index(cell)]);
    if (all_differ(digits)) {
      puzzle.clues.emplace_back(
          SumCage{std::accumulate(digits.begin(), digits.end(), 0), cage.cells});
      return;
    }
    for (std::size_t i = 0; i < digits.size(); ++i)
      puzzle.clues.emplace_back(SumCage{digits[i], {cage.cells[i]}});
  });
  return puzzle;
}

TEST(FamilyTechniques, ThoseOfHousesKeepEverySolutionThatBruteForceFinds) {
  using enum Technique;
  std::set<Technique> fired;
  for (const char* flags : {"--kind jigsaw --size 5 --difficulty hard --count 12",
                            "--kind jigsaw --size 6 --difficulty easy --count 6",
                            "--kind sudoku_x --size 6 --difficulty easy --count 6"}) {
    for (const GradedDigitPuzzle& each : generated(flags))
      expect_no_solution_lost(without_its_last_clue(each.puzzle), fired);
  }
  EXPECT_THAT(fired, testing::IsSupersetOf({shaded_single, shaded_claim, leftovers, hidden_house,
                                            common_peer, box_claim, line_claim}));
}

TEST(FamilyTechniques, ThoseOfSumCagesKeepEverySolutionThatBruteForceFinds) {
  using enum Technique;
  std::set<Technique> fired;
  const std::vector<GradedDigitPuzzle> made =
      generated("--kind killer --size 6 --difficulty easy..medium --count 12");
  for (std::size_t i = 1; i < made.size(); ++i)
    expect_no_solution_lost(over_answer(made[i].puzzle, made[i - 1].answer), fired);
  EXPECT_THAT(fired, testing::IsSupersetOf({rule_of_45, wide_rule_of_45, hidden_cage,
                                            combination_claim, cage_claim}));
}

TEST(FamilyTechniques, OverlappingGridsKeepEverySolutionThatBruteForceFinds) {
  std::set<Technique> fired;
  Random random(Seed{});
  const auto twins = find_digit_kind("samurai")->example_generator({}, Example::tiny);
  for (int i = 0; i < 20; ++i) {
    const DigitPuzzle puzzle = one_puzzle(*twins, Band::kids, random).puzzle;
    EXPECT_EQ(brute_force::Counter(puzzle).solutions(), 1);
    expect_no_solution_lost(without_its_last_clue(without_its_last_clue(puzzle)), fired);
  }
  EXPECT_TRUE(fired.contains(Technique::box_claim));
}

struct Offer {
  std::string kind;
  int size = 9;
  BandRange bands;
  // Of givens, or of a killer's cages.
  NumberRange published;
};

std::ostream& operator<<(std::ostream& stream, const Offer& offer) {
  return stream << offer.kind << offer.size;
}

class FamilyOffer : public testing::TestWithParam<Offer> {};

DigitPuzzle keeping(DigitPuzzle puzzle, const std::function<bool(const Clue&)>& is_kept) {
  std::erase_if(puzzle.clues, std::not_fn(is_kept));
  return puzzle;
}

void expect_rule_to_matter(const DigitPuzzle& puzzle, Workbench& bench) {
  const auto is_plain = [](const Clue& clue) {
    return !std::holds_alternative<House>(clue) || std::get<House>(clue).sort == House::Sort::box;
  };
  for (const Cell grid : puzzle.board.grids) {
    DigitPuzzle alone = with_cells_moved(
        keeping(puzzle,
                [&](const Clue& clue) {
                  return is_plain(clue) && puzzle.board.grid_holds(grid, cells_of(clue)[0]);
                }),
        [&](Cell cell) { return cell - grid; });
    alone.board = Board::latin_square(puzzle.board.digits());
    bench.model.assign(alone);
    EXPECT_EQ(bench.search.run(bench.model).solutions, Solutions::several);
  }
}

void expect_symmetry(const DigitPuzzle& puzzle) {
  const auto pattern = [](const DigitPuzzle& each) {
    std::set<std::vector<Cell>> cells;
    for (const Clue& clue : each.clues) cells.emplace(cells_of(clue).begin(), cells_of(clue).end());
    return cells;
  };
  const Cell last{puzzle.board.rows - 1, puzzle.board.cols - 1};
  EXPECT_EQ(pattern(with_cells_moved(puzzle, [&](Cell cell) { return last - cell; })),
            pattern(puzzle));
}

TEST_P(FamilyOffer, EachBandIsUniqueGradedAlikeAgainAndLikeThePublishedOnes) {
  const Offer& offer = GetParam();
  const auto generator =
      generator_from("kind: " + offer.kind + ", size: " + std::to_string(offer.size));
  ASSERT_EQ(generator->offer(), offer.bands);
  Random random(Seed{} / offer.kind);
  Workbench bench;
  double score = 0;
  for (int step = 0; step < offer.bands.size(); ++step) {
    const Band band = offer.bands.lowest + step;
    SCOPED_TRACE(name_of(band));
    const GradedDigitPuzzle made = one_puzzle(*generator, band, random);
    const PuzzleText read = parse_record(record_line(made));
    EXPECT_EQ(digits_of(read.puzzle), made.puzzle);
    const Verdict verdict = judge(digits_of(read.puzzle));
    ASSERT_EQ(verdict.solutions, Solutions::one);
    EXPECT_EQ(verdict.answer, made.answer);
    EXPECT_EQ(verdict.grade, made.grade);
    EXPECT_EQ(made.grade.band, band);
    EXPECT_FALSE(made.grade.needs_search());
    EXPECT_GT(made.grade.score, std::exchange(score, made.grade.score));
    const int clues = count_clues<Given>(made.puzzle) + count_clues<SumCage>(made.puzzle);
    EXPECT_TRUE(offer.published.has(clues)) << clues;
    expect_symmetry(made.puzzle);
    if (offer.kind != "sudoku" && offer.kind != "killer") expect_rule_to_matter(made.puzzle, bench);
  }
}

constexpr BandRange to_hard{Band::kids, Band::hard};
constexpr BandRange from_easy{Band::easy, Band::expert};
INSTANTIATE_TEST_SUITE_P(
    Sizes, FamilyOffer,
    testing::Values(Offer{"killer", 6, {}, {10, 20}}, Offer{"killer", 9, from_easy, {22, 40}},
                    Offer{"jigsaw", 5, to_hard, {4, 10}}, Offer{"jigsaw", 6, {}, {6, 16}},
                    Offer{"jigsaw", 7, {}, {7, 23}}, Offer{"jigsaw", 8, {}, {8, 34}},
                    Offer{"jigsaw", 9, from_easy, {18, 36}}, Offer{"sudoku_x", 6, to_hard, {6, 16}},
                    Offer{"sudoku_x", 9, from_easy, {20, 30}},
                    Offer{"hyper", 9, from_easy, {15, 29}},
                    Offer{"sudoku", 12, from_easy, {50, 70}},
                    Offer{"sudoku", 16, from_easy, {96, 128}},
                    Offer{"samurai", 9, from_easy, {96, 149}}),
    testing::PrintToStringParamName());

TEST(Examples, EveryKindHasBoth) {
  for (const DigitKind* kind : digit_kinds()) {
    const GradedPuzzle like =
        generator_from("kind: " + std::string(kind->name()))->stand_in_at(Band::kids);
    for (const Example size : {Example::tiny, Example::like_the_puzzles})
      EXPECT_EQ(kind->example({{&like}}, {look_from()->phrases}, size).puzzle.kind(), kind->name());
  }
}

TEST(Killer, ItsComplementIsARepeat) {
  const DigitPuzzle puzzle = generated("--kind killer --size 6").front().puzzle;
  DigitPuzzle complement = puzzle;
  for (Clue& clue : complement.clues) {
    if (auto* cage = std::get_if<SumCage>(&clue))
      cage->sum = 7 * static_cast<int>(cage->cells.size()) - cage->sum;
  }
  for (const DigitPuzzle& view : eight_views(complement))
    EXPECT_EQ(fingerprint(view, Likeness::symmetric), fingerprint(puzzle, Likeness::symmetric));
  EXPECT_NE(puzzle_id(complement), puzzle_id(puzzle));
  ++std::get<SumCage>(complement.clues[0]).sum;
  EXPECT_NE(fingerprint(complement, Likeness::symmetric), fingerprint(puzzle, Likeness::symmetric));
}

TEST(Killer, AnAnswerThatRepeatsADigitInACageIsCaught) {
  DigitPuzzle puzzle{"killer", Board::latin_square(4), {SumCage{5, {{0, 1}, {1, 1}, {1, 2}}}}};
  const Answer answer{1, 2, 3, 4, 4, 1, 2, 3, 3, 4, 1, 2, 2, 3, 4, 1};
  EXPECT_THAT(fault_in_answer(puzzle, answer), testing::Optional(HasSubstr("the cage of 5")));
  puzzle.clues = {SumCage{6, {{0, 1}, {0, 2}, {0, 0}}}};
  EXPECT_FALSE(fault_in_answer(puzzle, answer));
}

TEST(FamilyRecords, WhatIsNoSuchPuzzleIsRefusedWithItsCause) {
  const std::string none = R"("givens":[[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]})";
  for (const auto& fault : std::vector<std::pair<std::string, std::string>>{
           {R"({"kind":"jigsaw","size":4,"regions":[[0,0,0,1],[0,1,1,1],[2,2,2,2],[2,3,3,3]],)" +
                none,
            "has 5 cells"},
           {R"({"kind":"jigsaw","size":4,"regions":[[0,1,1,0],[0,1,1,0],[2,2,3,3],[2,2,3,3]],)" +
                none,
            "not in one piece"},
           {R"({"kind":"killer","size":4,"cages":[{"op":"*","target":2,"cells":[[0,0],[0,1]]}]})",
            "cages are sums"},
           {R"({"kind":"killer","size":4,"cages":[{"op":"+","target":3,"cells":[[0,0],[0,1]]}]})",
            "is in 0 cages"},
           {R"({"kind":"killer","size":12,"cages":[{"op":"+","target":3,"cells":[[0,0],[0,1]]}]})",
            "over 9×9"},
           {R"({"kind":"samurai","size":6})", "\"size\" is 9"},
           {R"({"kind":"samurai","size":9,"grids":[[0,0],[6,6]]})", "not the usual ones"}})
    EXPECT_THAT(refusal_of([&] { parse_record(fault.first); }), HasSubstr(fault.second));
}

TEST(SoloIds, ComeBackAsTheSamePuzzles) {
  for (const char* flags :
       {"--kind sudoku --size 6", "--kind sudoku --size 12", "--kind sudoku --size 16",
        "--kind sudoku_x", "--kind jigsaw --size 7", "--kind killer", "--kind calcudoku"}) {
    const DigitPuzzle puzzle = generated(flags).front().puzzle;
    const std::string id = tatham_id(puzzle);
    EXPECT_TRUE(looks_like_tatham_id(id)) << id;
    EXPECT_EQ(parse_tatham_id(id), puzzle) << id;
  }
}

TEST(SoloIds, AreReadAsSoloWritesThem) {
  const DigitPuzzle sudoku = parse_tatham_id("2x3dbr2:1_2z3g");
  EXPECT_THAT(std::get<House>(sudoku.clues[0]).cells, testing::Contains(Cell{1, 2}));
  EXPECT_EQ(std::get<Given>(sudoku.clues.back()), (Given{{4, 4}, 3}));
  EXPECT_EQ(tatham_id(sudoku), "2x3:1_2z3g");
  for (const auto& fault :
       std::vector<std::pair<std::string, std::string>>{{"2x2:1n", "too few cells"},
                                                        {"2x2:1p", "too many cells"},
                                                        {"2x2:5o", "1 to 4"},
                                                        {"3x3xk:a", "mixes variants"},
                                                        {"5x5:a", "from 2 to 16"},
                                                        {"4j:p", "walls"},
                                                        {"2x2:p,a", "goes on after"}})
    EXPECT_THAT(refusal_of([&] { parse_tatham_id(fault.first); }), HasSubstr(fault.second));
  EXPECT_THAT(refusal_of([] { tatham_id(generated("--kind samurai").front().puzzle); }),
              HasSubstr("has no samurai"));
}

}  // namespace
}  // namespace bookgen
