#include "engine/digits/ladder/walkthrough.hpp"

#include <gmock/gmock.h>

#include "engine/digits/ladder/techniques.hpp"
#include "engine/digits/puzzle/fingerprint.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/rounds.hpp"
#include "tests/support/steps.hpp"

namespace bookgen {
namespace {

// Whether the step's own technique, in this position, yields all that the step claims.
bool follows_from(Position& position, const Step& told) {
  return yields(steps_at(position, told.technique), told, position);
}

bool follows_without(const Model& model, const std::vector<Step>& steps, std::size_t left_out) {
  Position position;
  position.start(model);
  for (std::size_t i = 0; i < steps.size(); ++i) {
    if (i == left_out) continue;
    if (i > left_out && !follows_from(position, steps[i])) return false;
    position.apply(steps[i]);
  }
  return true;
}

struct Lesson {
  std::string name;
  std::string flags;
};
std::ostream& operator<<(std::ostream& stream, const Lesson& lesson) {
  return stream << lesson.flags;
}

class Walkthrough : public testing::TestWithParam<Lesson> {};

TEST_P(Walkthrough, EachStepIsRightAndFollowsAndTheGridGetsFull) {
  for (const GradedDigitPuzzle& graded : generated(with_sampled_count(GetParam().flags))) {
    SCOPED_TRACE(puzzle_id(graded.puzzle));
    const Model model(graded.puzzle);
    Position position;
    position.start(model);
    for (const Step& step : walk_through(model, kind_of(graded.puzzle).syllabus(), graded.answer)) {
      SCOPED_TRACE(name_of(step.technique));
      if (step.place) {
        EXPECT_EQ(step.place->digit, graded.answer[step.place->cell]);
      }
      for (const Removal removal : step.remove)
        EXPECT_FALSE(removal.digits.has(graded.answer[removal.cell]));
      EXPECT_FALSE(focus_of(model, step).empty());
      EXPECT_TRUE(follows_from(position, step));
      ASSERT_TRUE(position.apply(step));
    }
    EXPECT_EQ(position.empty_cells(), 0);
  }
}

TEST_P(Walkthrough, EveryEliminationIsNeededByALaterStep) {
  for (const GradedDigitPuzzle& graded : generated(GetParam().flags)) {
    const Model model(graded.puzzle);
    const std::vector<Step> steps =
        walk_through(model, kind_of(graded.puzzle).syllabus(), graded.answer);
    std::vector<std::string> needless;
    for (std::size_t i = 0; i < steps.size(); ++i) {
      if (!steps[i].place && follows_without(model, steps, i))
        needless.push_back(std::to_string(i + 1) + " " + std::string(name_of(steps[i].technique)));
    }
    EXPECT_THAT(needless, testing::IsEmpty())
        << puzzle_id(graded.puzzle) << ", of " << steps.size() << " steps";
  }
}

INSTANTIATE_TEST_SUITE_P(
    AcrossBands, Walkthrough,
    testing::Values(
        Lesson{"Calcudoku", "--kind calcudoku --size 5 --difficulty kids..expert --count 100"},
        Lesson{"HiddenSigns",
               "--kind calcudoku --size 4 --hide-operations --difficulty easy..hard --count 50"},
        Lesson{"Sudoku", "--kind sudoku --size 9 --difficulty easy..expert --count 60"},
        Lesson{"Killer", "--kind killer --size 6 --difficulty kids..hard --count 20"},
        Lesson{"Jigsaw", "--kind jigsaw --size 7 --difficulty easy..expert --count 20"},
        Lesson{"SudokuX", "--kind sudoku_x --difficulty easy..expert --count 12"},
        Lesson{"Hyper", "--kind hyper --difficulty easy..expert --count 12"},
        Lesson{"Futoshiki", "--kind futoshiki --size 5 --difficulty kids..expert --count 20"},
        Lesson{"Skyscrapers", "--kind skyscrapers --difficulty kids..expert --count 20"},
        Lesson{"Suguru", "--kind suguru --difficulty kids..hard --count 16"},
        Lesson{"OtherNumbers",
               "--kind calcudoku --numbers=-2..2 --difficulty kids..expert --count 20"},
        Lesson{"Samurai", "--kind samurai --count 1"},
        Lesson{"Kakuro", "--kind kakuro --size 6 --difficulty easy..expert --count 40"}),
    [](const testing::TestParamInfo<Lesson>& each) { return each.param.name; });

}  // namespace
}  // namespace bookgen
