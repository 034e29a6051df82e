#include <gmock/gmock.h>

#include "engine/digits/notations/sudoku_text.hpp"
#include "engine/digits/notations/tatham.hpp"
#include "engine/digits/puzzle/fingerprint.hpp"
#include "engine/formats/puzzle_file.hpp"
#include "engine/notations/tatham.hpp"
#include "tests/support/digits.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/refusal.hpp"

namespace bookgen {
namespace {

TEST(KeenId, RoundTripsEverySize) {
  for (int size = 3; size <= 9; ++size) {
    for (const GradedDigitPuzzle& each :
         generated("--kind calcudoku --count 3 --size " + std::to_string(size))) {
      const std::string id = keen_id(each.puzzle);
      EXPECT_TRUE(looks_like_tatham_id(id));
      EXPECT_EQ(puzzle_id(parse_tatham_id(id)), puzzle_id(each.puzzle)) << id;
    }
  }
}

TEST(KeenId, SurvivesASpreadsheet) {
  const auto found = parse_puzzle_file(
      "3:_a_3a_aa,a4m6s2d2a2\n\"3:_a_3a_aa,a4m6s2d2a2\"\n3:_a_3a_aa, "
      "A4M6S2D2A2,\n\"3:_a_3a_aa\",\"a4m6s2d2a2\"");
  ASSERT_EQ(found.size(), 4U);
  for (const auto& each : found)
    EXPECT_EQ(std::get<PuzzleText>(each).puzzle, std::get<PuzzleText>(found[0]).puzzle);
}

TEST(KeenId, RefusesDamagedIds) {
  const std::string id = keen_id(generated("--kind calcudoku --size 4").front().puzzle);
  const std::string walls = id.substr(0, id.find(',') + 1);
  const std::vector<std::pair<std::string, std::string>> cases{
      {id + "a3", "more clues"},      {walls + "a3", "fewer clues"},
      {walls + "q3", "a, s, m or d"}, {walls + "a", "lacks a number"},
      {"5" + id.substr(1), "walls"},  {"99" + id.substr(1), "size"}};
  for (const auto& each : cases)
    EXPECT_THAT(refusal_of([&] { parse_tatham_id(each.first); }), testing::HasSubstr(each.second));
}

TEST(KeenId, RefusesWhatKeenCannotExpress) {
  for (const char* flags :
       {"--kind calcudoku --size 4 --hide-operations", "--kind sudoku --size 4"}) {
    EXPECT_THAT(refusal_of([&] { keen_id(generated(flags).front().puzzle); }),
                testing::HasSubstr("only a Calcudoku that shows"));
  }
}

TEST(SudokuText, RoundTripsEverySize) {
  for (const int size : {4, 6, 9}) {
    const DigitPuzzle puzzle =
        generated("--kind sudoku --size " + std::to_string(size)).front().puzzle;
    EXPECT_EQ(std::get<PuzzleText>(parse_puzzle_file(sudoku_line(puzzle)).at(0)).puzzle,
              as_puzzle(puzzle));
  }
}

TEST(SudokuText, RefusesOtherKinds) {
  EXPECT_THAT(
      refusal_of([] { sudoku_line(generated("--kind calcudoku --size 3").front().puzzle); }),
      testing::HasSubstr("only a plain sudoku"));
}

TEST(PuzzleFile, ABlockWithRulesEqualsItsLine) {
  const auto found = parse_puzzle_file(
      "# two spellings\n\n2 . | . 3\n. . | 1 .\n----+----\n0 4 | 0 0\n3 . | . "
      "1\n2..3..1..4..3..1\n");
  ASSERT_EQ(found.size(), 2U);
  EXPECT_EQ(std::get<PuzzleText>(found[0]).line, 3);
  EXPECT_EQ(std::get<PuzzleText>(found[1]).line, 8);
  EXPECT_EQ(std::get<PuzzleText>(found[0]).puzzle, std::get<PuzzleText>(found[1]).puzzle);
}

TEST(PuzzleFile, ReadsWhatASpreadsheetOrAWebPageGives) {
  const DigitPuzzle wanted = sudoku_from_cells({2, 0, 0, 3, 0, 0, 0, 0, 0, 4, 0, 0, 3, 0, 0, 1});
  for (const char* text :
       {",,,\n2,,,3\n,,,\n,4,,\n3,,,1\n,,,\n", "2\t\t\t3\n\t\t\t\n\t4\t\t\n3\t\t\t1\n",
        "2;;;3;;;;;;4;;;3;;;1", "2.0,,,3.0\n,,,\n,4.0,,\n3.0,,,1.0",
        "2,0,0,3,,\n0,0,0,0,,\n0,4,0,0,,\n3,0,0,1,,", "2,0,0,3,\n0,0,0,0,\n0,4,0,0,\n3,0,0,1,\n",
        "```text\n// mine\n2..3.....4..3..1\t\n```\n"}) {
    const auto found = parse_puzzle_file(text);
    ASSERT_EQ(found.size(), 1U) << text;
    EXPECT_EQ(std::get<PuzzleText>(found[0]).puzzle, as_puzzle(wanted)) << text;
  }
}

TEST(PuzzleFile, NamesJsonThatIsNotJsonLines) {
  const auto found = parse_puzzle_file("[\n  {\n    \"kind\": \"sudoku\",\n");
  ASSERT_EQ(found.size(), 3U);
  EXPECT_THAT(std::get<Unreadable>(found[0]).why.what(), testing::HasSubstr("a JSON list"));
  EXPECT_THAT(std::get<Unreadable>(found[2]).why.what(), testing::HasSubstr("several lines"));
}

TEST(PuzzleFile, HasLimitsOnItsCountAndItsLines) {
  EXPECT_EQ(parse_puzzle_file("a\n\n# b\nc\n", 2).size(), 2U);
  EXPECT_THAT(refusal_of([] { parse_puzzle_file("{\n{\n{\n", 2); }),
              testing::HasSubstr("over 2 puzzles"));
  // A long list of objects is read to its end.
  std::string objects = R"({"a":[)";
  for (int i = 0; i < 500'000; ++i) objects += "{},";
  EXPECT_THAT(refusal_of([&] { parse_record(objects + "0]}"); }), testing::HasSubstr("is missing"));
  objects.resize(9'000'000, '1');
  const auto found = parse_puzzle_file(objects);
  EXPECT_THAT(std::get<Unreadable>(found.at(0)).why.what(), testing::HasSubstr("limit of 8 MB"));
}

TEST(PuzzleFile, ABadPuzzleDoesNotHideThoseAfterIt) {
  const auto found = parse_puzzle_file("1 2 k 4 5 6\n12345\n7...............\n1...\n..2.\n" +
                                       generated_text("--kind kakuro --size 4") +
                                       generated_text("--kind calcudoku --size 3 --as keen"));
  ASSERT_EQ(found.size(), 6U);
  int index = 0;
  for (const char* words : {"not a puzzle", "5 cells", "1 of its 16 rows", "2 of its 4 rows"}) {
    const auto& bad = std::get<Unreadable>(found[index++]);
    EXPECT_EQ(bad.line, index);
    EXPECT_THAT(bad.why.what(), testing::HasSubstr(words));
  }
  EXPECT_EQ(std::get<PuzzleText>(found[4]).puzzle.kind(), "kakuro");
  EXPECT_EQ(std::get<PuzzleText>(found[5]).puzzle.kind(), "calcudoku");
}

}  // namespace
}  // namespace bookgen
