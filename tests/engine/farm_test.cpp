#include "engine/farm/farm.hpp"

#include <set>

#include <gmock/gmock.h>

#include "engine/farm/parallel.hpp"
#include "tests/engine/views.hpp"
#include "tests/support/inputs.hpp"

namespace bookgen {
namespace {

std::vector<GradedDigitPuzzle> crop_of(const std::vector<Order>& orders, Ledger ledger = {}) {
  std::vector<GradedDigitPuzzle> crop;
  fill_orders(orders, ledger,
              [&](std::size_t /*order*/, GradedPuzzle&& made) { crop.push_back(digits_of(made)); });
  return crop;
}

std::optional<Shortfall> shortfall_of(const std::vector<Order>& orders) {
  try {
    crop_of(orders);
  } catch (const Shortfall& shortfall) {
    return shortfall;
  }
  return std::nullopt;
}

TEST(Farm, GivesTheSamePuzzlesOnAnyNumberOfThreads) {
  // The small grids repeat often, so that the order of acceptance matters.
  const auto tiny = generator_from("kind: calcudoku, size: 3");
  const auto sudoku = generator_from("kind: sudoku, size: 6");
  const auto kakuro = generator_from("kind: kakuro, size: 5");
  const std::vector<Order> orders{{tiny.get(), Band::kids, 120, Seed{} / 1},
                                  {sudoku.get(), Band::easy, 8, Seed{} / 2},
                                  {kakuro.get(), Band::easy, 8, Seed{} / 3}};
  std::vector<GradedDigitPuzzle> alone;
  with_threads(1, [&] { alone = crop_of(orders); });
  ASSERT_EQ(alone.size(), 136U);
  for (const int jobs : {2, 3, 4, 7, 16, 64})
    with_threads(jobs, [&] { EXPECT_TRUE(crop_of(orders) == alone) << jobs << " threads"; });
}

// Makes real puzzles, but throws now and then.
class Faltering final : public DigitGenerator {
 public:
  std::string description() const override { return real_->description(); }
  std::string settings() const override { return real_->settings(); }
  BandRange offer() const override { return real_->offer(); }
  Message advice(Band band) const override { return real_->advice(band); }
  DigitPuzzle stand_in() const override { return real_->stand_in(); }
  std::optional<GradedDigitPuzzle> attempt(Band band, Random& random,
                                           Workbench& bench) const override {
    if (random.percent(2)) throw std::runtime_error("faltered");
    return real_->attempt(band, random, bench);
  }

 private:
  std::shared_ptr<const DigitGenerator> real_ = generator_from("kind: calcudoku, size: 4");
};

TEST(Farm, StopsAtTheSamePuzzleOnAnyNumberOfThreadsWhenAGeneratorThrows) {
  const Faltering generator;
  const std::array orders{Order{&generator, Band::kids, 2000, Seed{} / 1}};
  std::set<int> delivered;
  for (const int jobs : {1, 2, 5, 32}) {
    int count = 0;
    Ledger ledger;
    const Delivery deliver = [&](std::size_t /*order*/, GradedPuzzle&& /*made*/) { ++count; };
    EXPECT_THROW(with_threads(jobs, [&] { fill_orders(orders, ledger, deliver); }),
                 std::runtime_error);
    delivered.insert(count);
  }
  EXPECT_EQ(delivered.size(), 1U);
}

TEST(Farm, AThousandSmallPuzzlesHoldNoRepeatInAnyView) {
  using Cages = std::set<std::tuple<std::vector<Cell>, Operation, Target>>;
  const auto cages_of = [](const DigitPuzzle& puzzle) {
    Cages cages;
    for_each_clue<Cage>(
        puzzle, [&](const Cage& cage) { cages.emplace(cage.cells, cage.operation, cage.target); });
    return cages;
  };
  const auto generator = generator_from("kind: calcudoku, size: 4, max_cage: 2");
  std::set<Cages> seen;
  for (const GradedDigitPuzzle& each : crop_of({{generator.get(), Band::kids, 1000, Seed{}}})) {
    for (const DigitPuzzle& view : eight_views(each.puzzle))
      ASSERT_FALSE(seen.contains(cages_of(view)));
    seen.insert(cages_of(each.puzzle));
  }
  EXPECT_EQ(seen.size(), 1000U);
}

TEST(Farm, AvoidsWhatTheLedgerHolds) {
  const auto generator = generator_from("kind: calcudoku, size: 4");
  const std::vector<Order> orders{{generator.get(), Band::easy, 10, Seed{}}};
  Ledger ledger;
  for (const GradedDigitPuzzle& each : crop_of(orders))
    ledger.add(Ledger::Entry::of(as_puzzle(each.puzzle)));
  for (const GradedDigitPuzzle& each : crop_of(orders, ledger))
    EXPECT_FALSE(ledger.has(Ledger::Entry::of(as_puzzle(each.puzzle)), Likeness::symmetric));
}

TEST(Farm, AskingForMoreThanExistSaysHowManyWereFound) {
  const auto generator = generator_from("kind: calcudoku, size: 3, max_cage: 2, operations: add");
  Order order{generator.get(), Band::kids, 50'000, Seed{}};
  const std::optional<Shortfall> shortfall = shortfall_of({order});
  ASSERT_TRUE(shortfall);
  EXPECT_TRUE(shortfall->ran_out);
  EXPECT_GT(shortfall->found, 0);
  EXPECT_THAT(shortfall->what(),
              testing::HasSubstr("found only " + std::to_string(shortfall->found) + " "));

  order.likeness = Likeness::exact;
  EXPECT_GT(shortfall_of({order}).value().found, shortfall->found);
}

TEST(Farm, GivesUpOnAnOrderThatNoAttemptMeets) {
  const auto generator = generator_from("kind: calcudoku, size: 3");
  const std::optional<Shortfall> shortfall =
      shortfall_of({{generator.get(), Band::kids, 2, Seed{}},
                    {generator.get(), Band::kids, 1, Seed{}, {.least = 1e9}}});
  ASSERT_TRUE(shortfall);
  EXPECT_FALSE(shortfall->ran_out);
  EXPECT_EQ(shortfall->order, 1U);
}

TEST(Ramp, RisesInBandAndScoreInEvenShares) {
  for (const std::string flags :
       {"--kind calcudoku --size 6", "--kind sudoku", "--kind kakuro --size 6"}) {
    SCOPED_TRACE(flags);
    const auto puzzles = generated(flags + " --difficulty easy..hard --count 9");
    ASSERT_EQ(puzzles.size(), 9U);
    for (int i = 0; i < 9; ++i) {
      EXPECT_EQ(puzzles[i].grade.band, Band::easy + i / 3);
      EXPECT_GE(puzzles[i].grade.score, puzzles[std::max(0, i - 1)].grade.score);
    }
  }
}

TEST(Ramp, TwoPuzzlesStillRunFromTheFirstBandToTheLast) {
  const auto generator = generator_from("kind: calcudoku, size: 4");
  const auto orders = ramp_orders({generator.get(), {}, 2, Seed{}}, {Band::kids, Band::hard});
  ASSERT_EQ(orders.size(), 2U);
  EXPECT_EQ(orders[0].band, Band::kids);
  EXPECT_EQ(orders[1].band, Band::hard);
}

}  // namespace
}  // namespace bookgen
