// A daily under default settings, as its days pass: what was written last is what ran.
#include <fmt/format.h>

#include "tests/support/desk.hpp"
#include "tests/support/today.hpp"

namespace bookgen {
namespace {

using testing::HasSubstr;

class RunningDaily : public Desk {
 public:
  static constexpr const char* two_series =
      "{id: main, title: Main, kind: calcudoku, size: 4}, {title: Extra, kind: sudoku, size: 4}";

  static std::string post(const std::string& keys = {},
                          const std::string& series = "{title: Main, kind: calcudoku, size: 4}") {
    return replace_all(daily("first_number: 100\nrules: false\n" + keys, series), "archive: arc\n",
                       "");
  }
  int number_on(const std::string& day, const std::string& name = "a") const {
    return puzzle_of(day, name).at("running_number");
  }
  Words ids_on(const std::string& day) const {
    return ids_in(out("a-2027-01-" + day + ".puzzles.jsonl"));
  }
  Outcome into(const std::string& place, const std::string& spec, const std::string& day) const {
    return run_bookgen(
        {folder.write("a.yaml", spec), "--out", folder / place, "--date", "2027-01-" + day});
  }
  // The days of January in the manifest, and then in the proof.
  std::pair<Words, int> batch() const {
    Words dates;
    for (const std::string& row : lines_of(read_file(out("a.manifest.csv"))))
      dates.push_back(row.substr(8, 2));
    dates.erase(dates.begin());
    return {dates, occurrences(pdf_text(out("a.proof.pdf")), "2027-01-")};
  }
};

TEST_F(RunningDaily, TheStarterGoesOnWhenItsDatesMoveToTheNextWeek) {
  const std::string spec = run_bookgen({"new", "daily"}).out + "first_number: 100\n";
  ASSERT_TRUE(passed_quietly(build(spec, {}, "a")));
  ASSERT_TRUE(passed_quietly(
      build(replace_all(spec, "2027-01-04..2027-01-10", "2027-01-11..2027-01-17"), {}, "a")));
  EXPECT_EQ(solution_on("11"), id_on("10"));
  EXPECT_EQ(number_on("11"), 107);
}

TEST_F(RunningDaily, AWeekThatWasNeverPublishedStillRan) {
  ASSERT_TRUE(passed_quietly(days(post(), "04..10", {"--publish"})));
  ASSERT_TRUE(passed_quietly(days(post(), "11..17")));
  ASSERT_TRUE(passed_quietly(days(post(), "18..19", {"--publish"})));
  EXPECT_EQ(solution_on("18"), id_on("17"));
  EXPECT_EQ(number_on("18"), 114);
}

TEST_F(RunningDaily, ARetitledSeriesInAnEmptyFolderShowsTheSolutionThatRan) {
  ASSERT_TRUE(succeeded(days(post(), "04")));
  const nlohmann::json ran = id_on("04");
  std::filesystem::remove_all(out());
  ASSERT_TRUE(passed_quietly(days(replace_all(post(), "Main", "Classic"), "05")));
  EXPECT_EQ(solution_on("05"), ran);
}

TEST_F(RunningDaily, AnotherKindWithItsOwnFirstNumberStartsFromIt) {
  ASSERT_TRUE(passed_quietly(days(post(), "04..06", {"--publish"})));
  const std::string kakuro = post({}, "{title: Kakuro, kind: kakuro, size: 6, first_number: 1}");
  ASSERT_TRUE(passed_quietly(days(kakuro, "07..08", {"--publish"}))) << "nothing to send again";
  EXPECT_EQ(number_on("06"), 102);
  EXPECT_EQ(number_on("07"), 1);
  EXPECT_EQ(number_on("08"), 2);
  EXPECT_EQ(solution_on("07"), id_on("06"));
  EXPECT_THAT(pdf_text(out("a-2027-01-07.pdf")), HasSubstr("102"));

  ASSERT_TRUE(passed_quietly(days(post({}, "{kind: sudoku, size: 4, first_number: 1}"), "09")));
  EXPECT_EQ(number_on("08"), 2);
  EXPECT_EQ(number_on("09"), 3) << "with the same first number, it goes on counting";
}

TEST_F(RunningDaily, ARecordOfAnotherKindDoesNotStartTheNumbersAfresh) {
  ASSERT_TRUE(succeeded(days(post({}, "{title: Main, kind: futoshiki, size: 4}"), "05")));
  const std::string record =
      folder.write("ran.jsonl", read_file(out("a-2027-01-05.puzzles.jsonl")));
  std::filesystem::remove_all(folder / "a.archive");
  std::filesystem::remove_all(out());
  ASSERT_TRUE(succeeded(days(post(), "04..06")));
  ASSERT_TRUE(succeeded(days(post(), "05", {"--from", record})));
  ASSERT_TRUE(succeeded(days(replace_all(post(), "number: 100", "number: 200"), "04..06")));
  EXPECT_EQ(number_on("05"), 201);
  EXPECT_EQ(number_on("06"), 202);
}

TEST_F(RunningDaily, APublishedPuzzleIsNotRedrawnAsAnotherKind) {
  ASSERT_TRUE(passed_quietly(days(post({}, two_series), "04", {"--publish"})));
  const Words before = ids_on("04");
  const auto redrawn = [&](const std::string& which) {
    return days(post("redraw: [" + which + "]", replace_all(two_series, "calcudoku", "futoshiki")),
                "04", {"--publish", "--replace"});
  };
  EXPECT_TRUE(refused(redrawn("2027-01-04"), "had another kind of puzzle"));
  EXPECT_TRUE(refused(redrawn(before[0]), "had another kind of puzzle"));
  ASSERT_TRUE(succeeded(redrawn(before[1])));
  EXPECT_EQ(ids_on("04")[0], before[0]);
  EXPECT_NE(ids_on("04")[1], before[1]);
}

TEST_F(RunningDaily, WithoutItsArchiveItIsNotGuessedAt) {
  set_today("2027-01-08");
  const Outcome outcome = days(post(), "09");
  EXPECT_TRUE(refused(outcome, "bring that archive"));
  EXPECT_THAT(outcome.err, HasSubstr("set first_date: 2027-01-09"));
  EXPECT_FALSE(std::filesystem::exists(folder / "a.archive"));

  ASSERT_TRUE(passed_quietly(days(post("archive: false"), "09")));
  const nlohmann::json by_the_seed = solution_on("09");
  EXPECT_EQ(number_on("09"), 105);
  std::filesystem::remove_all(out());
  ASSERT_TRUE(passed_quietly(days(post(), "04..09"))) << "from its first day";
  EXPECT_EQ(id_on("08"), by_the_seed);
}

TEST_F(RunningDaily, OneCommandRepairsALateHoliday) {
  for (const Words& options : {Words{"--publish"}, Words{}}) {
    std::filesystem::remove_all(folder / "a.archive");
    std::filesystem::remove_all(out());
    ASSERT_TRUE(succeeded(days(post(), "04..08", options)));
    EXPECT_TRUE(warned(days(post("skip_dates: [2027-01-06]"), "06"),
                       "send them again:\n        a-2027-01-07.pdf, a-2027-01-08.pdf\n"));
    EXPECT_FALSE(has_output("a-2027-01-06.pdf"));
    EXPECT_EQ(solution_on("07"), id_on("05"));
    EXPECT_EQ(number_on("08"), 103);
    EXPECT_EQ(batch(), std::pair(Words{"04", "05", "07", "08"}, 4));
    EXPECT_THAT(days(post(), "04..08").err, HasSubstr("a-2027-01-07.pdf")) << "it ran after all";
    EXPECT_EQ(solution_on("07"), id_on("06"));
  }
}

TEST_F(RunningDaily, OneCommandRepairsAReplacedDay) {
  ASSERT_TRUE(succeeded(days(post(), "04..08", {"--publish"})));
  ASSERT_TRUE(succeeded(days(post(), "05", {"--replace"})));
  EXPECT_TRUE(
      warned(days(post(), "05..06", {"--publish", "--replace"}),
             "send them again:\n        a-2027-01-05.pdf, a-2027-01-06.pdf, a-2027-01-07.pdf\n"));
  EXPECT_EQ(solution_on("07"), id_on("06"));
  EXPECT_EQ(batch(), std::pair(Words{"04", "05", "06", "07", "08"}, 5));
  EXPECT_THAT(read_file(out("a.manifest.csv")), HasSubstr(id_on("05").get<std::string>()));
  EXPECT_THAT(pdf_text(out("a.proof.pdf")), HasSubstr(id_on("05").get<std::string>()));
  EXPECT_TRUE(passed_quietly(days(post(), "04..08")));
}

TEST_F(RunningDaily, ThePastNeverChanges) {
  ASSERT_TRUE(succeeded(days(post(), "04..16")));
  const auto before = files_in(out());
  const nlohmann::json to_come = id_on("13");
  set_today("2027-01-12");
  ASSERT_TRUE(succeeded(days(post(), "05", {"--withdraw"})));
  ASSERT_TRUE(
      succeeded(days(replace_all(post(), "size: 4", "size: 4, difficulty: hard"), "04..16")));
  for (int day = 6; day <= 12; ++day) {
    const std::string file = fmt::format("a-2027-01-{:02}.puzzles.jsonl", day);
    EXPECT_EQ(read_file(out(file)), before.at(file));
  }
  EXPECT_FALSE(has_output("a-2027-01-05.pdf"));
  EXPECT_NE(id_on("13"), to_come);
  EXPECT_EQ(solution_on("13"), id_on("12"));
  EXPECT_EQ(number_on("13"), 109);
}

TEST_F(RunningDaily, ADayThatWasFirstBuiltTodayIsOpenUntilTomorrow) {
  set_today("2027-01-04");
  ASSERT_TRUE(succeeded(days(post(), "04")));
  const nlohmann::json first = id_on("04");
  ASSERT_TRUE(succeeded(days(post("redraw: [2027-01-04]"), "04")));
  const nlohmann::json second = id_on("04");
  EXPECT_NE(second, first);
  set_today("2027-01-05");
  ASSERT_TRUE(succeeded(days(post(), "04")));
  EXPECT_EQ(id_on("04"), second);
  EXPECT_TRUE(refused(days(post("redraw: [2027-01-04, 2027-01-04]"), "04"), "has run"));
}

TEST_F(RunningDaily, OneSeriesIsRedrawnByIdOrByDateAndSection) {
  ASSERT_TRUE(succeeded(days(post("", two_series), "04..06")));
  const Words before = ids_on("05");
  for (const std::string& entry : Words{before[0], "{date: 2027-01-05, section: main}"}) {
    ASSERT_TRUE(succeeded(days(post("redraw: [" + entry + "]", two_series), "05")));
    EXPECT_THAT(ids_on("05"), testing::ElementsAre(testing::Ne(before[0]), before[1]));
    EXPECT_EQ(solution_on("06"), id_on("05"));
    ASSERT_TRUE(succeeded(days(post("", two_series), "05")));
    EXPECT_EQ(ids_on("05"), before) << "deleting the entry undoes it";
  }
  EXPECT_TRUE(refused(days(post("redraw: [AAAAAAAA]", two_series), "05"), "no puzzle has the id"));
  EXPECT_TRUE(refused(days(post("redraw: [{date: 2027-01-05, section: man}]", two_series), "05"),
                      "did you mean main"));

  ASSERT_TRUE(succeeded(days(post("", two_series), "05", {"--publish"})));
  const std::string late = post("redraw: [" + before[1] + "]", two_series);
  EXPECT_TRUE(refused(days(late, "05"), "--publish --replace"));
  ASSERT_TRUE(succeeded(days(late, "05", {"--publish", "--replace"})));
  EXPECT_THAT(ids_on("05"), testing::ElementsAre(before[0], testing::Ne(before[1])));
}

TEST_F(RunningDaily, WithARedrawTheWeeksUsualCommandReplacesJustThatHoweverOftenItIsGiven) {
  ASSERT_TRUE(succeeded(days(post(), "04..06", {"--publish"})));
  const Words before{id_on("04"), id_on("05"), id_on("06")};
  ASSERT_TRUE(succeeded(days(post("redraw: [2027-01-05]"), "04..06", {"--publish", "--replace"})));
  const Words after{id_on("04"), id_on("05"), id_on("06")};
  EXPECT_THAT(after, testing::ElementsAre(before[0], testing::Ne(before[1]), before[2]));
  EXPECT_TRUE(warned(days(post("redraw: [2027-01-05]"), "04..06", {"--publish", "--replace"}),
                     "carried out already"));
  EXPECT_EQ((Words{id_on("04"), id_on("05"), id_on("06")}), after);
}

TEST_F(RunningDaily, APublishedTrialOfABatchsLastDayReachesItsManifest) {
  ASSERT_TRUE(succeeded(days(post(), "04..06")));
  ASSERT_TRUE(succeeded(days(post(), "06", {"--replace"})));
  const std::string tried = id_on("06");
  EXPECT_THAT(days(post(), "06", {"--replace", "--publish"}).err, HasSubstr("send again"));
  EXPECT_THAT(read_file(out("a.manifest.csv")), HasSubstr(tried));
  EXPECT_THAT(pdf_text(out("a.proof.pdf")), HasSubstr(tried));
}

TEST_F(RunningDaily, AnArchiveFromABackupCatchesUpWithTheOutputFolder) {
  ASSERT_TRUE(succeeded(days(post(), "04..05", {"--publish"})));
  const auto backup = files_in(folder / "a.archive");
  ASSERT_TRUE(succeeded(days(post("redraw: [2027-01-08]"), "06..08", {"--publish"})));
  std::filesystem::remove_all(folder / "a.archive");
  for (const auto& [name, bytes] : backup) folder.write("a.archive/" + name, bytes);
  set_today("2027-01-08");
  ASSERT_TRUE(passed_quietly(days(post(), "09", {"--publish"})));
  EXPECT_EQ(solution_on("09"), id_on("08"));
  EXPECT_EQ(number_on("09"), 105);
}

TEST_F(RunningDaily, ARedrawOfTheDesksOwnPuzzleSaysWhatToDoInstead) {
  folder.write("ours.jsonl", run_bookgen({"generate", "--kind", "sudoku", "--size", "4", "--count",
                                          "40", "--seed", "1"})
                                 .out);
  const std::string own = post("redraw: [2027-01-04]", "{title: Ours, from: ours.jsonl}");
  EXPECT_TRUE(warned(days(own, "04"), "take it out of that file"));
  const Words lines = lines_of(read_file(folder / "ours.jsonl"));
  folder.write("ours.jsonl", read_file(folder / "ours.jsonl").substr(lines[0].size() + 1));
  ASSERT_TRUE(succeeded(days(own, "04")));
  EXPECT_EQ(id_on("04"), json_lines(lines[1])[0].at("id"));
}

TEST_F(RunningDaily, TitlesAndOrderAskForNothing) {
  ASSERT_TRUE(succeeded(days(post("", two_series), "04..05")));
  const Words before = ids_on("05");
  ASSERT_TRUE(passed_quietly(days(
      post("", "{title: More, kind: sudoku, size: 4}, {title: First, kind: calcudoku, size: 4}"),
      "04..05")));
  EXPECT_THAT(ids_on("05"), testing::ElementsAre(before[1], before[0]));
  EXPECT_EQ(puzzle_of("05").at("section"), "More");
  EXPECT_EQ(solution_on("05"), id_on("04"));
}

TEST_F(RunningDaily, ATrialCountsOnlyOnceItIsPublished) {
  ASSERT_TRUE(succeeded(days(post(), "04")));
  const nlohmann::json own = id_on("04");
  EXPECT_THAT(days(post(), "04", {"--seed", "other"}).err, HasSubstr("a trial"));
  const nlohmann::json tried = id_on("04");
  ASSERT_TRUE(succeeded(days(post(), "05")));
  EXPECT_EQ(solution_on("05"), own);
  EXPECT_THAT(run_bookgen({"history", folder / "a.yaml"}).out,
              testing::ContainsRegex("2027-01-04 +trial"));
  ASSERT_TRUE(succeeded(days(post(), "04", {"--seed", "other", "--publish"})));
  EXPECT_EQ(solution_on("05"), tried);
}

TEST_F(RunningDaily, ADayWithOtherPuzzlesInTwoFoldersIsAskedAbout) {
  ASSERT_TRUE(succeeded(into("sent", post(), "04")));
  const std::string redrawn = post("redraw: [2027-01-04]");
  ASSERT_TRUE(succeeded(into("spare", redrawn, "04")));
  for (const char* place : {"out", "sent", "spare"})
    EXPECT_TRUE(refused(into(place, redrawn, "05"), "which ran?"));
  const std::string ran = folder / "sent/a-2027-01-04.puzzles.jsonl";
  ASSERT_TRUE(succeeded(build(redrawn, {"--publish", "--from", ran}, "a")));
  ASSERT_TRUE(succeeded(days(redrawn, "05")));
  EXPECT_EQ(solution_on("05"), ids_in(ran)[0]);
}

TEST_F(RunningDaily, AMissedDayNeverRanAndADayToComeIsMade) {
  ASSERT_TRUE(succeeded(days(post(), "04")));
  set_today("2027-01-06");
  EXPECT_TRUE(warned(days(post(), "07"), "nothing was built for 2027-01-05 to 2027-01-06"));
  EXPECT_EQ(solution_on("07"), id_on("04"));
  EXPECT_EQ(number_on("07"), 101);
  ASSERT_TRUE(passed_quietly(days(post(), "10")));
  EXPECT_FALSE(has_output("a-2027-01-09.pdf"));
  ASSERT_TRUE(passed_quietly(days(post(), "08..09")));
  EXPECT_EQ(solution_on("10"), id_on("09"));
  EXPECT_EQ(number_on("10"), 104);
}

TEST_F(RunningDaily, ARemovedEditionsFilesGo) {
  ASSERT_TRUE(
      succeeded(days(post("formats: [pdf, html]\neditions: {north: {title: North}}"), "04..05")));
  ASSERT_TRUE(passed_quietly(days(post("formats: [pdf, html]"), "06")));
  EXPECT_THAT(files_in(out()), testing::Each(testing::Key(testing::Not(HasSubstr("north")))));
  EXPECT_THAT(read_file(out("a.manifest.csv")), testing::Not(HasSubstr("north")));
}

TEST_F(RunningDaily, TheIndexKeepsTheEarlierDays) {
  ASSERT_TRUE(succeeded(days(post("formats: html"), "04..05")));
  ASSERT_TRUE(succeeded(days(post("formats: html\nskip_dates: [2027-01-06]"), "06..08")));
  const std::string index = read_file(out("a.index.html"));
  for (const std::string day : {"04", "05", "06", "07", "08"})
    EXPECT_EQ(occurrences(index, "a-2027-01-" + day + ".html") > 0, day != "06") << day;
}

TEST_F(RunningDaily, WithoutAnswersNoFileHasThem) {
  ASSERT_TRUE(succeeded(days(post("figures: true"), "04..05", {"--format", "svg,html"})));
  ASSERT_TRUE(has_output("a-2027-01-04-solution-1.svg"));
  ASSERT_TRUE(succeeded(days(post("figures: true\nanswers: none"), "04..05")));
  EXPECT_THAT(files_in(out()), testing::Each(testing::Key(testing::Not(HasSubstr("solution")))));
  EXPECT_FALSE(has_output("a-2027-01-04.html"));
  EXPECT_TRUE(has_output("a-2027-01-04-puzzle-1.svg"));
  EXPECT_THAT(read_file(out("a.manifest.csv")), testing::Not(HasSubstr("-solution")));
}

TEST_F(RunningDaily, ARenamedSpecFindsItsArchive) {
  ASSERT_TRUE(succeeded(days(post("redraw: [2027-01-04]"), "04")));
  std::filesystem::remove(folder / "a.yaml");
  set_today("2027-01-05");
  ASSERT_TRUE(passed_quietly(days(post(), "05", {}, "b")));
  EXPECT_EQ(solution_on("05", "b"), id_on("04"));
}

TEST_F(RunningDaily, ANewSpecUnderAnOldNameTakesNoLockedDay) {
  ASSERT_TRUE(succeeded(days(post(), "04", {"--publish"})));
  const std::string other = replace_all(
      replace_all(post("", "{kind: sudoku}"), "title: a", "title: b"), "seed: a", "seed: b");
  EXPECT_TRUE(refused(days(other, "04", {"--publish", "--replace"}), "another daily's"));
}

TEST_F(RunningDaily, ASeriesThatEndsKeepsItsNumbersOnLockedDays) {
  ASSERT_TRUE(succeeded(days(post("", two_series), "04..06", {"--publish"})));
  const auto published = files_in(out());
  const std::string ended = post("", "{id: main, title: Main, kind: calcudoku, size: 4}");
  EXPECT_TRUE(passed_quietly(days(ended, "05")));
  const Outcome after = days(ended + "skip_dates: [2027-01-07]", "08");
  EXPECT_TRUE(warned(after, R"(no series follows "Extra" of 2027-01-06)"));
  EXPECT_THAT(after.err, testing::Not(HasSubstr("send")));
  ASSERT_TRUE(passed_quietly(days(ended, "04..06")));
  for (const std::string day : {"04", "05", "06"}) {
    const std::string record = fmt::format("a-2027-01-{}.puzzles.jsonl", day);
    EXPECT_EQ(read_file(out(record)), published.at(record));
  }
}

TEST_F(RunningDaily, AWithdrawnDayStaysOutUntilItIsAskedForAlone) {
  const std::string week = post("dates: 2027-01-04..2027-01-06");
  ASSERT_TRUE(succeeded(build(week, {"--publish"}, "a")));
  ASSERT_TRUE(succeeded(days(week, "05", {"--withdraw"})));
  ASSERT_TRUE(passed_quietly(build(week, {}, "a")));
  EXPECT_FALSE(has_output("a-2027-01-05.pdf"));
  EXPECT_EQ(solution_on("06"), id_on("04"));
  ASSERT_TRUE(succeeded(days(week, "05")));
  EXPECT_EQ(solution_on("06"), id_on("05"));
}

TEST_F(RunningDaily, ACorrectedTitleIsNoReasonToReplaceTheWeek) {
  const std::string week = post("dates: 2027-01-04..2027-01-05");
  const Words replace{"--publish", "--replace"};
  ASSERT_TRUE(succeeded(build(week, {"--publish"}, "a")));
  const nlohmann::json published = id_on("05");
  EXPECT_TRUE(warned(build(replace_all(week, "Main", "Daily"), replace, "a"), "keeps the puzzles"));
  EXPECT_EQ(id_on("05"), published);
  ASSERT_TRUE(succeeded(days(week, "05", replace)));
  EXPECT_NE(id_on("05"), published);
}

TEST_F(RunningDaily, OneThatIsChangedPastKnowingDoesNotStartAfreshInSilence) {
  const auto week = [](const std::string& title, const std::string& seed, const std::string& days) {
    return fmt::format(
        "template: daily\ntitle: {}\nseed: {}\ndates: {}\nfirst_number: 100\n"
        "sections: [{{kind: sudoku, size: 4}}]\n",
        title, seed, days);
  };
  const std::string next = "2027-01-06..2027-01-07";
  ASSERT_TRUE(succeeded(build(week("Post", "one", "2027-01-04..2027-01-05"), {"--publish"}, "a")));
  EXPECT_TRUE(warned(build(week("Post", "one", next), {}, "copy"), "move the dates in a.yaml"));
  EXPECT_TRUE(passed_quietly(build(week("Post", "two", next), {}, "other")));
  EXPECT_TRUE(refused(build(week("Mail", "three", next), {}, "a"), "build once with seed: one"));
  std::filesystem::remove(folder / "a.yaml");
  EXPECT_TRUE(refused(build(week("Post", "three", next), {}, "b"), "set first_date: 2027-01-06"));
  EXPECT_TRUE(
      passed_quietly(build(week("Post", "four", next) + "first_date: 2027-01-06", {}, "c")));
  ASSERT_TRUE(succeeded(build(week("Post", "one", next), {}, "b")));
  EXPECT_EQ(number_on("06", "b"), 102);
}

TEST_F(RunningDaily, APublishedDayWithANewLookIsToBeSentAgain) {
  ASSERT_TRUE(succeeded(days(post(), "04", {"--publish"})));
  EXPECT_THAT(days(post(), "04..05").err, testing::Not(HasSubstr("send again")));
  EXPECT_THAT(days(post() + "\ncredit: The Post\n", "04..05").err,
              HasSubstr("send again any that was sent: a-2027-01-04.pdf\n"));
}

}  // namespace
}  // namespace bookgen
