// A daily's furniture, the desk's own puzzles, and syndication.
#include "tests/support/desk.hpp"

#include <fmt/format.h>

#include "tests/support/inputs.hpp"
#include "tests/support/printed.hpp"

namespace bookgen {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class PuzzleDesk : public Desk {
 public:
  std::string text_on(const std::string& day, const std::string& name = "a") const {
    return replace_all(pdf_text(out(name + "-2027-01-" + day + ".pdf")), "\n", " ");
  }
  Words own_puzzles(const std::string& file, int count, int seed = 1) const {
    return ids_in(folder.write(
        file,
        generated_text(fmt::format("--kind sudoku --size 6 --count {} --seed {}", count, seed))));
  }
};

TEST_F(PuzzleDesk, EachSeriesCountsThePuzzlesThatRan) {
  const std::string spec = daily("first_number: 4812\nskip_dates: [2027-01-06, sun]",
                                 "{title: Quick, kind: calcudoku, size: 4}, {title: Friday, kind: "
                                 "sudoku, size: 4, days: fri, first_number: 70}");
  for (const Words& options : {Words{}, Words{"--publish"}}) {
    std::filesystem::remove_all(out());
    ASSERT_TRUE(passed_quietly(days(spec, options.empty() ? "15" : "04..15", options)));
    EXPECT_THAT(text_on("15"),
                AllOf(HasSubstr("No. 4821"), HasSubstr("No. 4820"), HasSubstr("No. 71"),
                      HasSubstr("No. 70"), HasSubstr("Previous solutions")));
    EXPECT_EQ(puzzle_of("15").at("running_number"), 4821);
  }
  EXPECT_TRUE(
      refused(check("template: daily\nseed: 1\nfirst_number: 1\nsections: [{kind: sudoku}]"),
              "add first_date"));
}

TEST_F(PuzzleDesk, EachEditionsChangedDaysAreListed) {
  const std::string keys =
      "first_number: 10\neditions: {north: {first_number: 500, skip_dates: [2027-01-06]}}";
  ASSERT_TRUE(passed_quietly(days(daily(keys), "04..08", {"--publish"})));
  const Outcome replaced = days(daily(keys), "05", {"--publish", "--replace"});
  EXPECT_TRUE(warned(
      replaced,
      "a-2027-01-05.pdf, a-2027-01-06.pdf, a-north-2027-01-05.pdf, a-north-2027-01-07.pdf\n"));
  const Outcome withdrawn = days(daily(keys + "\nskip_dates: [2027-01-06]"), "06", {"--withdraw"});
  EXPECT_TRUE(warned(withdrawn, "a-2027-01-07.pdf, a-2027-01-08.pdf\n"));
  EXPECT_THAT(text_on("08"), HasSubstr("No. 13"));
}

TEST_F(PuzzleDesk, APaperThatJoinsLaterStartsWithoutASolution) {
  ASSERT_TRUE(
      passed_quietly(days(daily("editions: {late: {first_date: 2027-01-06, first_number: 1}}"),
                          "04..07", {"--publish"})));
  EXPECT_FALSE(has_output("a-late-2027-01-05.pdf"));
  EXPECT_FALSE(puzzle_of("06", "a-late").contains("previous"));
  EXPECT_EQ(puzzle_of("07", "a-late").at("running_number"), 2);
  EXPECT_EQ(solution_on("07", "a-late"), id_on("06"));
}

TEST_F(PuzzleDesk, ANarrowEditionHasTheSamePuzzles) {
  ASSERT_TRUE(
      succeeded(days(daily("page: {width: 200mm}\neditions: {narrow: {page: {width: 62mm}}}",
                           "{kind: calcudoku, size: 8, difficulty: hard}"),
                     "04..09")));
  for (const char* day : {"04", "05", "06", "07", "08", "09"})
    EXPECT_EQ(id_on(day, "a-narrow"), id_on(day));
}

TEST_F(PuzzleDesk, SolutionsCanBeABlockOfTheirOwnOrUpsideDown) {
  const std::string series = "{title: Five, kind: calcudoku, size: 5}";
  const std::string keys = fmt::format("theme: {{{}}}\nanswers: ", readable_fonts);
  ASSERT_TRUE(passed_quietly(days(daily(keys + "same_day", series), "05")));
  const std::string solution = figures_of_solution(puzzle_of("05"));
  EXPECT_THAT(printed_figures(out("a-2027-01-05-solutions.pdf")), HasSubstr(solution));
  EXPECT_THAT(text_on("05"), Not(HasSubstr("Solution")));
  ASSERT_TRUE(passed_quietly(days(daily(keys + "upside_down", series), "05")));
  EXPECT_THAT(printed_figures(out("a-2027-01-05.pdf")), HasSubstr(solution));
  EXPECT_FALSE(puzzle_of("05").contains("previous"));
}

TEST_F(PuzzleDesk, APaperCanSetItsOwnHeadAndHaveASponsor) {
  ASSERT_TRUE(passed_quietly(days(daily("masthead: false\nsponsor: With Example Tea\ncredit: The "
                                        "Desk\nformats: [pdf, html]\nfirst_number: 7",
                                        "{title: Morning, kind: sudoku, size: 4}"),
                                  "04")));
  EXPECT_THAT(text_on("04"), AllOf(HasSubstr("With Example Tea"), HasSubstr("The Desk"),
                                   Not(HasSubstr("January"))));
  EXPECT_THAT(read_file(out("a-2027-01-04.html")),
              AllOf(HasSubstr(R"("name":"Morning No. 7")"),
                    HasSubstr("<footer>With Example Tea · The Desk</footer>")));
}

TEST_F(PuzzleDesk, AFileGivesASeriesItsPuzzlesInOrderAndWarnsBeforeItRunsDry) {
  const Words own = own_puzzles("own.jsonl", 30);
  const std::string spec =
      daily("skip_dates: [2027-01-05]", "{title: Ours, from: own.jsonl, days: weekdays}");
  ASSERT_TRUE(passed_quietly(days(spec, "11")));
  EXPECT_EQ(id_on("11"), own[4]);
  EXPECT_EQ(solution_on("11"), own[3]);
  ASSERT_TRUE(passed_quietly(days(spec, "04..11", {"--publish"})));
  EXPECT_EQ(id_on("11"), own[4]);
  EXPECT_TRUE(warned(days(spec, "29"), "runs dry on 2027-02-16"));
  EXPECT_TRUE(refused(build(spec, {"--date", "2027-02-16"}, "a"), "no puzzle left for 2027-02-16"));

  const Words next = own_puzzles("own.jsonl", 30, 2);
  ASSERT_TRUE(succeeded(days(spec, "11..12", {"--publish"})));
  EXPECT_EQ(id_on("11"), own[4]);
  EXPECT_EQ(id_on("12"), next[0]);
  EXPECT_EQ(solution_on("12"), own[4]);
}

TEST_F(PuzzleDesk, ASpecialTakesOneDayAndItsSolutionFollows) {
  ASSERT_TRUE(succeeded(days(daily(), "04..06")));
  const nlohmann::json usual = id_on("06");
  std::filesystem::remove_all(out());
  const Words own = own_puzzles("one.jsonl", 1);
  const std::string series =
      "{kind: sudoku, size: 4, specials: {2027-01-05: {from: one.jsonl, title: Hearts, author: The "
      "Desk}}}";
  ASSERT_TRUE(passed_quietly(days(daily("", series), "04..06", {"--publish"})));
  EXPECT_EQ(id_on("05"), own[0]);
  EXPECT_THAT(text_on("05"), HasSubstr("Hearts by The Desk"));
  EXPECT_EQ(solution_on("06"), own[0]);
  EXPECT_EQ(id_on("06"), usual);
  ASSERT_TRUE(passed_quietly(days(daily(), "05")));
  EXPECT_THAT(text_on("05"), HasSubstr("Hearts"));
  EXPECT_TRUE(warned(days(daily("", replace_all(series, "01-05", "01-06")), "06"),
                     "published without this special"));

  own_puzzles("one.jsonl", 2);
  EXPECT_TRUE(refused(check(daily("", series)), "a special is one puzzle"));
  folder.write("one.jsonl", "1000000000000000\n");
  EXPECT_TRUE(refused(check(daily("", series)), "more than one solution"));
}

TEST_F(PuzzleDesk, ASamuraisSolutionFindsRoomInTheProof) {
  EXPECT_TRUE(passed_quietly(days(daily("page: {width: 130mm}", "{kind: samurai}"), "04..05")));
}

TEST_F(PuzzleDesk, ABylineCanBeCorrectedOnAPublishedDay) {
  own_puzzles("one.jsonl", 1);
  const std::string series =
      "{kind: sudoku, specials: {2027-01-04: {from: one.jsonl, author: Dsek}}}";
  ASSERT_TRUE(passed_quietly(days(daily("", series), "04", {"--publish"})));
  ASSERT_TRUE(succeeded(days(daily("", replace_all(series, "Dsek", "Desk")), "04")));
  EXPECT_THAT(text_on("04"), HasSubstr("by Desk"));
}

TEST_F(PuzzleDesk, OnePapersLateHolidayIsToldEvenQuietly) {
  ASSERT_TRUE(passed_quietly(days(daily("editions: {b: {}}"), "04..06", {"--publish"})));
  EXPECT_TRUE(
      warned(days(daily("editions: {b: {skip_dates: [2027-01-05]}}"), "05..06", {"--quiet"}),
             "send them again:\n        a-b-2027-01-06.pdf\n"));
}

TEST_F(PuzzleDesk, AnEditionGivesItsWidthInEitherWay) {
  const std::string columns = "{columns: 2, column_width: 40mm, gutter: 4mm}";
  EXPECT_TRUE(
      succeeded(check(daily("page: {width: 99mm}\neditions: {b: {page: " + columns + "}}"))));
  EXPECT_TRUE(
      succeeded(check(daily("page: " + columns + "\neditions: {b: {page: {width: 99mm}}}"))));
}

TEST_F(PuzzleDesk, AnEditionsNumberThatMissesASeriesIsWarnedOf) {
  const std::string series = "{id: s, kind: sudoku, size: 4, first_number: 5120}";
  EXPECT_TRUE(warned(check(daily("editions: {b: {first_number: 7}}", series)), "does not reach"));
  EXPECT_TRUE(passed_quietly(
      check(daily("editions: {b: {first_number: 7, sections: {s: {first_number: 7}}}}", series))));
}

TEST_F(PuzzleDesk, TheManifestListsEveryFileOfEveryEditionWithItsAccents) {
  ASSERT_TRUE(
      passed_quietly(days(daily("formats: [pdf, eps]\nfigures: true\neditions: {fr: {answers: "
                                "same_day, sections: {one: {title: Très facile}}}}",
                                "{id: one, title: Easy, kind: sudoku, size: 4}"),
                          "04..05")));
  const std::string manifest = read_file(out("a.manifest.csv"));
  EXPECT_THAT(manifest, AllOf(testing::StartsWith("\xEF\xBB\xBF"
                                                  "date,file,"),
                              HasSubstr(",Très facile,")));
  int listed = 0;
  for (const auto& file : files_in(out())) {
    if (occurrences(file.first, "2027") == 0) continue;
    EXPECT_THAT(manifest, HasSubstr("," + file.first));
    ++listed;
  }
  EXPECT_EQ(listed, 32);
}

}  // namespace
}  // namespace bookgen
