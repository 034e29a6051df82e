// Files of another puzzle are written again or removed; and --withdraw.
#include "tests/support/desk.hpp"
#include "tests/support/today.hpp"

namespace bookgen {
namespace {

using testing::HasSubstr;

class StaleFiles : public Desk {
 public:
  static std::string issue(const std::string& flow = "template: book") {
    return flow +
           "\nseed: a\nissue: 1\narchive: arc\nanswers: separate\n"
           "sections: [{kind: sudoku, size: 4, count: 2}]\n";
  }
};

TEST_F(StaleFiles, AReplacedDayLosesItsFilesInEveryFormat) {
  const std::string spec = daily("figures: true\ndpi: 36");
  ASSERT_TRUE(succeeded(days(spec, "04", {"--publish", "--format", "pdf,eps,svg,png,html"})));
  folder.write("out/a-2027-01-04-notes.pdf", "mine");
  const Outcome outcome = days(daily(), "04", {"--publish", "--replace"});
  EXPECT_THAT(outcome.err, testing::ContainsRegex("removed .*a-2027-01-04.eps"));
  EXPECT_THAT(files_in(out()), testing::ElementsAre(testing::Key("a-2027-01-04-notes.pdf"),
                                                    testing::Key("a-2027-01-04.pdf"),
                                                    testing::Key("a-2027-01-04.puzzles.jsonl"),
                                                    testing::Key("a.index.html")));
}

TEST_F(StaleFiles, AFileThatSomeoneEditedIsNamedAndKept) {
  ASSERT_TRUE(succeeded(days(daily(), "04", {"--publish"})));
  folder.write("out/a-2027-01-04.eps", "saved again by a designer");
  EXPECT_TRUE(warned(days(daily(), "04", {"--publish", "--replace"}), "a-2027-01-04.eps"));
  EXPECT_TRUE(has_output("a-2027-01-04.eps"));
}

TEST_F(StaleFiles, OtherFormatsOfTheSamePuzzlesStay) {
  ASSERT_TRUE(succeeded(days(daily(), "05", {"--format", "eps"})));
  EXPECT_TRUE(passed_quietly(days(daily("theme: modern"), "05")));
  EXPECT_TRUE(has_output("a-2027-01-05.eps"));
}

TEST_F(StaleFiles, FilesUnderAFormerNameGoOnceTheyAreWrong) {
  ASSERT_TRUE(succeeded(days(daily(), "04", {"--publish"})));
  ASSERT_TRUE(succeeded(days(daily("file_names: 'p{date}'"), "04")));
  EXPECT_TRUE(has_output("a-2027-01-04.pdf"));
  ASSERT_TRUE(succeeded(days(daily("file_names: 'p{date}'"), "04", {"--publish", "--replace"})));
  EXPECT_FALSE(has_output("a-2027-01-04.pdf"));
  ASSERT_TRUE(succeeded(build(issue(), {"--publish"}, "old")));
  std::filesystem::remove(folder / "old.yaml");
  ASSERT_TRUE(succeeded(build(issue(), {"--publish", "--replace"}, "new")));
  EXPECT_FALSE(has_output("old-key.pdf"));
}

TEST_F(StaleFiles, ANameThatComesBackEachYearHoldsTheDayThatWasAskedFor) {
  const std::string spec = daily("file_names: '{mm}{dd}'");
  ASSERT_TRUE(succeeded(days(spec, "04..05")));
  set_today("2028-01-03");
  ASSERT_TRUE(succeeded(build(spec, {"--date", "2028-01-04..2028-01-05"}, "a")));
  const auto before = files_in(out());
  ASSERT_TRUE(succeeded(days(spec, "04", {"--withdraw"})));
  EXPECT_TRUE(files_in(out()) == before);
}

TEST_F(StaleFiles, AnotherDailyInTheFolderIsLeftInPeace) {
  const std::string other = replace_all(replace_all(daily(), "seed: a", "seed: b"), "arc", "arb");
  ASSERT_TRUE(
      succeeded(days(replace_all(other, "arbhive", "archive"), "04..05", {"--publish"}, "b")));
  EXPECT_TRUE(passed_quietly(days(daily(), "04..05", {"--publish"})));
}

TEST_F(StaleFiles, EveryFileOfAReplacedIssueGoes) {
  for (const char* flow : {"template: book", "template: worksheet"}) {
    std::filesystem::remove_all(folder / "arc");
    std::filesystem::remove_all(out());
    ASSERT_TRUE(succeeded(build(issue(flow), {"--publish", "--format", "pdf,eps,html"})));
    ASSERT_TRUE(passed_quietly(build(issue(flow), {"--publish", "--replace", "--format", "svg"})));
    EXPECT_THAT(files_in(out()),
                testing::Each(testing::Key(testing::MatchesRegex(".*\\.(svg|jsonl)"))));
  }
}

TEST_F(StaleFiles, ATrialsFilesGiveWayAtTheNextBuild) {
  ASSERT_TRUE(succeeded(days(daily(), "04", {"--publish"})));
  const std::string ran = read_file(out("a-2027-01-04.pdf"));
  EXPECT_TRUE(warned(days(daily(), "04", {"--replace"}), "locked with other puzzles"));
  const std::string trial =
      folder.write("trial.jsonl", read_file(out("a-2027-01-04.puzzles.jsonl")));
  EXPECT_TRUE(warned(days(daily(), "05", {"--publish"}), "a-2027-01-04.pdf"));
  EXPECT_TRUE(read_file(out("a-2027-01-04.pdf")) == ran);
  EXPECT_EQ(solution_on("05"), id_on("04"));
  EXPECT_TRUE(warned(build(daily(), {"--from", trial}, "a"), "locked with other puzzles"));
}

TEST_F(StaleFiles, DaysStillToComeAreHeldToAChangeMadeInAnotherFolder) {
  const std::string spec = daily();
  ASSERT_TRUE(succeeded(build(spec, {"--publish", "--date", "2027-01-04..2027-01-09"}, "a")));
  ASSERT_TRUE(succeeded(run_bookgen({folder / "a.yaml", "--publish", "--replace", "--date",
                                     "2027-01-05", "--out", folder / "other"})));
  EXPECT_TRUE(warned(build(spec, {"--publish", "--date", "2027-01-10"}, "a"), "a-2027-01-06.pdf"));
  for (const std::string file : {"a-2027-01-05.pdf", "a-2027-01-06.pdf"})
    EXPECT_TRUE(read_file(out(file)) == read_file(folder / "other" / file)) << file;
}

TEST_F(StaleFiles, NorForAPublishedIssue) {
  for (const char* flow : {"template: book", "template: worksheet"}) {
    std::filesystem::remove_all(folder / "arc");
    ASSERT_TRUE(succeeded(build(issue(flow), {"--publish"})));
    const std::string record = out("book.puzzles.jsonl");
    EXPECT_TRUE(passed_quietly(build(issue(flow), {"--from", record})));
    EXPECT_TRUE(warned(build(issue(flow), {"--replace"}), "is published with other puzzles"));
    EXPECT_TRUE(warned(build(issue(flow), {"--from", record}), "is published with other puzzles"));
  }
}

TEST_F(StaleFiles, ARecordsSolutionGivesWayToThatOfThePuzzleThatRan) {
  ASSERT_TRUE(succeeded(days(daily(), "04..05", {"--publish"})));
  const std::string tuesday =
      folder.write("kept.jsonl", read_file(out("a-2027-01-05.puzzles.jsonl")));
  ASSERT_TRUE(succeeded(days(daily(), "04", {"--publish", "--replace"})));
  EXPECT_TRUE(succeeded(build(daily(), {"--from", tuesday}, "a")));
  EXPECT_EQ(solution_on("05"), id_on("04"));
}

using Withdrawing = StaleFiles;

TEST_F(Withdrawing, ASkippedDayLeavesTheArchiveAndTheNextShowsTheDayBefore) {
  ASSERT_TRUE(succeeded(days(daily(), "04..08", {"--publish"})));
  const std::string wednesday = archive().at("2027-01-06.puzzles.jsonl");
  const std::string spec = daily("skip_dates: [2027-01-06]");
  const Outcome outcome = days(spec, "06", {"--withdraw"});
  EXPECT_TRUE(warned(outcome, "send them again:\n        a-2027-01-07.pdf\n"));
  EXPECT_EQ(solution_on("07"), id_on("05"));
  EXPECT_FALSE(has_output("a-2027-01-06.pdf"));
  EXPECT_FALSE(archive().contains("2027-01-06.puzzles.jsonl"));
  EXPECT_EQ(archive().at("withdrawn/1.2027-01-06.puzzles.jsonl"), wednesday);
  EXPECT_TRUE(passed_quietly(days(spec, "04..08")));
  EXPECT_EQ(solution_on("07"), id_on("05"));
}

TEST_F(Withdrawing, EachSeriesNextDayIsListed) {
  const std::string spec =
      daily("", "{kind: sudoku, size: 4}, {kind: calcudoku, size: 3, days: [mon, fri]}");
  ASSERT_TRUE(succeeded(days(spec, "04..09", {"--publish"})));
  EXPECT_TRUE(warned(days(spec, "04", {"--withdraw"}), "a-2027-01-05.pdf, a-2027-01-08.pdf\n"));
}

TEST_F(Withdrawing, IsNeededBeforeAPublishedWeekdayIsDropped) {
  ASSERT_TRUE(succeeded(days(daily(), "04..05", {"--publish"})));
  const std::string fewer = daily("", "{kind: sudoku, size: 4, days: [mon, wed]}");
  ASSERT_TRUE(succeeded(days(fewer, "06")));
  EXPECT_EQ(solution_on("06"), id_on("05"));
  ASSERT_TRUE(succeeded(days(fewer, "05", {"--withdraw"})));
  EXPECT_EQ(solution_on("06"), id_on("04"));
}

TEST_F(Withdrawing, AnIssueTakesItsFilesWithItAndFreesItsSettings) {
  ASSERT_TRUE(succeeded(build(issue(), {"--publish"})));
  const std::string entry = archive().at("issue-1.puzzles.jsonl");
  EXPECT_TRUE(passed_quietly(build(issue(), {"--withdraw", "--issue", "1"})));
  EXPECT_EQ(archive().at("withdrawn/1.issue-1.puzzles.jsonl"), entry);
  EXPECT_THAT(files_in(out()), testing::IsEmpty());
  EXPECT_TRUE(succeeded(build(replace_all(issue(), "count: 2", "count: 3"), {"--publish"})));
}

TEST_F(Withdrawing, LeavesAnotherIssuesFilesAlone) {
  ASSERT_TRUE(succeeded(build(issue(), {"--publish"})));
  ASSERT_TRUE(succeeded(build(issue(), {"--publish", "--issue", "2"})));
  const auto second = files_in(out());
  ASSERT_TRUE(succeeded(build(issue(), {"--withdraw", "--issue", "1"})));
  EXPECT_TRUE(files_in(out()) == second);
}

TEST_F(Withdrawing, NeedsItsDayOrIssueAndNothingElse) {
  ASSERT_TRUE(succeeded(days(daily(), "04", {"--publish"})));
  const auto before = archive();
  EXPECT_EQ(build(daily("dates: 2027-01-04"), {"--withdraw"}, "a").status, 2);
  EXPECT_EQ(build(issue(), {"--withdraw"}).status, 2);
  EXPECT_EQ(days(daily(), "04", {"--withdraw", "--publish"}).status, 2);
  EXPECT_TRUE(refused(days(daily(), "05", {"--withdraw"}), "nothing to withdraw"));
  EXPECT_TRUE(refused(build(issue(), {"--withdraw", "--issue", "1"}), "nothing to withdraw"));
  EXPECT_TRUE(
      refused(days(replace_all(daily(), "archive: arc", "archive: false"), "04", {"--withdraw"}),
              "needs an archive"));
  EXPECT_EQ(archive(), before);
}

}  // namespace
}  // namespace bookgen
