// The other families, wherever the kinds with digits go.
#include <set>

#include <fmt/format.h>

#include "tests/support/desk.hpp"

namespace bookgen {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class OtherKind : public Desk, public testing::WithParamInterface<std::string> {
 public:
  static std::string section(const std::string& keys) {
    return fmt::format("{{kind: {}, {}}}", GetParam(), keys);
  }
};

TEST_P(OtherKind, HasEveryPartOfABookAndPassesThePrintersChecks) {
  for (const char* printer : {"kdp", "lulu"}) {
    ASSERT_TRUE(passed_quietly(build(fmt::format(
        "seed: 1\nprinter: {}\npage: {{size: 6x9in}}\ncover: true\nhints: true\nworked_example: "
        "true\nauthor: A\nimprint: {{isbn: 978-0-306-40615-7}}\nsections: [{}]",
        printer,
        section(GetParam() == "nonogram" ? "count: 36, difficulty: kids..hard"
                                         : "count: 36, difficulty: kids..expert")))));
    EXPECT_THAT(pdf_text(out("book.pdf")),
                testing::AllOf(HasSubstr("How to play"), HasSubstr("Step by step"),
                               HasSubstr("Hints"), HasSubstr("Answers")));
    EXPECT_TRUE(has_output("book-cover.pdf"));
  }
}

TEST_P(OtherKind, StaysWithinALargeFigure) {
  EXPECT_TRUE(passed_quietly(build("seed: 1\nformats: [svg]\nfigures: {width: 160mm}\nsections: [" +
                                   section("count: 1, size: 8") + "]")));
}

TEST_P(OtherKind, IsSetInLargePrint) {
  const Outcome outcome = build(
      "seed: 1\nlarge_print: true\nsections: [" +
      section("count: 2, size: " +
              std::string(GetParam() == "star_battle" || GetParam() == "binary" ? "10" : "15")) +
      "]");
  ASSERT_TRUE(passed_quietly(outcome));
  EXPECT_THAT(outcome.err, HasSubstr("type from 16 pt"));
}

TEST_P(OtherKind, IsMixedWithDigitsOnEachPupilsSheet) {
  ASSERT_TRUE(passed_quietly(build(
      "template: worksheet\nseed: 1\npupils: [Ana, Ben]\nhints: true\nslides: true\nformats: "
      "[pdf, svg, html]\n"
      "sections: [{count: 2, difficulty: kids, mix: [{kind: sudoku, size: 4}, " +
      section(GetParam() == "star_battle" || GetParam() == "slitherlink" ? "size: 6" : "size: 8") +
      "]}]")));
  const std::vector<json> records = read_record(out("book.puzzles.jsonl"));
  ASSERT_EQ(records.size(), 4U);
  EXPECT_EQ(records[3].at("kind"), GetParam());
  EXPECT_NE(records[3].at("id"), records[1].at("id"));
  EXPECT_TRUE(has_output("book-key.pdf"));
}

TEST_P(OtherKind, RunsDailyBesideYesterdaysAnswer) {
  ASSERT_TRUE(passed_quietly(
      days(daily("page: {width: 125mm}\nformats: [pdf, eps]",
                 section("size: " + std::string(GetParam() == "star_battle" ? "8" : "12") +
                         ", difficulty: easy..hard")),
           "04..05")));
  EXPECT_EQ(solution_on("05"), id_on("04"));
}

TEST_P(OtherKind, IsBroughtInFromAFileAndTypesetAgainFromItsRecord) {
  folder.write("ours.jsonl",
               run_bookgen({"generate", "--seed=1", "--count=3", "--kind", GetParam()}).out);
  const std::string spec = "seed: 1\narchive: false\nsections: [{from: ours.jsonl}]";
  ASSERT_TRUE(passed_quietly(build(spec)));
  EXPECT_EQ(ids_in(out("book.puzzles.jsonl")), ids_in(folder / "ours.jsonl"));
  const std::string pdf = read_file(out("book.pdf"));
  ASSERT_TRUE(succeeded(
      build(spec, {"--from", folder.write("kept.jsonl", read_file(out("book.puzzles.jsonl")))})));
  EXPECT_EQ(read_file(out("book.pdf")), pdf);
}

TEST_P(OtherKind, IsNotPrintedAgainByAnotherBookOfTheSameArchive) {
  const std::string spec =
      "seed: 1\narchive: kept\nsections: [" + section("count: 3, size: 10") + "]\n";
  ASSERT_TRUE(succeeded(build(spec + "title: One", {"--publish"}, "one")));
  ASSERT_TRUE(succeeded(build(spec + "title: Two", {}, "two")));
  std::set<std::string> ids;
  for (const char* name : {"one.puzzles.jsonl", "two.puzzles.jsonl"}) {
    for (const std::string& id : ids_in(out(name))) ids.insert(id);
  }
  EXPECT_EQ(ids.size(), 6U);
}

TEST_P(OtherKind, IsExplainedInEachLanguageAndDoesNotDependOnTheThreads) {
  const auto made = [](const char* jobs) {
    return run_bookgen(
               {"generate", "--seed=1", "--count=40", "--size=8", jobs, "--kind", GetParam()})
        .out;
  };
  EXPECT_EQ(made("--jobs=1"), made("--jobs=4"));
  std::set<std::string> texts;
  for (const char* language : {"en", "de", "es", "fr", "nl"}) {
    const Outcome outcome =
        run_bookgen({"explain", "--language", language}, lines_of(made("--jobs=1")).at(0));
    EXPECT_TRUE(succeeded(outcome));
    EXPECT_EQ(occurrences(outcome.out, "{"), 0);
    texts.insert(outcome.out);
  }
  EXPECT_EQ(texts.size(), 5U);
}

class UnruledKind : public OtherKind {};

TEST_P(UnruledKind, ComesOnceOnASheetUnlessMoreAreAskedFor) {
  ASSERT_TRUE(succeeded(build("template: worksheet\nsections: [" + section("size: 12") + "]")));
  EXPECT_EQ(ids_in(out("book.puzzles.jsonl")).size(), 1U);
}

TEST_P(UnruledKind, TakesTheOutlineOfTheUsersPicture) {
  folder.write("ell.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40">
                             <path d="M0 0H20V20H40V40H0z"/></svg>)");
  ASSERT_TRUE(passed_quietly(
      build("seed: 1\nsections: [" + section("count: 1, size: 16, shape: ell.svg") + "]")));
  const json record = read_record(out("book.puzzles.jsonl")).at(0);
  const auto has_cell = [&](int row, int col) {
    if (record.contains("letters")) return !record["letters"][row][col].get<std::string>().empty();
    return occurrences(record.at("passages").dump(), json{row, col}.dump()) > 0;
  };
  for (int row = 0; row < 16; ++row) {
    for (int col = 0; col < 16; ++col) EXPECT_EQ(has_cell(row, col), row >= 8 || col < 8);
  }
}

INSTANTIATE_TEST_SUITE_P(Kinds, OtherKind,
                         testing::Values("word_search", "maze", "star_battle", "binary", "nonogram",
                                         "slitherlink", "bridges"),
                         [](const auto& each) { return each.param; });
INSTANTIATE_TEST_SUITE_P(Kinds, UnruledKind, testing::Values("word_search", "maze"),
                         [](const auto& each) { return each.param; });

using LogicSheets = Desk;

TEST_F(LogicSheets, AStepAtTheGridsEdgeStaysOnItsSlide) {
  EXPECT_TRUE(
      passed_quietly(build("template: worksheet\nseed: 1\nslides: true\nsections: [{count: 12, "
                           "difficulty: kids, mix: [{kind: slitherlink}, {kind: bridges}]}]")));
}

TEST_F(LogicSheets, LargePrintAnswersKeepTheirNumbers) {
  for (const char* kind : {"bridges", "slitherlink"}) {
    const std::string book = fmt::format(
        "seed: 1\nlarge_print: true\nsections: [{{kind: {}, size: 15, count: 2}}]\n", kind);
    ASSERT_TRUE(succeeded(build(book)));
    const std::string text = pdf_text(out("book.pdf"));
    EXPECT_GT(occurrences(text.substr(text.rfind("Answers")), "3"), 10) << kind;
  }
}

TEST_F(LogicSheets, AHarderGroupKeepsTheSmallGrid) {
  ASSERT_TRUE(
      succeeded(build("template: worksheet\nseed: 1\ngroups: [{name: Fast, difficulty: harder, "
                      "pupils: [Dev]}]\npupils: "
                      "[Ana, Dev]\nsections: [{kind: star_battle, difficulty: kids, count: 1}]")));
  std::set<std::string> levels;
  for (const json& record : read_record(out("book.puzzles.jsonl"))) {
    EXPECT_EQ(record.at("size"), 5);
    levels.insert(record.at("difficulty").get<std::string>());
  }
  EXPECT_THAT(levels, testing::ElementsAre("easy", "kids"));
}

TEST_F(LogicSheets, APupilsPicturedHintsRunOnFromPageToPage) {
  ASSERT_TRUE(
      succeeded(build("template: worksheet\nseed: 1\nhints: true\npupils: [Ana]\nsections: [{kind: "
                      "bridges, count: 9}]")));
  const std::string key = pdf_text(out("book-key.pdf"));
  const std::size_t lead = key.find("hardest point");
  EXPECT_LT(key.find("Look at", lead), key.find('\f', lead));
}

using UnruledLook = Desk;

TEST_F(UnruledLook, LowerCaseAndPicturesChangeThePageButNotThePuzzles) {
  const auto with = [&](const std::string& of_words, const std::string& of_maze) {
    EXPECT_TRUE(
        passed_quietly(build(fmt::format("template: worksheet\nseed: 1\narchive: false\nsections: "
                                         "[{{kind: word_search, words: [cat, "
                                         "rabbit]{}}}, {{kind: maze, count: 1{}}}]",
                                         of_words, of_maze))));
    return std::pair{ids_in(out("book.puzzles.jsonl")), read_file(out("book.pdf"))};
  };
  const auto plain = with("", "");
  EXPECT_THAT(pdf_text(out("book.pdf")), HasSubstr("RABBIT"));
  const auto pictured = with("", ", start: bee, end: flower");
  EXPECT_EQ(pictured.first, plain.first);
  EXPECT_GT(pictured.second.size(), plain.second.size());
  EXPECT_EQ(with(", lower_case: true", "").first, plain.first);
  EXPECT_THAT(pdf_text(out("book.pdf")), HasSubstr("rabbit"));
}

TEST_F(UnruledLook, AChildsMazeHasCorridorsOfEightMillimetres) {
  const Outcome outcome =
      build("seed: 1\npage: {size: 6x9in}\nsections: [{kind: maze, difficulty: kids, count: 2}]");
  ASSERT_TRUE(passed_quietly(outcome));
  const std::string label = "Maze 10×10, cells ";
  EXPECT_GE(std::stod(outcome.err.substr(outcome.err.find(label) + label.size())), 8);
}

}  // namespace
}  // namespace bookgen
