#include "engine/digits/ladder/ladder.hpp"

#include <gmock/gmock.h>

#include "engine/digits/ladder/techniques.hpp"
#include "tests/support/digits.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/steps.hpp"

namespace bookgen {
namespace {

bool is_sound(const Step& step, const Answer& answer) {
  for (const Removal& removal : step.remove) {
    if (removal.digits.has(answer[removal.cell])) return false;
  }
  return !step.place || step.place->digit == answer[step.place->cell];
}

// Asks every rung at every stage, where the ladder would stop at the easiest that helps.
void audit_techniques(const GradedDigitPuzzle& graded, std::set<Technique>& fired) {
  const Model model(graded.puzzle);
  Position position;
  position.start(model);
  while (position.empty_cells() > 0) {
    std::vector<Step> easiest;
    for (const Rung rung : kind_of(graded.puzzle).syllabus()) {
      const std::vector<Step> steps = steps_at(position, rung.technique);
      for (const Step& step : steps) {
        ASSERT_TRUE(is_sound(step, graded.answer)) << name_of(rung.technique);
        fired.insert(step.technique);
      }
      if (easiest.empty()) easiest = steps;
    }
    ASSERT_FALSE(easiest.empty());
    ASSERT_TRUE(position.apply(easiest.front()));
    for (const Step& step : easiest) position.apply(step);
  }
  EXPECT_EQ(position.candidates.answer(), graded.answer);
}

TEST(Techniques, EachFiresAndNoneRemovesTheRightDigit) {
  std::set<Technique> fired;
  for (const char* flags :
       {"--kind calcudoku --size 6 --difficulty expert --count 6",
        "--kind calcudoku --size 8 --difficulty hard --count 4",
        "--kind calcudoku --size 5 --hide-operations --count 4",
        "--kind calcudoku --size 4 --difficulty kids --count 4",
        "--kind sudoku --difficulty expert --count 6", "--kind killer --difficulty hard --count 3",
        "--kind jigsaw --difficulty hard --count 3",
        "--kind sudoku_x --difficulty expert --count 3", "--kind samurai --difficulty hard",
        "--kind futoshiki --difficulty expert --count 3",
        "--kind skyscrapers --size 6 --difficulty hard --count 3",
        "--kind suguru --difficulty expert --count 2", "--kind sudoku --size 16 --difficulty hard",
        "--kind kakuro --size 6 --difficulty expert --count 3"}) {
    SCOPED_TRACE(flags);
    for (const GradedDigitPuzzle& each : generated(flags)) audit_techniques(each, fired);
  }
  // Too rare to count on; they get positions of their own below.
  fired.insert({Technique::naked_quad, Technique::hidden_quad, Technique::swordfish});
  for (int i = 0; i < static_cast<int>(Technique::search); ++i)
    EXPECT_TRUE(fired.contains(static_cast<Technique>(i))) << name_of(static_cast<Technique>(i));
}

// An empty 9×9 Latin board, for patterns to be pencilled into.
class Pencilled : public testing::Test {
 public:
  Pencilled() { position.start(model); }

  void keep(int row, int col, DigitSet digits) {
    const auto cell = static_cast<CellIndex>(row * 9 + col);
    position.candidates.set(cell, position.candidates[cell] & digits);
  }
  DigitSet at(int row, int col) const { return position.candidates[row * 9 + col]; }
  void apply(Technique technique) {
    for (const Step& step : steps_at(position, technique)) position.apply(step);
  }

  const DigitSet all = DigitSet::up_to(9);
  Model model{DigitPuzzle{"sudoku", Board::latin_square(9), {}}};
  Position position;
};

TEST_F(Pencilled, NakedSubsetsClearTheRestOfTheirHouse) {
  int size = 2;
  for (const Technique technique :
       {Technique::naked_pair, Technique::naked_triple, Technique::naked_quad}) {
    position.start(model);
    for (int col = 0; col < size; ++col) keep(0, col, DigitSet::up_to(size));
    apply(technique);
    EXPECT_EQ(at(0, 8), all - DigitSet::up_to(size)) << name_of(technique);
    EXPECT_EQ(at(0, 0), DigitSet::up_to(size));
    EXPECT_EQ(at(1, 0), all);
    ++size;
  }
}

TEST_F(Pencilled, HiddenSubsetsClearTheirOwnCells) {
  int size = 2;
  for (const Technique technique :
       {Technique::hidden_pair, Technique::hidden_triple, Technique::hidden_quad}) {
    position.start(model);
    for (int col = size; col < 9; ++col) keep(0, col, all - DigitSet::up_to(size));
    apply(technique);
    EXPECT_EQ(at(0, 0), DigitSet::up_to(size)) << name_of(technique);
    ++size;
  }
}

TEST_F(Pencilled, FishClearTheirCoverLines) {
  int size = 2;
  for (const Technique technique : {Technique::x_wing, Technique::swordfish}) {
    position.start(model);
    for (int row = 0; row < size; ++row) {
      for (int col = size; col < 9; ++col) keep(row, col, DigitSet::up_to(8));
    }
    apply(technique);
    EXPECT_FALSE(at(8, 0).has(9)) << name_of(technique);
    EXPECT_TRUE(at(0, 0).has(9));
    EXPECT_TRUE(at(8, 8).has(9));
    ++size;
  }
}

TEST_F(Pencilled, AnXyWingClearsTheCellThatSeesBothTips) {
  keep(0, 0, DigitSet::only(1) | DigitSet::only(2));
  keep(0, 5, DigitSet::only(1) | DigitSet::only(3));
  keep(5, 0, DigitSet::only(2) | DigitSet::only(3));
  apply(Technique::xy_wing);
  EXPECT_EQ(at(5, 5), all - DigitSet::only(3));
  EXPECT_EQ(at(5, 6), all);
}

TEST(Ladder, TakesDigitsFromTheAnswerWhereItsRungsFail) {
  const GradedDigitPuzzle made = generated("--kind sudoku --difficulty hard").front();
  const Model model(made.puzzle);
  const Syllabus syllabus = kind_of(made.puzzle).syllabus();
  Ladder ladder;
  EXPECT_FALSE(ladder.climb(model, syllabus, Band::easy));
  EXPECT_TRUE(ladder.climb(model, syllabus, Band::hard));

  ladder.climb_with_answer(model, syllabus.first(2), made.answer);
  EXPECT_EQ(ladder.position().candidates.answer(), made.answer);
  EXPECT_TRUE(std::ranges::any_of(ladder.rounds(), [](const Round& round) {
    return round.rung.technique == Technique::search && round.rung.band == Band::expert;
  }));
  for (const Removal& removal : ladder.removals())
    EXPECT_FALSE(removal.digits.has(made.answer[removal.cell]));
}

TEST(Ladder, NoSyllabusStepsBackABand) {
  for (const DigitKind* kind : digit_kinds())
    EXPECT_TRUE(std::ranges::is_sorted(kind->syllabus(), {}, &Rung::band)) << kind->name();
}

TEST(Ladder, FewGivensThatSinglesSolveAreAtMostMedium) {
  GradedDigitPuzzle made = generated("--kind sudoku --difficulty easy --symmetry none").front();
  std::vector<Clue>& clues = made.puzzle.clues;
  Workbench bench;
  for (auto i = std::ssize(clues) - 1; i >= 0; --i) {
    if (!std::holds_alternative<Given>(clues[i])) continue;
    DigitPuzzle fewer = made.puzzle;
    fewer.clues.erase(fewer.clues.begin() + i);
    bench.model.assign(fewer);
    if (bench.ladder.climb(bench.model, kind_of(fewer).syllabus(), Band::easy)) clues = fewer.clues;
  }
  ASSERT_LE(count_clues<Given>(made.puzzle), 29);
  EXPECT_LE(judge(made.puzzle).grade.band, Band::medium);
}

}  // namespace
}  // namespace bookgen
