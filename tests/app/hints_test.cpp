
#include "engine/digits/ladder/techniques.hpp"
#include "engine/digits/teaching/explanation.hpp"
#include "engine/digits/teaching/hint.hpp"
#include "engine/puzzle/fingerprint.hpp"
#include "engine/text/words.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/json_lines.hpp"
#include "tests/support/rounds.hpp"
#include "tests/support/steps.hpp"

namespace bookgen {
namespace {

// Takes the step only if its own technique, used where the step says, finds all of it.
bool take(Position& position, const Step& told) {
  GroupSet subject;
  subject.fill(position.model().group_end());
  subject.clear();
  if (!told.groups.empty()) subject.add(told.groups[0]);
  std::vector<Step> found;
  const Scan scan{told.technique, position, subject, found, true};
  (told.technique == Technique::chain ? trace_chains : find_steps)(scan);
  const bool follows = yields(found, told, position);
  position.apply(told);
  return follows;
}

void expect_hint_to_replay(const GradedDigitPuzzle& graded, const std::vector<Cell>& filled,
                           const Phrases& phrases) {
  SCOPED_TRACE(puzzle_id(graded.puzzle) + " with " + std::to_string(filled.size()) + " filled in");
  const Lesson lesson(graded.puzzle, graded.answer, filled);
  const Hint hint = hint_for(lesson, {phrases});
  ASSERT_TRUE(hint.step);
  const Step& last = lesson.steps()[*hint.step];
  ASSERT_TRUE(last.place);

  const Model printed(graded.puzzle);
  Position position;
  position.start(printed);
  for (const Cell cell : filled) {
    const int index = graded.puzzle.board.index(cell);
    position.place({static_cast<CellIndex>(index), graded.answer[index]});
  }
  EXPECT_FALSE(position.in_pen(last.place->cell)) << "the digit is printed already";
  for (const int i : lesson.needs().all_of(*hint.step))
    ASSERT_TRUE(take(position, lesson.steps()[i])) << name_of(lesson.steps()[i].technique);
  EXPECT_TRUE(take(position, last));
  EXPECT_EQ(last.place->digit, graded.answer[last.place->cell]);
  EXPECT_THAT(hint.answer, testing::EndsWith(" " + std::to_string(last.place->digit) + "."));
}

class HintsOfEachKind : public testing::TestWithParam<const char*> {
 public:
  static std::vector<GradedDigitPuzzle> puzzles(int count) {
    return generated(std::string(GetParam()) + " --difficulty kids..expert --count " +
                     std::to_string(count));
  }
  const std::shared_ptr<const Look> look = look_from();
};

TEST_P(HintsOfEachKind, TheirOwnNeedsLeadFromThePrintedGridToANewDigit) {
  for (const GradedDigitPuzzle& graded : puzzles(sample_of(200))) {
    expect_hint_to_replay(graded, {}, look->phrases);
    expect_hint_to_replay(graded, starter_cells(graded, 2), look->phrases);
  }
}

TEST_P(HintsOfEachKind, StartFromAnyPartlyFilledGrid) {
  Random random(Seed{} / GetParam());
  for (const GradedDigitPuzzle& graded : puzzles(20)) {
    std::vector<Cell> filled;
    const Lesson whole(graded.puzzle, graded.answer);
    for (const Step& step : whole.steps().subspan(1)) {
      if (step.place && random.percent(30))
        filled.push_back(graded.puzzle.board.cell(step.place->cell));
    }
    expect_hint_to_replay(graded, filled, look->phrases);
  }
}

INSTANTIATE_TEST_SUITE_P(Kinds, HintsOfEachKind,
                         testing::Values("--kind calcudoku --size 6", "--kind sudoku",
                                         "--kind kakuro --size 6"));

TEST(HintsOfOtherKinds, TheirOwnNeedsLeadFromThePrintedGridToANewDigit) {
  const std::shared_ptr<const Look> look = look_from();
  for (const std::string flags :
       {"killer --size 6 --count 16", "jigsaw --size 7 --count 24", "sudoku_x --count 12",
        "samurai --count 2", "futoshiki --count 16", "skyscrapers --count 16",
        "suguru --count 16"}) {
    for (const GradedDigitPuzzle& graded :
         generated(with_sampled_count("--difficulty easy..hard --kind " + flags)))
      expect_hint_to_replay(graded, {}, look->phrases);
  }
}

class Hints : public ProjectTest {};

TEST_F(Hints, ExplainStartsFromTheStartersOfARecord) {
  ASSERT_TRUE(
      succeeded(build("template: worksheet\nseed: 1\nhints: true\nstarter_digits: 2\n"
                      "sections: [{kind: calcudoku, size: 4, count: 4}]")));
  const Outcome told = run_bookgen({"explain", "--as", "jsonl", out("book.puzzles.jsonl")});
  ASSERT_TRUE(succeeded(told));
  ASSERT_EQ(lines_of(told.out).size(), 4U);
  for (const nlohmann::json& lesson : json_lines(told.out)) {
    const nlohmann::json& steps = lesson.at("steps");
    std::size_t placed = 0;
    for (std::size_t i = 0; i < steps.size(); ++i) {
      placed += steps[i].at("place").size();
      EXPECT_THAT(steps[i].at("needs").get<std::vector<std::size_t>>(),
                  testing::Each(testing::Lt(i)));
    }
    EXPECT_EQ(placed, 14U);
    const nlohmann::json& hint = lesson.at("hint");
    EXPECT_EQ(steps.at(hint.at("step").get<std::size_t>()).at("place").at(0), hint.at("place"));
  }
}

TEST_F(Hints, ARunWithOneWayIsNotSaidToBeNarrowed) {
  const std::string told =
      run_bookgen({"explain"}, generated_text("--kind kakuro --size 6 --difficulty easy --count 9"))
          .out;
  EXPECT_THAT(told, testing::ContainsRegex("The 4 (across|down) [^.]* can only be"));
  EXPECT_THAT(told, testing::Not(testing::ContainsRegex("can still hold, the 4 (across|down)")));
}

TEST_F(Hints, OfEasySudokuAreNotAllTheFirstMove) {
  int first_moves = 0;
  for (const GradedDigitPuzzle& graded : generated("--kind sudoku --difficulty easy --count 40")) {
    const Lesson lesson(graded.puzzle, graded.answer);
    first_moves += hint_for(lesson, {look_from()->phrases}).step == 0 ? 1 : 0;
  }
  EXPECT_LT(first_moves, 15);
}

TEST_F(Hints, ALanguageFileGetsThePhrasesThatItLacksInItsOwnLanguage) {
  std::string older;
  for (const std::string& line : lines_of(run_bookgen({"export", "language", "de"}).out)) {
    if (occurrences(line, "near_the_start:") + occurrences(line, "how_far:") == 0)
      older += line + "\n";
  }
  const std::string puzzles = generated_text("--kind sudoku --difficulty easy..hard --count 3");
  const auto told_in = [&](const std::string& language) {
    return run_bookgen({"explain", "--as", "jsonl", "--language", language}, puzzles);
  };
  const Outcome german = told_in(folder.write("older.yaml", older));
  EXPECT_EQ(german.out, told_in("de").out);
  EXPECT_EQ(german.err, "");

  const Outcome swedish =
      told_in(folder.write("other.yaml", replace_all(older, "locale: de", "locale: sv")));
  EXPECT_TRUE(succeeded(swedish));
  EXPECT_THAT(swedish.err, testing::HasSubstr("hint.how_far"));
}

TEST_F(Hints, ALanguageFileMayLackAnyPhraseInAnyTemplate) {
  folder.write("de.yaml", "locale: de_AT\nphrases: {sudoku.name: Zahlenplatz}");
  folder.write("sv.yaml", "locale: sv\nphrases: {sudoku.name: Sifferplats}");
  for (const std::string keys :
       {"", "template: worksheet\n", "template: daily\ndates: 2027-01-04\n"}) {
    const std::string spec = keys + "seed: 1\nsections: [{kind: sudoku, size: 4}]\nlanguage: ";
    const Outcome german = check(spec + "de.yaml");
    EXPECT_TRUE(succeeded(german));
    EXPECT_EQ(occurrences(german.err, "warning:"), 0) << german;
    const Outcome swedish = check(spec + "sv.yaml");
    EXPECT_TRUE(succeeded(swedish));
    EXPECT_EQ(occurrences(swedish.err, "warning:"), 1) << swedish;
    EXPECT_THAT(swedish.err, testing::AllOf(testing::HasSubstr("in English"),
                                            testing::HasSubstr("heading.rules")));
  }
}

}  // namespace
}  // namespace bookgen
