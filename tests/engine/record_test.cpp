#include "engine/formats/record.hpp"

#include <gmock/gmock.h>

#include "tests/support/inputs.hpp"
#include "tests/support/refusal.hpp"

namespace bookgen {
namespace {

std::string record_fault(const std::string& line) {
  return refusal_of([&] { parse_record(line); });
}

TEST(Record, RoundTripsEveryKindWithItsPosting) {
  const Posting posting{12, "A \"quoted\" \\ títle\n", 3, "2031-05-06", "B", "Zoë", {}, {}};
  Random random(Seed{} / "records");
  for (const char* keys :
       {"kind: calcudoku, size: 5", "kind: sudoku, size: 6", "kind: kakuro, size: 5x6",
        "kind: calcudoku, size: 4, hide_operations: true, operations: [add, subtract]"}) {
    SCOPED_TRACE(keys);
    const GradedDigitPuzzle made = one_puzzle(*generator_from(keys), Band::easy, random);
    const std::string line = record_line(made, posting);
    EXPECT_EQ(line.find('\n'), line.size() - 1);
    const PuzzleText read = parse_record(line);
    EXPECT_EQ(digits_of(read.puzzle), made.puzzle);
    EXPECT_EQ(read.answer, made.answer);
    EXPECT_EQ(read.grade, made.grade);
    EXPECT_EQ(read.posting, posting);
  }
}

TEST(Record, TakesOtherProgramsHabitsButNotTheirGrades) {
  const PuzzleText read = parse_record(
      R"({"kind":"Mathdoku","size":"2","mine":[1],"difficulty":"fiendish","score":3,"cages":[)"
      R"({"op":"×","target":4.0,"cells":[[1,0],[0,0],[0,1]]},{"op":"=","target":1,"cells":[[1,1]]}]})");
  EXPECT_EQ(read.puzzle.kind(), "calcudoku");
  EXPECT_EQ(digits_of(read.puzzle).clues.front(),
            Clue(Cage{Operation::multiply, 4, {{0, 0}, {0, 1}, {1, 0}}}));
  EXPECT_FALSE(read.grade);
}

TEST(Record, RefusesMalformedLines) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"kind":"sudoku","size":)", "breaks off"},
      {R"({"kind" "sudoku"})", "not valid JSON"},
      {"[1, 2]", "not a puzzle"},
      {R"({"kind":"sudoku","kind":"kakuro"})", "appears twice"},
      {std::string(500, '['), "nested"},
      {R"({"size":4})", "\"kind\" is missing"},
      {R"({"kind":"crossword"})", "unknown kind"},
      {R"({"format":99})", "later release"},
      {R"({"kind":"sudoku","size":17})", "from 2 to 16"},
      {R"({"kind":"sudoku","size":4.5})", "whole number"},
      {R"({"kind":"sudoku","size":4,"box":[2,3]})", "do not fit"},
      {R"({"kind":"sudoku","size":4,"givens":[[1,2,3,4]]})", "list of 4"}};
  for (const auto& [line, words] : cases)
    EXPECT_THAT(record_fault(line), testing::HasSubstr(words));
}

TEST(Record, RefusesCagesThatMakeNoPuzzle) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "no clues"},
      {R"({"op":"%","target":3,"cells":[[0,0],[0,1]]})", "not an operation"},
      {R"({"op":"+","target":0,"cells":[[0,0],[0,1]]})", "target"},
      {R"({"op":"+","target":3,"cells":[[0,1],[0,2]]})", "column"},
      {R"({"op":"+","target":3,"cells":[[0,0],[1,1]]})", "one piece"},
      {R"({"op":"-","target":1,"cells":[[0,0],[0,1],[1,0]]})", "exactly two cells"},
      {R"({"op":"+","target":3,"cells":[[0,0],[0,1]]})", "row 2, column 1 is in 0 cages"},
      {R"({"op":"+","target":3,"cells":[[0,0],[0,1]]},{"op":"=","target":1,"cells":[[0,0]]})",
       "is in 2 cages"}};
  for (const auto& [cages, words] : cases) {
    EXPECT_THAT(record_fault(R"({"kind":"calcudoku","size":2,"cages":[)" + cages + "]}"),
                testing::HasSubstr(words));
  }
}

TEST(Record, RefusesRunsThatMakeNoPuzzle) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"sum":3,"cells":[[0,1],[0,2]]})", "clue border"},
      {R"({"sum":3,"cells":[[1,1],[2,2]]})", "not a whole stretch"},
      {R"({"sum":3,"cells":[[1,1],[1,2]]},{"sum":4,"cells":[[2,1],[2,2]]})", "0 down runs"}};
  for (const auto& [runs, words] : cases) {
    EXPECT_THAT(record_fault(R"({"kind":"kakuro","rows":3,"cols":3,"runs":[)" + runs + "]}"),
                testing::HasSubstr(words));
  }
}

}  // namespace
}  // namespace bookgen
