#include "engine/digits/solve/propagate.hpp"

#include <functional>
#include <numeric>

#include <gtest/gtest.h>

#include "engine/digits/setter/latin_square.hpp"
#include "tests/engine/brute_force.hpp"

namespace bookgen {
namespace {

constexpr std::array all_reaches{Reach::one_combination, Reach::combinations, Reach::short_fillings,
                                 Reach::all_fillings};

enum class Strength : std::uint8_t { sound, exact };

// One group, stated as a cage, and the candidates that its cells start from.
struct Trial {
  Cage rule;
  std::vector<DigitSet> sets;
};

// Mostly round the right digit, so that most trials can be filled and some cannot.
std::vector<DigitSet> draw_sets(const brute_force::Digits& right, Digit digits, int most_extra,
                                Random& random) {
  std::vector<DigitSet> sets;
  for (const Digit digit : right) {
    DigitSet set = DigitSet::only(random.percent(90) ? digit : random.between(1, digits));
    for (int extra = random.between(0, most_extra); extra > 0; --extra)
      set |= DigitSet::only(random.between(1, digits));
    sets.push_back(set);
  }
  return sets;
}

// No reach may drop a digit that a filling uses, or pass a full group that breaks its rule.
void expect_revisions(const Model& model, GroupIndex group, const std::vector<DigitSet>& sets,
                      const std::vector<DigitSet>& wanted, Strength strength) {
  const bool fillable = !wanted.front().empty();
  const std::span<const CellIndex> cells = model.group(group).cells();
  const bool full = std::ranges::all_of(sets, &DigitSet::single);
  Candidates candidates;
  for (const Reach reach : all_reaches) {
    candidates.reset(model);
    for (std::size_t i = 0; i < cells.size(); ++i) candidates.set(cells[i], sets[i]);
    const bool alive = revise(candidates, group, reach);
    const bool exact = strength == Strength::exact && reach == Reach::all_fillings;
    if (fillable || exact || full) {
      EXPECT_EQ(alive, fillable) << "reach " << static_cast<int>(reach);
    }
    for (std::size_t i = 0; fillable && i < cells.size(); ++i) {
      EXPECT_TRUE(wanted[i].within(candidates[cells[i]])) << "reach " << static_cast<int>(reach);
      EXPECT_TRUE(candidates[cells[i]].within(exact ? wanted[i] : sets[i]));
    }
  }
}

// Returns whether the group can be filled.
bool expect_agreement(const Model& model, GroupIndex group, const Trial& trial, Strength strength) {
  const std::vector<DigitSet> wanted =
      brute_force::supported(trial.rule, trial.sets, model.board().alphabet);
  expect_revisions(model, group, trial.sets, wanted, strength);
  return !wanted.front().empty();
}

std::vector<Cell> draw_patch(const Board& board, int size, Random& random) {
  std::vector<Cell> cells{board.cell(random.below(board.cell_count()))};
  while (std::ssize(cells) < size) {
    Cell next = random.pick(cells);
    (random.percent(50) ? next.row : next.col) += random.percent(50) ? 1 : -1;
    if (board.holds(next) && std::ranges::count(cells, next) == 0) cells.push_back(next);
  }
  std::ranges::sort(cells);
  return cells;
}

struct CageTrials {
  int side = 9;
  int least_cells = 2;
  int most_cells = 6;
  int most_extra = 3;
  bool hidden = false;
  bool tabled = true;
  Strength strength = Strength::exact;
  int count = 150;
  int lowest = 1;
};

void try_cages(const CageTrials& plan) {
  Random random(Seed{} / "cages" / plan.side / plan.most_cells);
  std::vector<int> numbers(plan.side);
  std::iota(numbers.begin(), numbers.end(), plan.lowest);
  const Board board = Board::latin_square_of(Alphabet(numbers));
  const Answer square = draw_latin_square(plan.side, random);
  Model model;
  int fillable = 0;
  for (int i = 0; i < plan.count; ++i) {
    SCOPED_TRACE(i);
    Trial trial;
    Cage& cage = trial.rule;
    cage.cells = draw_patch(board, random.between(plan.least_cells, plan.most_cells), random);
    brute_force::Digits right;
    for (const Cell cell : cage.cells) right.push_back(square[board.index(cell)]);
    cage.operation = random.pick(four_operations);
    const std::vector<int> values = brute_force::values_of(right, board.alphabet);
    while (!result_of(cage.operation, values)) cage.operation = random.pick(four_operations);
    cage.target = result_of(cage.operation, values).value();
    if (plan.hidden) cage.operation = Operation::hidden;
    trial.sets = draw_sets(right, plan.side, i % 5 == 0 ? 0 : plan.most_extra, random);
    model.assign({"calcudoku", board, {cage}});
    ASSERT_EQ(model.group(model.first_cage()).table != nullptr, plan.tabled);
    fillable += expect_agreement(model, model.first_cage(), trial, plan.strength) ? 1 : 0;
  }
  EXPECT_GT(fillable, plan.count / 3);
  EXPECT_LT(fillable, plan.count);
}

TEST(CagePropagator, TabledCagesKeepExactlyTheDigitsOfTheirFillings) {
  try_cages({});
  try_cages({.side = 5, .most_cells = 4, .most_extra = 8});
  try_cages({.most_cells = 2, .most_extra = 8});
}

TEST(CagePropagator, AHiddenOperationAllowsAllThatReachTheTarget) {
  try_cages({.most_cells = 2, .most_extra = 12, .hidden = true});
  try_cages({.side = 6, .least_cells = 3, .most_cells = 5, .hidden = true});
}

TEST(CagePropagator, CagesOfSevenAndEightCellsNeedNoTable) {
  for (const bool hidden : {false, true})
    try_cages(
        {.least_cells = 7, .most_cells = 8, .most_extra = 2, .hidden = hidden, .tabled = false});
}

TEST(CagePropagator, ZeroAndNegativeNumbersKeepExactlyTheirFillings) {
  for (const int lowest : {0, -2, -8}) {
    for (const bool hidden : {false, true}) {
      try_cages({.side = 6, .most_cells = 4, .hidden = hidden, .count = 80, .lowest = lowest});
      try_cages({.side = 12,
                 .most_cells = 5,
                 .hidden = hidden,
                 .tabled = false,
                 .count = 80,
                 .lowest = lowest});
    }
  }
  try_cages({.least_cells = 6, .count = 30, .lowest = -4});
}

TEST(CagePropagator, SixteenDigitsNeedNoTable) {
  try_cages({.side = 16, .most_cells = 4, .most_extra = 5, .tabled = false});
}

TEST(CagePropagator, BoundsStaySoundWhereFillingsAreTooManyToWalk) {
  const Board board = Board::latin_square(5);
  const std::vector<Cell> cells{{0, 0}, {0, 1}, {0, 2}, {0, 3}, {1, 0}, {1, 1}, {1, 2}};
  for (const Cage& cage : {Cage{Operation::add, 16, cells}, Cage{Operation::multiply, 144, cells},
                           Cage{Operation::hidden, 25, cells}}) {
    const Model model({"calcudoku", board, {cage}});
    Candidates candidates;
    candidates.reset(model);
    ASSERT_EQ(candidates.survey(model.first_cage()).combinations, CageSurvey::countless);
    EXPECT_TRUE(expect_agreement(model, model.first_cage(),
                                 {cage, std::vector(cells.size(), DigitSet::up_to(5))},
                                 Strength::sound));
  }
}

// Different digits along the second row.
Trial draw_stretch(int length, int first_col, Digit digits, Random& random) {
  brute_force::Digits right;
  for (const Digit digit : DigitSet::up_to(digits)) right.push_back(digit);
  random.shuffle(right);
  right.resize(length);
  Trial trial{{Operation::add, result_of(Operation::add, right).value(), {}},
              draw_sets(right, digits, random.between(0, length < 6 ? 6 : 3), random)};
  for (int i = 0; i < length; ++i) trial.rule.cells.push_back({1, first_col + i});
  return trial;
}

TEST(RunPropagator, KeepsExactlyTheDigitsOfItsFillings) {
  Random random(Seed{} / "runs");
  int fillable = 0;
  for (int i = 0; i < 450; ++i) {
    SCOPED_TRACE(i);
    const Trial trial = draw_stretch(1 + i % 9, 1, 9, random);
    const bookgen::Run run{static_cast<int>(trial.rule.target), trial.rule.cells};
    const Model model({"kakuro", Board::with_clue_border(2, 10), {run}});
    fillable += expect_agreement(model, 1, trial, Strength::exact) ? 1 : 0;
  }
  EXPECT_GT(fillable, 200);
  EXPECT_LT(fillable, 450);
}

TEST(RunPropagator, ASumCageKeepsExactlyTheDigitsOfItsFillingsRoundBends) {
  Random random(Seed{} / "sum cages");
  int fillable = 0;
  for (int i = 0; i < 300; ++i) {
    SCOPED_TRACE(i);
    const int side = std::array{4, 6, 9}[i % 3];
    const Board board = Board::latin_square(side);
    // To brute force it is a stretch of one row, where no digit repeats either.
    const Trial trial = draw_stretch(random.between(2, std::min(side, 7)), 0, side, random);
    const SumCage cage{static_cast<int>(trial.rule.target),
                       draw_patch(board, static_cast<int>(trial.sets.size()), random)};
    const Model model({"killer", board, {cage}});
    fillable += expect_agreement(model, model.house_end(), trial, Strength::exact) ? 1 : 0;
  }
  EXPECT_GT(fillable, 150);
  EXPECT_LT(fillable, 300);
}

// Of the group's cells, which lie in one line or all touch: the digits in its legal fillings.
void try_group(const DigitPuzzle& puzzle,
               const std::function<bool(const brute_force::Digits&)>& is_legal, Strength strength,
               Random& random, int& fillable) {
  const Model model(puzzle);
  const GroupIndex group = model.house_end();
  const std::span<const CellIndex> cells = model.group(group).cells();
  const Trial trial =
      draw_stretch(static_cast<int>(cells.size()), 0, puzzle.board.digits(), random);
  std::vector<DigitSet> wanted(cells.size());
  brute_force::Digits digits;
  brute_force::for_each_filling(
      trial.rule.cells, trial.sets, digits, [&](const brute_force::Digits& filling) {
        for (std::size_t i = 0; i < cells.size() && is_legal(filling); ++i)
          wanted[i] |= DigitSet::only(filling[i]);
      });
  fillable += wanted[0].empty() ? 0 : 1;
  expect_revisions(model, group, trial.sets, wanted, strength);
}

TEST(OrderPropagators, SignsViewsAndBlocksAgreeWithBruteForce) {
  Random random(Seed{} / "order");
  std::array<int, 3> fillable{};
  for (int i = 0; i < 600; ++i) {
    SCOPED_TRACE(i);
    const int side = 4 + i % 4;
    const Board board = Board::latin_square(side);
    try_group(
        {"futoshiki", board, {Less{{{1, 1}, {1, 2}}}}},
        [](const auto& pair) { return pair[0] < pair[1]; }, Strength::exact, random, fillable[0]);
    std::vector<int> counts(std::size_t{4} * side);
    const int top = counts[0] = random.between(1, 3);
    const int bottom = counts[side] = random.between(0, 3);
    DigitPuzzle towers{"skyscrapers", board, {}};
    add_views(towers, counts);
    try_group(
        towers,
        [&](const brute_force::Digits& line) {
          return brute_force::towers_seen(line) == top &&
                 (bottom == 0 || brute_force::towers_seen({line.rbegin(), line.rend()}) == bottom);
        },
        Strength::exact, random, fillable[1]);
    const Board block{.rows = 2, .cols = 2, .alphabet = Alphabet(side), .keeps_equals_apart = true};
    try_group(
        {"suguru", block, {}}, [](const auto&) { return true; }, Strength::sound, random,
        fillable[2]);
  }
  for (const int count : fillable) {
    EXPECT_GT(count, 60);
    EXPECT_LT(count, 600);
  }
}

TEST(HousePropagator, NeverDropsADigitThatAPermutationUses) {
  Random random(Seed{} / "houses");
  int fillable = 0;
  for (int i = 0; i < 350; ++i) {
    SCOPED_TRACE(i);
    const int side = 3 + i % 7;
    const Model model({"sudoku", Board::latin_square(side), {}});
    const Trial trial = draw_stretch(side, 0, side, random);
    fillable += expect_agreement(model, model.row(1), trial, Strength::sound) ? 1 : 0;
  }
  EXPECT_GT(fillable, 150);
  EXPECT_LT(fillable, 350);
}

TEST(HousePropagator, StrikesSettledDigitsAndPlacesHiddenSingles) {
  const Model model({"sudoku", Board::latin_square(16), {Given{{0, 0}, 15}}});
  Candidates candidates;
  start(candidates, model);
  for (CellIndex cell = 1; cell < 15; ++cell) candidates.set(cell, DigitSet::up_to(15));
  ASSERT_TRUE(revise(candidates, model.row(0), Reach::one_combination));
  EXPECT_EQ(candidates[1], DigitSet::up_to(14));
  EXPECT_EQ(candidates[15], DigitSet::only(16));
}

}  // namespace
}  // namespace bookgen
