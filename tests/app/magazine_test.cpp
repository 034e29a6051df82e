// Prizes, dated books, ISSNs, and a daily's tiles and looks.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "app/input/dates.hpp"
#include "app/input/scalars.hpp"
#include "layout/cover/barcode.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/json_lines.hpp"
#include "tests/support/refusal.hpp"

namespace bookgen {
namespace {

using testing::HasSubstr;
using testing::Not;

class Prizes : public ProjectTest {
 protected:
  static std::string magazine(const std::string& keys = {}, const std::string& prize = "prize: 3") {
    return "seed: 1\n" + keys +
           "\nsections:\n- {kind: sudoku, size: 6, count: 2}\n- {kind: calcudoku, size: 5, count: "
           "1, " +
           prize + "}\n- {solutions: previous}\n";
  }
  nlohmann::json prize_of(const std::string& name) const {
    return read_record(out(name + ".puzzles.jsonl")).at(2);
  }
};

TEST_F(Prizes, TheEntryIsThatOfTheLetteredCellsAndIsInTheSummary) {
  const Outcome outcome = build(magazine());
  ASSERT_TRUE(passed_quietly(outcome));
  const nlohmann::json prize = prize_of("book");
  std::string entry;
  for (const nlohmann::json& cell : prize.at("prize_cells"))
    entry += prize.at("solution")
                 .at(cell.at(0).get<std::size_t>())
                 .at(cell.at(1).get<std::size_t>())
                 .dump() +
             " ";
  ASSERT_EQ(entry.size(), 6U);
  entry.pop_back();
  EXPECT_EQ(prize.at("prize_entry"), entry);
  EXPECT_THAT(outcome.err, HasSubstr("the winning entry for puzzle 3 is " + entry));
  EXPECT_THAT(pdf_text(out("book.pdf")),
              testing::AllOf(HasSubstr("Your entry"), Not(HasSubstr("Winning"))));
}

TEST_F(Prizes, TheirCellsComeInTheLastThirdOfTheSolve) {
  ASSERT_TRUE(succeeded(build("seed: 1\nsections: [{kind: sudoku, count: 3, prize: 3}]")));
  const std::vector<nlohmann::json> records = read_record(out("book.puzzles.jsonl"));
  const Words lines =
      lines_of(run_bookgen({"explain", "--as", "jsonl", out("book.puzzles.jsonl")}).out);
  ASSERT_EQ(lines.size(), 3U);
  for (std::size_t i = 0; i < records.size(); ++i) {
    std::vector<nlohmann::json> placed;
    const nlohmann::json explained = nlohmann::json::parse(lines[i]);
    for (const nlohmann::json& step : explained.at("steps")) {
      for (const nlohmann::json& place : step.at("place"))
        placed.push_back({place.at(0), place.at(1)});
    }
    for (const nlohmann::json& cell : records[i].at("prize_cells"))
      EXPECT_GE((std::ranges::find(placed, cell) - placed.begin()) * 3, std::ssize(placed) * 2 - 3);
  }
}

TEST_F(Prizes, AHeldBackAnswerIsInNoKeyHintFigureOrWebPage) {
  const std::string keys = "hints: true\nfigures: true\nformats: [pdf, html]";
  ASSERT_TRUE(succeeded(build(magazine(keys, "answers: usual"))));
  ASSERT_TRUE(exists(out("book-svg/answer-003.svg")));
  const int solutions = occurrences(read_file(out("book.html")), "\"solution\":[");
  ASSERT_TRUE(succeeded(build(magazine(keys, "answers: none"))));
  EXPECT_TRUE(exists(out("book-svg/answer-002.svg")));
  EXPECT_TRUE(exists(out("book-svg/puzzle-003.svg")));
  EXPECT_FALSE(exists(out("book-svg/answer-003.svg")));
  EXPECT_EQ(occurrences(read_file(out("book.html")), "\"solution\":["), solutions - 1);
  const std::string text = pdf_text(out("book.pdf"));
  EXPECT_EQ(occurrences(text, "Answer p."), 2);
  EXPECT_THAT(text.substr(text.rfind("Hints")),
              Not(testing::ContainsRegex("Calcudoku|cage|\n3 p")));
}

TEST_F(Prizes, TheNextVolumePrintsTheSolutionAndFollowsItsChanges) {
  ASSERT_TRUE(passed_quietly(build(magazine("issues: 1..2"))));
  const auto winning = [&] {
    return "Winning entry: " + prize_of("book-1").at("prize_entry").get<std::string>();
  };
  EXPECT_THAT(pdf_text(out("book-1.pdf")), Not(HasSubstr("Last time")));
  EXPECT_THAT(pdf_text(out("book-2.pdf")), HasSubstr(winning()));
  // A volume that is not asked for must not stay with the solution of a puzzle that has gone.
  const std::string redrawn = magazine("issues: [1..2, {issue: 1, redraw: [3]}]");
  ASSERT_TRUE(succeeded(build(redrawn, {"--issue", "1"})));
  EXPECT_FALSE(exists(out("book-2.pdf")));
  ASSERT_TRUE(succeeded(build(redrawn, {"--issue", "2"})));
  EXPECT_THAT(pdf_text(out("book-2.pdf")), HasSubstr(winning()));
  ASSERT_TRUE(succeeded(build(
      "sections: [{kind: sudoku, count: 1}, {solutions: out/book-1.puzzles.jsonl}]", {}, "other")));
  EXPECT_EQ(occurrences(pdf_text(out("other.pdf")), winning()), 1);
}

TEST_F(Prizes, IssuesThatAreBuiltOneByOneFindEachOtherButNotAcrossAGap) {
  EXPECT_TRUE(
      refused(build(magazine("issues: 1..2"), {"--issue", "2"}, "early"), "has not been built"));
  for (const char* issue : {"7", "8"})
    ASSERT_TRUE(succeeded(build(magazine(std::string("issue: ") + issue))));
  EXPECT_THAT(pdf_text(out("book.pdf")), HasSubstr("Winning entry"));
  EXPECT_TRUE(refused(build(magazine("issue: 10")), "has not been built"));
}

TEST_F(Prizes, ANamedIssueFollowsTheOneThatWasPublishedLastAndNoDraft) {
  const auto issue = [](const std::string& name) { return magazine("issue: " + name, "prize: 5"); };
  const auto winning = [&] {
    return "Winning entry: " + prize_of("book").at("prize_entry").get<std::string>();
  };
  ASSERT_TRUE(passed_quietly(build(issue("May"))));
  EXPECT_THAT(build(issue("March"), {"--publish"}).err, Not(HasSubstr("error")));
  EXPECT_THAT(pdf_text(out("book.pdf")), Not(HasSubstr("Winning entry")));
  const std::string of_march = winning();
  ASSERT_TRUE(succeeded(build(issue("Apirl"))));
  ASSERT_TRUE(passed_quietly(build(issue("April"), {"--publish"})));
  EXPECT_THAT(pdf_text(out("book.pdf")), HasSubstr(of_march));
  const std::string of_april = winning();
  ASSERT_NE(of_april, of_march);
  ASSERT_TRUE(succeeded(build(issue("May"), {"--publish"})));
  EXPECT_THAT(pdf_text(out("book.pdf")), HasSubstr(of_april));
  // Each keeps its place when it is built again.
  for (const auto& [name, entry] : {std::pair{"April", of_march}, {"May", of_april}}) {
    ASSERT_TRUE(succeeded(build(issue(name))));
    EXPECT_THAT(pdf_text(out("book.pdf")), HasSubstr(entry));
  }
  ASSERT_TRUE(passed_quietly(build(issue("March"))));
  EXPECT_THAT(pdf_text(out("book.pdf")), Not(HasSubstr("Winning entry")));
}

TEST_F(Prizes, ASolutionThatWouldNeverAppearGetsAWarning) {
  const auto issue = [](int number, const std::string& more) {
    return fmt::format("issue: {}\nsections: [{{kind: sudoku, count: 1, prize: 3}}{}]", number,
                       more);
  };
  ASSERT_TRUE(passed_quietly(build(issue(1, ""))));
  EXPECT_THAT(build(issue(2, "")).err, HasSubstr("issue 1 had a prize"));
  EXPECT_TRUE(passed_quietly(build(issue(2, ", {solutions: none}"))));
  ASSERT_TRUE(succeeded(build(magazine("issue: March"), {}, "named")));
  EXPECT_THAT(build(magazine("issue: April"), {}, "named").err,
              HasSubstr("no volume has been published"));
}

TEST_F(Prizes, SlipsInATileAreNamed) {
  const auto page = [](const std::string& tile) {
    return "sections: [{compose: [{kind: sudoku}, " + tile + "]}]";
  };
  EXPECT_TRUE(refused(check(page("{kind: killer, prize: true}")), "write prize: 3"));
  EXPECT_TRUE(refused(check(page("{space: 60x40}")), "write 60x40mm"));
  EXPECT_TRUE(refused(check(page("{solution: previous}")), "picture, space and solutions"));
}

TEST_F(Prizes, APublishedPrizeKeepsItsLetters) {
  ASSERT_TRUE(succeeded(build(magazine(), {"--publish"})));
  const nlohmann::json first = prize_of("book");
  ASSERT_TRUE(succeeded(build(magazine("theme: modern"))));
  EXPECT_EQ(prize_of("book"), first);
  EXPECT_TRUE(refused(build(magazine("", "prize: 4")), "is published"));
  EXPECT_TRUE(refused(check("sections: [{kind: maze, prize: 3}]"), "no numbers to send in"));
}

class DatedBooks : public ProjectTest {
 protected:
  static std::string book(const std::string& dates, const std::string& keys = {}) {
    return "seed: 1\n" + keys + "\nsections: [{kind: sudoku, size: 6, dates: " + dates +
           ", difficulty: {mon..thu: easy, fri..sun: medium}}]";
  }
};

TEST_F(DatedBooks, HaveALevelByWeekdayAMonthToAChapterAndAnswersByDate) {
  ASSERT_TRUE(passed_quietly(build(book("2028-02-25..2028-03-03", "language: de"))));
  const std::vector<nlohmann::json> records = read_record(out("book.puzzles.jsonl"));
  ASSERT_EQ(records.size(), 8U);
  EXPECT_EQ(records[4].at("date"), "2028-02-29");
  for (const nlohmann::json& record : records)
    EXPECT_EQ(record.at("difficulty"),
              weekday_of(parse_date(record.at("date").get<std::string>())) < 4 ? "easy" : "medium");
  const std::string text = pdf_text(out("book.pdf"));
  EXPECT_THAT(text, testing::ContainsRegex("Di(enstag|\\.), 29\\. Feb"));
  EXPECT_THAT(text.substr(text.rfind("Februar\n")),
              testing::AllOf(HasSubstr("29. Feb."), HasSubstr("März\n")));
}

TEST_F(DatedBooks, WriteTheFirstOfAMonthAsTheLanguageDoes) {
  ASSERT_TRUE(succeeded(build(book("2028-04-01..2028-04-11", "language: fr"))));
  const std::string text = pdf_text(out("book.pdf"));
  EXPECT_THAT(text, HasSubstr("1er avr"));
  EXPECT_THAT(text, HasSubstr("11 avr"));
  EXPECT_THAT(text, Not(HasSubstr("11er")));
}

TEST_F(DatedBooks, ADayKeepsItsPuzzleUnlessItIsRedrawn) {
  ASSERT_TRUE(succeeded(build(book("2028-01-01..2028-01-10"))));
  const Words first = ids_in(out("book.puzzles.jsonl"));
  ASSERT_TRUE(succeeded(build(book("2028-01-01..2028-01-20"))));
  Words longer = ids_in(out("book.puzzles.jsonl"));
  longer.resize(first.size());
  EXPECT_EQ(longer, first);
  ASSERT_TRUE(succeeded(build(book("2028-01-01..2028-01-06", "redraw: [2028-01-03]"))));
  const Words shorter = ids_in(out("book.puzzles.jsonl"));
  ASSERT_EQ(shorter.size(), 6U);
  for (std::size_t i = 0; i < shorter.size(); ++i) EXPECT_EQ(shorter[i] == first[i], i != 2);
}

TEST(Issn, GivesTheBarcodeOfAMagazine) {
  EXPECT_EQ(parse_issn("ISSN 0317 8471"), "0317-8471");
  EXPECT_EQ(parse_issn("2434-561x"), "2434-561X");
  EXPECT_THAT(refusal_of([] { parse_issn("0317-8472"); }), HasSubstr("call for 1"));
  const Barcode code = barcode_of_magazine("0317-8471", "7");
  EXPECT_EQ(code.ean, "9770317847001");
  EXPECT_EQ(code.add_on, "07");
  EXPECT_EQ(barcode_of_magazine("0317-8471", "112").add_on, "12");
  EXPECT_EQ(barcode_of_magazine("0317-8471", "Spring").add_on, "");
}

using Stapled = ProjectTest;

TEST_F(Stapled, TheImprintStandsUnderTheContents) {
  ASSERT_TRUE(
      succeeded(build("template: magazine\nauthor: Tea\nsections:\n- {title: A, compose: [{kind: "
                      "sudoku}]}\n- {title: B, compose: [{kind: killer}]}")));
  const std::string text = pdf_text(out("book.pdf"));
  EXPECT_EQ(occurrences(text, "\f"), 4);
  EXPECT_LT(text.find("©"), text.find('\f'));
}

TEST_F(Stapled, ACoverHasNoSpine) {
  for (const char* keys : {"booklet: true", "template: magazine"}) {
    const Outcome outcome =
        build(fmt::format("{}\npage: {{size: a5}}\ncover: true\nimprint: {{issn: 0317-8471}}\n"
                          "sections: [{{kind: sudoku, count: 3}}]",
                          keys));
    EXPECT_THAT(outcome.err, HasSubstr("book-cover.pdf: 1 page, 296 × 210 mm"));
    EXPECT_THAT(pdf_text(out("book-cover.pdf")), HasSubstr("ISSN 0317-8471"));
    EXPECT_THAT(pdf_text(out("book.pdf")), HasSubstr("ISSN 0317-8471"));
  }
}

class DeskLooks : public Desk {
 protected:
  std::string text_on(const std::string& day, const std::string& name = "a") const {
    return pdf_text(out(name + "-2027-01-" + day + ".pdf"));
  }
  std::string size_on(const std::string& day, const std::string& name = "a") const {
    return shell_output("pdfinfo " + shell_word(out(name + "-2027-01-" + day + ".pdf")) +
                        " | grep 'Page size'");
  }
};

TEST_F(DeskLooks, ChangeOnTheirDaysAndLeaveThePuzzlesAlone) {
  const std::string keys =
      "page: {width: 300pt, height: 200pt}\neditions: {own: {page: {height: 250pt}}}\n";
  ASSERT_TRUE(succeeded(days(daily(keys), "08..10")));
  const nlohmann::json id = id_on("09");
  ASSERT_TRUE(passed_quietly(days(daily(keys + "by_date: {2027-01-09..2027-01-31: {sponsor: "
                                               "Example Tea}, sat: {page: {height: 320pt}}}"),
                                  "08..10")));
  EXPECT_EQ(id_on("09"), id);
  EXPECT_THAT(text_on("08"), Not(HasSubstr("Example Tea")));
  for (const char* day : {"09", "10"}) EXPECT_THAT(text_on(day), HasSubstr("Example Tea"));
  EXPECT_THAT(size_on("09"), HasSubstr("300 x 320"));
  EXPECT_THAT(size_on("10"), HasSubstr("300 x 200"));
  // Another paper's own hole counts for more than the main paper's Saturday.
  EXPECT_THAT(size_on("09", "a-own"), HasSubstr("300 x 250"));
  EXPECT_THAT(text_on("09", "a-own"), HasSubstr("Example Tea"));
}

TEST_F(DeskLooks, AreCheckedLongBeforeTheirDays) {
  EXPECT_TRUE(
      refused(days(daily("by_date: {2027-12-25: {page: {width: 200pt, height: 40pt}}}"), "04"),
              "2027-12-25: a hole"));
  EXPECT_TRUE(
      refused(days(daily("by_date: {sat: {seed: b}}"), "04"), "would choose other puzzles"));
  EXPECT_TRUE(refused(days(daily("by_date: {sat: {answers: none}}"), "04"),
                      "cannot change from day to day"));
}

TEST_F(DeskLooks, AnEditionTakesOnlyItsSeriesAndTilesRunOnTheirDays) {
  const std::string series =
      "{id: small, kind: sudoku, size: 4}, {id: main, title: Sums, kind: calcudoku, size: 4, days: "
      "weekdays},"
      "{text: Buy our book., dates: 2027-01-08..2027-01-09, at: bottom}";
  ASSERT_TRUE(passed_quietly(
      days(daily("first_number: 1\neditions: {post: {only: [main]}}", series), "07..11")));
  const std::vector<nlohmann::json> both = read_record(out("a-2027-01-11.puzzles.jsonl"));
  ASSERT_EQ(read_record(out("a-post-2027-01-11.puzzles.jsonl")).size(), 1U);
  EXPECT_EQ(id_on("11", "a-post"), both.at(1).at("id"));
  EXPECT_EQ(solution_on("11", "a-post"), id_on("08", "a-post"));
  EXPECT_EQ(puzzle_of("11", "a-post").at("running_number"), 6);
  EXPECT_FALSE(has_output("a-post-2027-01-09.pdf"));
  EXPECT_THAT(text_on("08"), HasSubstr("Buy our book."));
  EXPECT_THAT(text_on("07") + text_on("10") + text_on("08", "a-post"),
              Not(HasSubstr("Buy our book.")));
  EXPECT_TRUE(
      refused(days(daily("editions: {post: {only: [mian]}}", series), "07"), "no series mian"));
}

TEST_F(DeskLooks, APrizeIsHeldBackOnItsDayAndSolvedOnTheNext) {
  ASSERT_TRUE(passed_quietly(
      days(daily("formats: [pdf, html]",
                 "{kind: sudoku, size: 6, prize: 2}, {kind: kakuro, size: 5, answers: none}"),
           "04..05")));
  EXPECT_EQ(occurrences(read_file(out("a-2027-01-04.html")), "\"solution\":["), 0);
  EXPECT_THAT(text_on("05"),
              HasSubstr("Winning entry: " + puzzle_of("04").at("prize_entry").get<std::string>()));
  EXPECT_FALSE(read_record(out("a-2027-01-05.puzzles.jsonl")).at(1).contains("previous"));
}

TEST_F(DeskLooks, APrizeIsSolvedOnTheNextDayWhereOtherAnswersComeOnTheirOwn) {
  for (const char* answers : {"upside_down", "same_day"}) {
    ASSERT_TRUE(
        passed_quietly(days(daily(std::string("answers: ") + answers,
                                  "{kind: sudoku, size: 6, prize: 2}, {kind: calcudoku, size: 4}"),
                            "04..05")));
    const std::vector<nlohmann::json> second = read_record(out("a-2027-01-05.puzzles.jsonl"));
    EXPECT_EQ(solution_on("05"), id_on("04"));
    EXPECT_FALSE(second.at(1).contains("previous"));
    EXPECT_THAT(text_on("04"), Not(HasSubstr("Winning entry")));
    EXPECT_EQ(occurrences(text_on("05"),
                          "Winning entry: " + puzzle_of("04").at("prize_entry").get<std::string>()),
              1);
  }
}

}  // namespace
}  // namespace bookgen
