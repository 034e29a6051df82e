#include <map>
#include <set>

#include <gtest/gtest.h>

#include "engine/digits/puzzle/checks.hpp"
#include "engine/digits/setter/latin_square.hpp"
#include "tests/support/inputs.hpp"

namespace bookgen {
namespace {

std::vector<Cage> cages_from(const std::string& flags) {
  std::vector<Cage> cages;
  for (const GradedDigitPuzzle& each : generated("--kind calcudoku " + flags)) {
    for_each_clue<Cage>(each.puzzle, [&](const Cage& cage) {
      if (cage.cells.size() > 1) cages.push_back(cage);
    });
  }
  return cages;
}

TEST(LatinSquare, IsLatinAtEverySize) {
  Random random(Seed{} / "latin");
  for (int size = 3; size <= 9; ++size) {
    EXPECT_EQ(fault_in_answer({"calcudoku", Board::latin_square(size), {}},
                              draw_latin_square(size, random)),
              std::nullopt);
  }
}

// Shuffling the cyclic square's rows, columns and digits reaches only 432 of them.
TEST(LatinSquare, ReachesAll576OfSizeFour) {
  Random random(Seed{} / "latin");
  std::set<Answer> squares;
  for (int i = 0; i < 50'000 && squares.size() < 576; ++i)
    squares.insert(draw_latin_square(4, random));
  EXPECT_EQ(squares.size(), 576U);
}

TEST(Calcudoku, EachOperationIsOnAtLeastTwelvePercentOfPairs) {
  for (const char* flags : {"--size 6 --count 100", "--size 9 --count 40"}) {
    std::map<Operation, int> counts;
    double pairs = 0;
    for (const Cage& cage : cages_from(flags)) {
      if (cage.cells.size() != 2) continue;
      ++counts[cage.operation];
      ++pairs;
    }
    for (const Operation operation : four_operations)
      EXPECT_GE(counts[operation] / pairs, 0.12) << flags << ": " << name_of(operation);
  }
}

TEST(Calcudoku, CagesGoUpToMaxCageAndNoFurther) {
  for (const std::size_t limit : {2, 3, 5}) {
    std::size_t largest = 0;
    for (const Cage& cage :
         cages_from("--size 6 --count 15 --difficulty hard --max-cage " + std::to_string(limit)))
      largest = std::max(largest, cage.cells.size());
    EXPECT_EQ(largest, limit);
  }
}

TEST(Calcudoku, UsesJustTheOperationsAskedFor) {
  using enum Operation;
  const std::map<std::string, std::set<Operation>> wanted{
      {"--operations add,subtract", {add, subtract}},
      {"--operations multiply,divide", {multiply, divide}},
      {"--subtraction-and-division=false", {add, multiply}},
      {"--hide-operations", {hidden}}};
  for (const auto& [flags, operations] : wanted) {
    std::set<Operation> used;
    for (const Cage& cage : cages_from("--size 5 --count 10 " + flags)) used.insert(cage.operation);
    EXPECT_EQ(used, operations) << flags;
  }
}

TEST(Calcudoku, TargetsKeepUnderTheirCap) {
  const auto generator = generator_from("kind: calcudoku, size: 9")->with_targets_up_to(99);
  Random random(Seed{} / "cap");
  for (int i = 0; i < 5; ++i) {
    const Puzzle puzzle = any_puzzle(*generator, Band::medium, random).puzzle;
    EXPECT_LE(puzzle.family().largest_target(puzzle), 99);
  }
}

}  // namespace
}  // namespace bookgen
