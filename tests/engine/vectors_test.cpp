// Each quick way of the engine against the plain way that it stands in for.
#include "engine/digits/solve/vectors.hpp"

#include <gtest/gtest.h>

#include "engine/digits/kinds/killer/cycles.hpp"
#include "engine/digits/puzzle/checks.hpp"
#include "engine/digits/setter/digit_kind.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/program.hpp"

namespace bookgen {
namespace {

constexpr std::array latin_orders{
    "--kind calcudoku --size 3 --difficulty kids --count 3",
    "--kind calcudoku --size 5 --difficulty expert --count 3",
    "--kind calcudoku --size 6 --difficulty easy..expert --count 8",
    "--kind calcudoku --size 7 --max-cage 6 --difficulty hard --count 2",
    "--kind calcudoku --size 8 --difficulty expert --count 2",
    "--kind calcudoku --size 9 --hide-operations --difficulty hard --count 2",
    "--kind sudoku --size 6 --count 3",
    "--kind hyper --difficulty hard --count 2",
    "--kind sudoku_x --difficulty hard --count 2",
    "--kind jigsaw --size 7 --difficulty expert --count 2",
    "--kind sudoku --difficulty expert --count 4",
    "--kind killer --size 6 --difficulty expert --count 2",
    "--kind killer --difficulty medium --count 2",
    "--kind futoshiki --size 5 --difficulty expert --count 2",
    "--kind futoshiki --size 8 --difficulty hard --count 2",
    "--kind futoshiki --size 9 --difficulty hard --count 2",
    "--kind skyscrapers --size 6 --difficulty hard --count 2"};

// Strikes out candidates at random, right ones too, until the grid is full or fails.
bool fill_both_ways(bool (*sweep)(Candidates&, Reach), const Model& model, Reach reach,
                    const Answer& answer, Random& random) {
  Candidates plain;
  Candidates quick;
  start(plain, model);
  start(quick, model);
  while (true) {
    const bool alive = propagate(plain, reach) == no_group;
    EXPECT_EQ(sweep(quick, reach), alive);
    if (!alive) return false;
    EXPECT_TRUE(std::ranges::equal(plain.cells(), quick.cells()));
    if (plain.surplus() == 0) return true;
    const auto cell = static_cast<CellIndex>(random.below(model.cell_count()));
    DigitSet struck = DigitSet::only(random.digit_in(plain[cell]));
    // Only a search, which has the full reach, ever loses the answer.
    if (reach != Reach::all_fillings || !plain[cell].several())
      struck -= DigitSet::only(answer[cell]);
    if (struck == plain[cell]) continue;
    plain.set(cell, plain[cell] - struck);
    quick.set(cell, plain[cell]);
  }
}

void compare_with_plain_propagators(bool (*sweep)(Candidates&, Reach)) {
  Random random(Seed{} / "vectors");
  std::array<int, 2> ends{};
  for (const char* flags : latin_orders) {
    SCOPED_TRACE(flags);
    for (const GradedDigitPuzzle& each : generated(flags)) {
      const Model model(each.puzzle);
      ASSERT_TRUE(model.wiring().fits());
      for (const Reach reach : {Reach::one_combination, Reach::combinations, Reach::short_fillings,
                                Reach::all_fillings, Reach::all_fillings, Reach::all_fillings})
        ++ends[fill_both_ways(sweep, model, reach, each.answer, random) ? 1 : 0];
    }
  }
  EXPECT_GT(ends[0], 10);
  EXPECT_GT(ends[1], 80);
}

class EachWidth : public testing::TestWithParam<VectorWidth> {
 protected:
  void SetUp() override {
    if (code.width != GetParam()) GTEST_SKIP() << "this processor has no such vectors";
  }
  const VectorCode code = vector_code_up_to(GetParam());
};
INSTANTIATE_TEST_SUITE_P(Vectors, EachWidth,
                         testing::Values(VectorWidth::bits_128, VectorWidth::bits_256,
                                         VectorWidth::bits_512),
                         [](const auto& each) {
                           return std::to_string(64 << static_cast<int>(each.param));
                         });

TEST_P(EachWidth, SweepsToTheSameCandidatesAsThePlainPropagators) {
  compare_with_plain_propagators(code.sweep);
}

TEST_P(EachWidth, SiftsAsThePlainCodeDoes) {
  Random random(Seed{} / "sifting");
  FillingTables tables;
  tables.prepare_for(Board::latin_square(9).alphabet);
  for (int trial = 0; trial < 500; ++trial) {
    const int size = random.between(2, 4);
    const CageTable& table = tables.table({size, Operation::add, random.between(size, 9 * size)});
    Filling cells;
    for (int i = 0; i < size; ++i)
      cells.word |= Filling::in_lane(i, DigitSet::from_bits(random.below(512) | random.below(512)));
    const std::uint64_t allowed = Filling::tally(cells, ~0U).word;
    std::vector<Filling> plain(table.count + 8);
    std::vector<Filling> quick = table.fillings;
    quick.resize(table.count + 8);
    const Sifted wanted = sift(table.fillings, allowed, plain.data());
    const Sifted found = code.sift(std::span(quick).first(table.count), allowed, quick.data());
    ASSERT_EQ(found.count, wanted.count);
    EXPECT_EQ(found.tally.word, wanted.tally.word);
    for (std::size_t i = 0; i < found.count; ++i) EXPECT_EQ(quick[i].word, plain[i].word);
    std::vector<std::uint64_t> words;
    words.reserve(table.fillings.size());
    for (const Filling filling : table.fillings) words.push_back(filling.digits());
    EXPECT_EQ(code.union_within(words, allowed), wanted.tally.digits());
  }
}

TEST(Vectors, ASeedGivesTheSamePuzzlesWithAndWithoutAvx512) {
  if (vector_code.width != VectorWidth::bits_512) GTEST_SKIP() << "this processor has no AVX-512";
  for (const std::string flags : {"--kind calcudoku --size 6 --difficulty expert --count 20",
                                  "--kind calcudoku --size 9 --difficulty hard --count 5",
                                  "--kind sudoku --difficulty hard --count 5",
                                  "--kind kakuro --size 6 --difficulty hard --count 3"}) {
    const std::string command = shell_word(BOOKGEN_PROGRAM) + " generate --seed 1 " + flags;
    EXPECT_EQ(shell_output(command), shell_output("BOOKGEN_NO_AVX512=1 " + command)) << flags;
  }
}

TEST(KillerCycles, EachLeavesAnotherFullSudoku) {
  std::size_t cycles = 0;
  for (GradedDigitPuzzle each : generated("--kind sudoku --count 5")) {
    std::erase_if(each.puzzle.clues,
                  [](const Clue& clue) { return std::holds_alternative<Given>(clue); });
    for (const killer::Cycle& cycle : killer::cycles_in(each.answer, Model(each.puzzle))) {
      Answer other = each.answer;
      for (const auto [cell, by] : cycle) other[cell] = static_cast<std::uint8_t>(other[cell] + by);
      EXPECT_NE(other, each.answer);
      EXPECT_EQ(fault_in_answer(each.puzzle, other), std::nullopt);
      ++cycles;
    }
  }
  EXPECT_GT(cycles, 50U);
}

TEST(SumsOfInnies, ChangeNoCountOfSolutions) {
  std::array<int, 2> with_several{};
  for (GradedDigitPuzzle each : generated("--kind killer --size 6 --difficulty hard --count 6")) {
    while (count_clues<SumCage>(each.puzzle) > 4) {
      Model model(each.puzzle);
      const Solutions plainly = Search().run(model).solutions;
      model.add_sums_of_innies();
      EXPECT_EQ(Search().run(model).solutions, plainly);
      ++with_several[plainly == Solutions::several ? 1 : 0];
      each.puzzle.clues.erase(each.puzzle.clues.begin());
    }
  }
  EXPECT_GE(std::ranges::min(with_several), 6);
}

std::vector<std::pair<int, unsigned>> struck_by(void (*find)(const Scan&), Position& position,
                                                bool exhaustive) {
  std::vector<Step> steps;
  find({Technique::chain, position, position.candidates.changed(), steps, exhaustive});
  std::vector<std::pair<int, unsigned>> struck;
  struck.reserve(steps.size());
  for (const Step& step : steps)
    struck.emplace_back(step.remove[0].cell, step.remove[0].digits.bits());
  return struck;
}

TEST(ChainStarts, AreThoseOfTheChainsThatCanBeTraced) {
  std::size_t chains = 0;
  for (const char* flags : latin_orders) {
    for (const GradedDigitPuzzle& each : generated(flags)) {
      const Model model(each.puzzle);
      Position position;
      position.start(model);
      for (const Reach reach : {Reach::one_combination, Reach::short_fillings}) {
        position.candidates.changed().fill(model.group_end());
        propagate(position.candidates, reach);
        for (const bool all : {false, true}) {
          const auto traced = struck_by(trace_chains, position, all);
          EXPECT_EQ(struck_by(find_chains, position, all), traced) << flags;
          chains += traced.size();
        }
      }
    }
  }
  EXPECT_GT(chains, 200U);
}

}  // namespace
}  // namespace bookgen
