// The search and the techniques, on puzzles that have been changed to have none, one or several
// answers.
#include <set>

#include <gmock/gmock.h>

#include "engine/formats/record.hpp"
#include "engine/marks/family/marks_kind.hpp"
#include "engine/marks/kinds/nonogram/nonogram.hpp"
#include "engine/marks/solve/search.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/json_lines.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/rounds.hpp"

namespace bookgen::marks {
namespace {

using nlohmann::json;

const MarksKind& marks_kind_of(const Puzzle& puzzle) {
  return dynamic_cast<const MarksKind&>(puzzle.family());
}

// One small change to its clues. It may be refused.
void nudge(json& record, Random& random) {
  const int side = record.value("rows", record.value("size", 0));
  const int row = random.below(side - 1);
  const int col = random.below(side - 1);
  if (record.contains("regions")) {
    const bool is_down = random.percent(50);
    record["regions"][row][col] =
        record["regions"][row + (is_down ? 1 : 0)][col + (is_down ? 0 : 1)];
  } else if (record.contains("islands")) {
    const json bridge = random.pick(record["solution"]);
    for (const int end : {0, 2}) {
      json& number = record["islands"][bridge[end].get<int>()][bridge[end + 1].get<int>()];
      number = number.get<int>() + (bridge[4] == 1 ? 1 : -1);
    }
  } else {
    json& clue = record[record.contains("givens") ? "givens" : "counts"][row][col];
    clue = clue.is_null() && random.percent(15) ? json(1) : json();
  }
}

std::vector<Puzzle> changed_puzzles(const std::string& flags, int changes) {
  Random random(Seed{});
  std::vector<Puzzle> all;
  for (json record : json_lines(generated_text(with_sampled_count("--kind " + flags)))) {
    for (int left = random.below(changes); left > 0; --left) {
      json other = record;
      nudge(other, random);
      if (refusal_of([&] { parse_record(other.dump()); }).empty()) record = other;
    }
    all.push_back(parse_record(record.dump()).puzzle);
  }
  return all;
}

std::vector<Puzzle> random_nonograms(int side, int count) {
  Random random(Seed{});
  std::vector<Puzzle> all;
  while (std::ssize(all) < sample_of(count)) {
    Answer cells(static_cast<std::size_t>(side) * side);
    for (std::uint8_t& cell : cells) cell = as_byte(random.percent(48));
    nonogram::Clues clues = nonogram::clues_for(cells, {side, side});
    if (random.percent(20)) std::swap(clues.lines[0], clues.lines[1]);
    all.push_back(nonogram::as_puzzle(std::move(clues)));
  }
  return all;
}

// It learns nothing, and leaves the rule of the whole to the kind's own check of an answer.
int count_plainly(const Puzzle& puzzle, Position position) {
  for (int made = -1; std::exchange(made, position.made()) != position.made();) {
    for (int i = 0; i < position.model().constraint_count(); ++i)
      position.learn(i, revise(position.model()[i], position.known(i)));
    if (position.is_broken()) return 0;
  }
  if (position.is_full()) return puzzle.family().fault_in_answer(puzzle, position.answer()) ? 0 : 1;
  Mark mark = 0;
  while (position[mark] != State::open) ++mark;
  Position other = position;
  position.set(mark, State::yes);
  other.set(mark, State::no);
  const int found = count_plainly(puzzle, position);
  return found > 1 ? found : std::min(2, found + count_plainly(puzzle, other));
}

void expect_counted_plainly(const std::vector<Puzzle>& puzzles) {
  std::set<Solutions> met;
  for (const Puzzle& puzzle : puzzles) {
    const Model model = marks_kind_of(puzzle).model(puzzle);
    const Found found = search(model);
    ASSERT_EQ(static_cast<int>(found.solutions), count_plainly(puzzle, Position(model)))
        << unsolved_line(puzzle, {}, "");
    met.insert(found.solutions);
    for (const Answer& answer : {found.first, found.second}) {
      if (answer.empty()) continue;
      EXPECT_FALSE(puzzle.family().fault_in_answer(puzzle, answer));
      EXPECT_EQ(search(model, answer).solutions, found.solutions);
    }
    EXPECT_TRUE(found.second.empty() || found.first != found.second);
  }
  EXPECT_GE(met.size(), is_sanitized ? 1U : 2U);
}

TEST(MarksSearch, CountsAsPlainTrialAndErrorDoes) {
  expect_counted_plainly(changed_puzzles("star_battle --size 7 --count 80", 12));
  expect_counted_plainly(changed_puzzles("star_battle --size 9 --count 24", 6));
  expect_counted_plainly(changed_puzzles("binary --size 8 --difficulty hard --count 120", 12));
  expect_counted_plainly(changed_puzzles("slitherlink --size 5 --difficulty hard --count 200", 8));
  expect_counted_plainly(changed_puzzles("bridges --size 9 --difficulty hard --count 200", 6));
  expect_counted_plainly(random_nonograms(8, 200));
}

TEST(MarksSearch, TakesNeitherNoLineNorTwoLoopsForALoop) {
  const auto solutions = [](const char* counts) {
    const Puzzle puzzle =
        parse_record(std::string(R"({"kind":"loop","rows":3,"cols":5,"counts":)") + counts + "}")
            .puzzle;
    return puzzle.family().judge(puzzle).solutions;
  };
  EXPECT_EQ(solutions("[[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0]]"), Solutions::none);
  EXPECT_EQ(solutions("[[3,1,0,1,3],[3,1,0,1,3],[1,0,0,0,1]]"), Solutions::none);
  // The one case where two 3s have no line between them.
  EXPECT_EQ(solutions("[[3,3,1,0,0],[1,1,0,0,0],[0,0,0,0,0]]"), Solutions::one);
}

// A technique that assumed one solution would make a mark that another solution lacks.
void expect_no_solution_lost(const std::vector<Puzzle>& puzzles) {
  const MarksKind& kind = marks_kind_of(puzzles[0]);
  std::set<std::string> unused;
  for (const Rung& rung : kind.rungs()) unused.emplace(rung.name);
  for (const Puzzle& puzzle : puzzles) {
    const Model model = kind.model(puzzle);
    if (search(model).solutions != Solutions::several) continue;
    Ladder ladder(model, kind.rungs(), {});
    ASSERT_FALSE(ladder.climb(static_cast<int>(kind.rungs().size())));
    for (const std::string& name : ladder.grade().techniques) unused.erase(name);
    for (const Mark mark : ladder.position().trail().subspan(model.givens().size())) {
      Model other = model;
      other.give({mark, opposite(ladder.position()[mark])});
      ASSERT_EQ(search(other).solutions, Solutions::none)
          << mark << " " << unsolved_line(puzzle, {}, "");
    }
  }
  unused.erase("long_look_ahead");
  EXPECT_TRUE(is_sanitized || unused.empty()) << *unused.begin();
}

TEST(MarksTechniques, ThoseOfStarBattleKeepEverySolution) {
  std::vector<Puzzle> all =
      changed_puzzles("star_battle --size 10 --difficulty hard --count 64", 30);
  std::ranges::copy(changed_puzzles("star_battle --size 7 --difficulty medium --count 64", 10),
                    std::back_inserter(all));
  expect_no_solution_lost(all);
}

TEST(MarksTechniques, ThoseOfBinaryKeepEverySolution) {
  expect_no_solution_lost(changed_puzzles("binary --size 10 --difficulty expert --count 80", 10));
}

TEST(MarksTechniques, ThoseOfSlitherlinkKeepEverySolution) {
  expect_no_solution_lost(
      changed_puzzles("slitherlink --size 9 --difficulty hard..expert --count 160", 5));
}

TEST(MarksTechniques, ThoseOfBridgesKeepEverySolution) {
  expect_no_solution_lost(changed_puzzles("bridges --size 13 --difficulty expert --count 160", 8));
}

TEST(MarksTechniques, ThoseOfNonogramsKeepEverySolution) {
  expect_no_solution_lost(random_nonograms(12, 80));
}

TEST(MarksAnswers, AnyOneWrongMarkIsCaught) {
  for (const char* kind : {"star_battle", "binary", "slitherlink", "bridges", "nonogram"}) {
    const PuzzleText read = parse_record(generated_text(std::string("--size 10 --kind ") + kind));
    Answer answer = read.answer.value();
    EXPECT_FALSE(read.puzzle.family().fault_in_answer(read.puzzle, answer));
    for (std::uint8_t& mark : answer) {
      const std::uint8_t right = std::exchange(mark, as_byte(mark != as_byte(true)));
      EXPECT_TRUE(read.puzzle.family().fault_in_answer(read.puzzle, answer)) << kind;
      mark = right;
    }
  }
}

TEST(MarksAnswers, TheRuleOfTheWholeIsCheckedToo) {
  const auto fault_in = [](const std::string& record) {
    const PuzzleText read = parse_record(record);
    return read.puzzle.family().fault_in_answer(read.puzzle, read.answer.value()).value_or("");
  };
  const std::string blank = "[null,null,null,null]";
  const std::string empty = "[" + blank + "," + blank + "," + blank + "," + blank + "]";
  EXPECT_EQ(
      fault_in(
          R"({"kind":"loop","size":4,"solution":[[1,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,1]],"counts":)" +
          empty + "}"),
      "it is not one loop");
  const std::string twins =
      R"({"kind":"binary","size":4,"solution":[[1,0,1,0],[0,1,0,1],[1,0,1,0],[0,1,0,1]],"givens":)" +
      empty;
  EXPECT_EQ(fault_in(twins + "}"), "row 3 is the same as an earlier one");
  EXPECT_EQ(fault_in(twins + R"(,"distinct":false})"), "");
  EXPECT_EQ(
      fault_in(
          R"({"kind":"hashi","size":3,"islands":[[1,0,1],[0,0,0],[1,0,1]],"solution":[[0,0,0,2,1],[2,0,2,2,1]]})"),
      "the islands are not all joined");
  EXPECT_EQ(
      fault_in(
          R"({"kind":"hashi","size":3,"islands":[[0,1,0],[1,0,1],[0,1,0]],"solution":[[0,1,2,1,1],[1,0,1,2,1]]})"),
      "two bridges cross in row 2, column 2");
}

}  // namespace
}  // namespace bookgen::marks
