#include <set>

#include "engine/text/words.hpp"
#include "tests/support/json_lines.hpp"

namespace bookgen {
namespace {

// 4 January 2027 is a Monday.
class Daily : public ProjectTest {
 public:
  static constexpr const char* week =
      "{title: Weekday, kind: calcudoku, size: 4, days: mon..sat, difficulty: {mon..wed: easy, "
      "thu..sat: medium}},"
      "{title: Weekend, kind: sudoku, size: 6, days: [sun], difficulty: easy}";

  static std::string paper(const std::string& keys, const std::string& series = week) {
    return "template: daily\nseed: post\nsections: [" + series + "]\n" + keys;
  }
  nlohmann::json puzzle_of(const std::string& date) const {
    return read_record(out("book-" + date + ".puzzles.jsonl")).at(0);
  }
  std::string text_of(const std::string& date) const {
    return pdf_text(out("book-" + date + ".pdf"));
  }

  // Without the manifest and the proof.
  std::map<std::string, std::string> day_files() const {
    auto files = files_in(out());
    std::erase_if(files, [](const auto& file) { return file.first.starts_with("book."); });
    return files;
  }
  Words file_names() const {
    Words names;
    for (const auto& file : files_in(out())) names.push_back(file.first);
    return names;
  }

  // In points.
  std::pair<double, double> size_of(const std::string& pdf) const {
    const std::string info = shell_output("pdfinfo " + shell_word(out(pdf).string()));
    const std::string size = info.substr(info.find("Page size:") + 10);
    return {std::stod(size), std::stod(size.substr(size.find('x') + 1))};
  }

  void expect_solution(const std::string& date, const nlohmann::json& earlier) const {
    SCOPED_TRACE(date);
    const nlohmann::json shown = puzzle_of(date).at("previous");
    for (const char* key : {"date", "id", "solution"}) EXPECT_EQ(shown.at(key), earlier.at(key));
    std::string digits;
    for (const nlohmann::json& row : earlier.at("solution")) {
      for (const nlohmann::json& digit : row) digits += digit.dump();
    }
    EXPECT_THAT(shell_output("pdftotext -raw " + shell_word(out("book-" + date + ".pdf").string()) +
                             " - | tr -d ' \\n'"),
                testing::HasSubstr(digits));
  }
};

TEST_F(Daily, ARecordOfSeveralDaysGivesJustThoseAskedFor) {
  const std::string spec = paper("dates: 2027-01-04..2027-01-06");
  ASSERT_TRUE(succeeded(build(spec)));
  const std::string tuesday = read_file(out("book-2027-01-05.pdf"));
  folder.write("days.jsonl", read_file(out("book-2027-01-04.puzzles.jsonl")) +
                                 read_file(out("book-2027-01-05.puzzles.jsonl")));
  std::filesystem::remove_all(out());
  const std::string record = (folder / "days.jsonl").string();
  ASSERT_TRUE(succeeded(build(spec, {"--from", record, "--date", "2027-01-05"})));
  EXPECT_THAT(file_names(),
              testing::ElementsAre("book-2027-01-05.pdf", "book-2027-01-05.puzzles.jsonl"));
  EXPECT_TRUE(read_file(out("book-2027-01-05.pdf")) == tuesday);
  EXPECT_TRUE(refused(build(spec, {"--from", record, "--date", "2027-01-06"}),
                      "no puzzle for these dates"));
}

TEST_F(Daily, FileNamesWithoutAYearDoNotMistakeLastYearsRecord) {
  const std::string spec =
      paper("file_names: '{mm}{dd}'", "{kind: calcudoku, size: 4, days: weekdays}");
  ASSERT_TRUE(succeeded(build(spec, {"--date", "2027-01-08..2027-01-11"})));
  EXPECT_THAT(file_names(), testing::IsSupersetOf({"0108.pdf", "0111.pdf"}));
  EXPECT_THAT(file_names(), testing::Not(testing::Contains("0109.pdf")));
  const Outcome next_year = build(spec, {"--date", "2028-01-11"});
  ASSERT_TRUE(succeeded(next_year));
  EXPECT_EQ(occurrences(next_year.err, "warning"), 0) << next_year;
}

TEST_F(Daily, FileNamesCannotLeadOutOfTheFolder) {
  for (const char* pattern : {"../{date}", "/tmp/{date}", "..{date}"})
    EXPECT_TRUE(refused(check(paper("file_names: '" + std::string(pattern) + "'")),
                        "a dot or hold a slash"));
}

TEST_F(Daily, AReplacedDayGetsAnotherPuzzleEachTime) {
  const std::string spec = paper("archive: kept");
  std::set<std::string> ids;
  for (int i = 0; i < 3; ++i) {
    ASSERT_TRUE(succeeded(build(spec, {"--date", "2027-01-04", "--publish", "--replace"})));
    ids.insert(puzzle_of("2027-01-04").at("id"));
  }
  EXPECT_EQ(ids.size(), 3U);
}

TEST_F(Daily, ARenamedSeriesIsKnownByItsGridBeforeItsPlace) {
  const auto publish = [&](const std::string& series, const std::string& date) {
    return build(paper("archive: kept", series), {"--date", date, "--publish"});
  };
  ASSERT_TRUE(succeeded(publish(
      "{title: Easy, kind: calcudoku, size: 4}, {title: Big, kind: sudoku}", "2027-01-04")));
  const Outcome renamed = publish("{title: Sudoku, kind: sudoku}", "2027-01-05");
  EXPECT_THAT(renamed.err, testing::HasSubstr(R"(no series follows "Easy" of 2027-01-04)"));
  EXPECT_EQ(puzzle_of("2027-01-05").at("previous").at("id"),
            read_record(out("book-2027-01-04.puzzles.jsonl")).at(1).at("id"));

  ASSERT_TRUE(succeeded(publish("{title: Sums, kind: kakuro, size: 5}", "2027-01-06")));
  EXPECT_EQ(puzzle_of("2027-01-06").at("previous").at("id"), puzzle_of("2027-01-05").at("id"));
}

TEST_F(Daily, HasExactlyTheWidthAskedFor) {
  const std::map<std::string, double> widths{
      {"width: 9p4.5", 112.5},
      {"width: 19p6", 234},
      {"width: 29p7.5", 355.5},
      {"width: 39p9", 477},
      {"width: 127mm", 360},
      {"width: 4in", 288},
      {"columns: 3, column_width: 9p4.5, gutter: 9pt", 355.5}};
  for (const auto& width : widths) {
    ASSERT_TRUE(succeeded(
        build(paper("dates: 2027-01-05\nfirst_date: 2027-01-04\npage: {" + width.first + "}"))));
    EXPECT_NEAR(size_of("book-2027-01-05.pdf").first, width.second, 0.01) << width.first;
  }
}

TEST_F(Daily, AFixedHeightHoldsWithAndWithoutASolution) {
  ASSERT_TRUE(
      succeeded(build(paper("dates: 2027-01-09..2027-01-11\npage: {width: 19p6, height: 30p}"))));
  for (const std::string day : {"09", "10", "11"})
    EXPECT_NEAR(size_of("book-2027-01-" + day + ".pdf").second, 360, 0.01) << day;
}

TEST_F(Daily, ABlockThatCannotFitSaysWhatItNeeds) {
  EXPECT_TRUE(refused(check(paper("page: {width: 19p6, height: 1in}")), "it needs"));
  EXPECT_TRUE(refused(check(paper("page: {width: 0.6in}")), "too narrow"));
}

TEST_F(Daily, EachSeriesShowsItsOwnPreviousSolution) {
  // A sudoku's solution is set in two faces, which do not read back in order.
  const std::string series = replace_all(week, "sudoku, size: 6", "calcudoku, size: 5");
  ASSERT_TRUE(succeeded(build(paper(
      "dates: 2027-01-04..2027-01-17\nskip_dates: [2027-01-06, 2027-01-13..2027-01-15]", series))));
  for (const char* first : {"2027-01-04", "2027-01-10"}) {
    EXPECT_FALSE(puzzle_of(first).contains("previous")) << first;
    EXPECT_EQ(occurrences(text_of(first), "Solution"), 0) << first;
  }
  EXPECT_FALSE(std::filesystem::exists(out("book-2027-01-06.pdf")));
  expect_solution("2027-01-05", puzzle_of("2027-01-04"));
  expect_solution("2027-01-07", puzzle_of("2027-01-05"));
  expect_solution("2027-01-11", puzzle_of("2027-01-09"));
  expect_solution("2027-01-16", puzzle_of("2027-01-12"));
  expect_solution("2027-01-17", puzzle_of("2027-01-10"));
  EXPECT_THAT(text_of("2027-01-11"), testing::ContainsRegex("Solution[ \n]for[ \n]Saturday"));
  EXPECT_EQ(puzzle_of("2027-01-05").at("difficulty"), "easy");
  EXPECT_EQ(puzzle_of("2027-01-07").at("difficulty"), "medium");
}

TEST_F(Daily, TheRulesAreThoseOfTheDaysPuzzles) {
  ASSERT_TRUE(succeeded(build(paper("dates: 2027-01-09..2027-01-10\ncredit: Example Press"))));
  EXPECT_GT(occurrences(text_of("2027-01-09"), "cage"), 0);
  EXPECT_EQ(occurrences(text_of("2027-01-09"), "box"), 0);
  EXPECT_EQ(occurrences(text_of("2027-01-10"), "cage"), 0);
  EXPECT_THAT(text_of("2027-01-10"), testing::HasSubstr("Example Press"));
}

TEST_F(Daily, ABatchEqualsItsMonthsAcrossALeapDay) {
  const std::string spec = paper("dates: 2028-02-24..2028-03-06");
  ASSERT_TRUE(succeeded(build(spec)));
  const auto batch = day_files();
  EXPECT_EQ(batch.size(), 24U);
  std::filesystem::remove_all(out());
  ASSERT_TRUE(succeeded(build(spec, {"--date", "2028-03-01..2028-03-06"})));
  ASSERT_TRUE(succeeded(build(spec, {"--date", "2028-02-24..2028-02-29"})));
  EXPECT_TRUE(day_files() == batch);
  expect_solution("2028-03-01", puzzle_of("2028-02-29"));
}

TEST_F(Daily, ADayAloneIsByteIdenticalInEveryFormat) {
  const std::string spec =
      paper("dates: 2027-01-04..2027-01-06\nformats: [pdf, eps, svg, png]\ndpi: 150");
  ASSERT_TRUE(succeeded(build(spec)));
  const auto batch = files_in(out());
  std::filesystem::remove_all(out());
  ASSERT_TRUE(succeeded(build(spec, {"--date", "2027-01-06", "--jobs", "1"})));
  const auto alone = files_in(out());
  EXPECT_EQ(alone.size(), 5U);
  for (const auto& file : alone) EXPECT_TRUE(file.second == batch.at(file.first)) << file.first;
}

TEST_F(Daily, NeedsASeed) {
  const Outcome outcome = build("template: daily\nsections: [{kind: sudoku}]");
  EXPECT_TRUE(refused(outcome, "a daily needs a seed"));
  EXPECT_THAT(outcome.err, testing::HasSubstr("hint:"));
}

TEST_F(Daily, WithoutDatesBuildsOneDay) {
  ASSERT_TRUE(succeeded(build(paper(""))));
  EXPECT_THAT(file_names(),
              testing::ElementsAre(testing::EndsWith(".pdf"), testing::EndsWith(".jsonl")));
}

TEST_F(Daily, ADayWithNoSeriesWarnsAndWritesNothing) {
  const Outcome outcome = build(paper("dates: 2027-01-04\nskip_dates: [2027-01-04]"));
  ASSERT_TRUE(succeeded(outcome));
  EXPECT_THAT(outcome.err, testing::HasSubstr("no series runs"));
  EXPECT_FALSE(std::filesystem::exists(out("book-2027-01-04.pdf")));
}

TEST_F(Daily, WhatRanSurvivesAnEditedSpec) {
  const std::string keys = "archive: shelf\nfirst_date: 2027-01-04";
  ASSERT_TRUE(succeeded(build(paper(keys), {"--date=2027-01-04", "--publish"})));
  const nlohmann::json ran = puzzle_of("2027-01-04");
  std::filesystem::remove_all(out());
  const std::string edited =
      replace_all(paper(keys, "{title: Renamed, kind: calcudoku, size: 5}"), "post", "herald");
  ASSERT_TRUE(succeeded(build(edited, {"--date=2027-01-05", "--publish"})));
  EXPECT_EQ(puzzle_of("2027-01-05").at("size"), 5);
  expect_solution("2027-01-05", ran);
  ASSERT_TRUE(succeeded(build(edited, {"--date=2027-01-04"})));
  EXPECT_EQ(puzzle_of("2027-01-04"), ran);
}

TEST_F(Daily, ASeriesNeverRepeatsWhetherOrNotItIsPublished) {
  const std::string spec =
      paper("archive: shelf\ndates: 2027-01-01..2027-01-30\nformats: [svg]\nrules: false",
            "{kind: calcudoku, size: 3, max_cage: 2, operations: add, difficulty: kids}");
  ASSERT_TRUE(succeeded(build(spec, {"--date=2027-01-01..2027-01-15"})));
  ASSERT_TRUE(succeeded(build(spec, {"--date=2027-01-16..2027-01-30", "--publish"})));
  std::set<std::string> ids;
  nlohmann::json yesterday;
  for (const auto& file : day_files()) {
    if (!file.first.ends_with(".jsonl")) continue;
    const nlohmann::json line = json_lines(file.second).at(0);
    if (!ids.empty()) {
      EXPECT_EQ(line.at("previous").at("id"), yesterday) << file.first;
    }
    yesterday = line.at("id");
    ids.insert(yesterday.get<std::string>());
  }
  EXPECT_EQ(ids.size(), 30U);
}

TEST_F(Daily, ItsRecordTypesetsTheSameDayUnderAnotherSeed) {
  const std::string spec = paper("dates: 2027-01-05\nfirst_date: 2027-01-04");
  ASSERT_TRUE(succeeded(build(spec)));
  const auto first = files_in(out());
  const std::string kept = folder.write("kept.jsonl", first.at("book-2027-01-05.puzzles.jsonl"));
  std::filesystem::remove_all(out());
  ASSERT_TRUE(succeeded(build(replace_all(spec, "post", "herald"), {"--from", kept})));
  EXPECT_TRUE(files_in(out()) == first);
}

TEST_F(Daily, BlocksAndPiecesFollowTheDesksPattern) {
  ASSERT_TRUE(succeeded(build(
      paper("dates: 2027-01-05\nfigures: true\nfile_names: '{name}_{weekday}{dd}{mm}{yy}'"))));
  EXPECT_THAT(file_names(), testing::UnorderedElementsAre(
                                "book_tue050127.pdf", "book_tue050127.puzzles.jsonl",
                                "book_tue050127-puzzle-1.pdf", "book_tue050127-solution-1.pdf"));
  EXPECT_THAT(pdf_text(out("book_tue050127-puzzle-1.pdf")),
              testing::Not(testing::ContainsRegex("[a-z]")));
  EXPECT_TRUE(refused(check(paper("file_names: '{weekday}'")), "the same name"));
  EXPECT_TRUE(refused(check(paper("file_names: '{date}{page}'")), "unknown field {page}"));
  EXPECT_TRUE(refused(check(paper("file_names: 'sub/{date}'")), "slash"));
}

TEST_F(Daily, ABatchComesWithAManifestAndAProof) {
  ASSERT_TRUE(succeeded(
      build(paper("dates: 2027-01-04..2027-01-05",
                  "{title: '=1+2, \"Go\"', kind: calcudoku, size: 4, difficulty: easy}"))));
  const auto monday = puzzle_of("2027-01-04").at("id").get<std::string>();
  const auto tuesday = puzzle_of("2027-01-05").at("id").get<std::string>();
  const Words rows = lines_of(read_file(out("book.manifest.csv")));
  ASSERT_EQ(rows.size(), 3U);
  EXPECT_THAT(rows[0], testing::StartsWith("date,file,series,"));
  EXPECT_THAT(rows[1], testing::StartsWith("2027-01-04,book-2027-01-04.pdf,\"'=1+2, "));
  EXPECT_THAT(rows[1], testing::HasSubstr(monday + ",,,"));
  EXPECT_THAT(rows[2], testing::HasSubstr(",calcudoku,4x4,easy,"));
  EXPECT_THAT(rows[2], testing::HasSubstr(tuesday + ",2027-01-04," + monday));
  const std::string proof = pdf_text(out("book.proof.pdf"));
  for (const std::string& words : Words{monday, tuesday, "4 January 2027", "5 January 2027"})
    EXPECT_THAT(proof, testing::HasSubstr(words));
}

}  // namespace
}  // namespace bookgen
