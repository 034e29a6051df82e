#include <set>

#include "tests/support/json_lines.hpp"

namespace bookgen {
namespace {

using testing::HasSubstr;
using Building = ProjectTest;

const std::string mixed_book = R"(
title: Rainy Days
page: {size: a5}
sections:
  - {title: Cages, kind: calcudoku, size: 4, count: 3, difficulty: kids..medium}
  - {title: Boxes, kind: sudoku, size: 6, count: 2}
  - {title: Runs, kind: kakuro, size: 5, count: 1, difficulty: easy}
)";

TEST_F(Building, WritesASearchablePdfAndItsRecord) {
  const Outcome outcome = build(mixed_book, {"--seed", "drizzle"});
  ASSERT_TRUE(succeeded(outcome));
  EXPECT_EQ(outcome.out, "");
  for (const char* words :
       {"seed drizzle", "book.pdf", "148 × 210 mm", "black plate only", "6 puzzles"})
    EXPECT_THAT(outcome.err, HasSubstr(words));
  EXPECT_EQ(files_in(out()).size(), 2U);
  EXPECT_THAT(pdf_text(out("book.pdf")),
              testing::AllOf(HasSubstr("Rainy Days"), HasSubstr("How to play"),
                             HasSubstr("Fill the grid")));
  const auto record = read_record(out("book.puzzles.jsonl"));
  ASSERT_EQ(record.size(), 6U);
  EXPECT_EQ(record[0].at("difficulty"), "kids");
  EXPECT_EQ(record[2].at("difficulty"), "medium");
  EXPECT_EQ(record[5].at("number"), 6);
  EXPECT_EQ(record[5].at("section"), "Runs");
}

TEST_F(Building, GivesTheSameBytesOnAnyNumberOfThreads) {
  const std::string spec =
      "seed: 1\nformats: [pdf, svg, png, eps]\ndpi: 40\ncover: true" + mixed_book;
  ASSERT_TRUE(succeeded(build(spec, {"--jobs", "1"})));
  const auto alone = files_in(out());
  ASSERT_TRUE(succeeded(build(spec, {"--jobs", "4"})));
  for (const auto& [name, bytes] : files_in(out())) EXPECT_TRUE(bytes == alone.at(name)) << name;
}

TEST_F(Building, FromARecordGivesTheSameBookUnderAnySeed) {
  ASSERT_TRUE(succeeded(build(mixed_book, {"--seed", "1"})));
  const auto first = files_in(out());
  ASSERT_TRUE(
      succeeded(build(mixed_book, {"--seed", "2", "--from", out("book.puzzles.jsonl").string()})));
  EXPECT_TRUE(files_in(out()) == first);
}

TEST_F(Building, EditingOneSectionLeavesTheOthersAlone) {
  const std::string kept = "{kind: calcudoku, size: 5, count: 2";
  ASSERT_TRUE(
      succeeded(build("seed: 1\nsections: [{kind: sudoku, size: 4, count: 1}, " + kept + "}]")));
  const Words before = ids_in(out("book.puzzles.jsonl"));
  ASSERT_TRUE(succeeded(build("seed: 1\ntitle: New\nsections: [" + kept +
                              ", per_page: 1}, {kind: sudoku, size: 6, count: 1}]")));
  EXPECT_THAT(ids_in(out("book.puzzles.jsonl")),
              testing::ElementsAre(before.at(1), before.at(2), testing::_));
}

TEST_F(Building, EqualSectionsOtherIssuesAndUnseededRunsAllDiffer) {
  const std::string twins = "sections: [{kind: calcudoku, count: 2}, {kind: calcudoku, count: 2}]";
  std::set<std::string> ids;
  for (const Words& options :
       std::vector<Words>{{}, {}, {"--seed=1"}, {"--seed=2"}, {"--seed=1", "--issue=2"}}) {
    ASSERT_TRUE(succeeded(build(twins, options)));
    for (const std::string& id : ids_in(out("book.puzzles.jsonl"))) ids.insert(id);
  }
  EXPECT_EQ(ids.size(), 20U);
}

TEST_F(Building, EvenAQuietRunReportsTheSeedThatItDrew) {
  const std::string spec = "sections: [{kind: calcudoku, size: 4, count: 1}]";
  const Outcome drawn = build(spec, {"--quiet"});
  ASSERT_THAT(drawn.err, testing::MatchesRegex("seed [0-9]+\n"));
  const auto first = files_in(out());
  EXPECT_EQ(build(spec, {"--quiet", "--seed", lines_of(drawn.err).at(0).substr(5)}).err, "");
  EXPECT_TRUE(files_in(out()) == first);
}

TEST_F(Building, WritesTheOtherFilesThatTheSpecAsksFor) {
  ASSERT_TRUE(succeeded(
      build("seed: 1\nanswers: separate\nbooklet: true\nfigures: true\ncover: true" + mixed_book)));
  for (const char* name : {"book-key.pdf", "book-booklet.pdf", "book-cover.pdf",
                           "book-svg/puzzle-006.svg", "book-svg/answer-001.svg"})
    EXPECT_TRUE(std::filesystem::exists(out(name))) << name;
  EXPECT_THAT(pdf_text(out("book-cover.pdf")), HasSubstr("Rainy Days"));
}

}  // namespace
}  // namespace bookgen
