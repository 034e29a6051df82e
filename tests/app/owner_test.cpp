// An archive knows whose entries it holds.
#include "tests/support/desk.hpp"

namespace bookgen {
namespace {

class Owners : public Desk {
 public:
  static std::string other(const std::string& title, const std::string& seed) {
    return replace_all(
        replace_all(daily("", "{kind: calcudoku, size: 4}"), "title: a", "title: " + title),
        "seed: a", "seed: " + seed);
  }
  static std::string book(const std::string& keys) {
    return keys + "\narchive: arc\nsections: [{kind: sudoku, size: 4, count: 1}]\n";
  }
};

TEST_F(Owners, AnotherDailyNeitherPrintsNorChangesADay) {
  ASSERT_TRUE(succeeded(days(daily(), "04", {"--publish"})));
  const auto before = archive();
  for (const std::string& spec :
       {other("b", "b"), other("a", "b"), other("b", "a"), other("a", "a")}) {
    for (const Words& options :
         std::vector<Words>{{}, {"--publish"}, {"--publish", "--replace"}, {"--withdraw"}})
      EXPECT_TRUE(
          refused(days(spec, "04", options, "b"), R"(another daily's: "a", published from a)"));
    EXPECT_TRUE(refused(days(spec, "05", {"--publish"}, "b"), "2027-01-04 in"));
  }
  EXPECT_TRUE(refused(check(other("b", "b") + "dates: 2027-01-04"), "another daily's"));
  EXPECT_EQ(archive(), before);
}

TEST_F(Owners, NorDoesOneWithTheSameFileName) {
  ASSERT_TRUE(succeeded(days(daily(), "04", {"--publish"})));
  const std::string namesake = replace_all(other("a", "b"), "archive: arc", "archive: ../arc");
  EXPECT_TRUE(refused(days(namesake, "04", {}, "elsewhere/a"), "another daily's"));
  EXPECT_TRUE(refused(days(other("b", "b"), "04"), "another daily's"));
}

TEST_F(Owners, DailiesOfDifferentWeekdaysShareAnArchiveAndKeepTheirSolutions) {
  const std::string week = daily("", "{kind: sudoku, size: 4, days: mon..sat}");
  const std::string sunday = replace_all(other("b", "b"), "size: 4", "size: 4, days: [sun]");
  ASSERT_TRUE(succeeded(days(week, "04..09", {"--publish"})));
  EXPECT_TRUE(passed_quietly(days(sunday, "04..10", {"--publish"}, "b")));
  EXPECT_FALSE(puzzle_of("10", "b").contains("previous"));
  EXPECT_TRUE(passed_quietly(days(week, "10..11", {"--publish"})));
  EXPECT_EQ(solution_on("11"), id_on("09"));
}

TEST_F(Owners, ADailyStaysItselfThroughOneChangeAfterAnother) {
  ASSERT_TRUE(succeeded(days(daily(), "04", {"--publish"})));
  const nlohmann::json monday = id_on("04");
  std::filesystem::remove(folder / "a.yaml");
  std::string spec = replace_all(daily(), "title: a", "title: b");
  EXPECT_TRUE(passed_quietly(days(spec, "05", {"--publish"}, "b"))) << "its name and its title";
  EXPECT_EQ(solution_on("05", "b"), monday);
  spec =
      replace_all(replace_all(spec, "seed: a", "seed: b"), "size: 4", "size: 6, title: Sudoku 4×4");
  EXPECT_TRUE(passed_quietly(days(spec, "06", {"--publish"}, "b"))) << "its seed and its series";
  EXPECT_EQ(solution_on("06", "b"), id_on("05", "b"));
  EXPECT_TRUE(passed_quietly(days(spec, "04", {}, "b")));
  EXPECT_EQ(id_on("04", "b"), monday);
}

TEST_F(Owners, SeriesThatPassTheirTitlesOnKeepTheirSolutions) {
  const auto two = [](const std::string& small, const std::string& large) {
    return daily("", "{title: " + small + ", kind: calcudoku, size: 4}, {title: " + large +
                         ", kind: calcudoku}");
  };
  ASSERT_TRUE(succeeded(days(two("Quick", "Classic"), "04", {"--publish"})));
  EXPECT_TRUE(passed_quietly(days(two("Classic", "Big"), "05", {"--publish"})));
  for (const nlohmann::json& line : read_record(out("a-2027-01-05.puzzles.jsonl")))
    EXPECT_EQ(line.at("previous").at("size"), line.at("size"));
  EXPECT_TRUE(warned(days(daily("", "{title: Big, kind: calcudoku}"), "06", {"--publish"}),
                     R"(no series follows "Classic" of 2027-01-05)"));
}

TEST_F(Owners, ADayTooEarlyIsNamedAndChangesNoOther) {
  ASSERT_TRUE(succeeded(days(daily(), "04", {"--publish"})));
  EXPECT_TRUE(warned(days(daily(), "02", {"--publish"}), "before the daily's first day"));
  EXPECT_FALSE(puzzle_of("04").contains("previous"));
}

TEST_F(Owners, ACopyForAnotherPaperPrintsTheSameDays) {
  ASSERT_TRUE(succeeded(days(daily(), "04", {"--publish", "--replace"})));
  ASSERT_TRUE(succeeded(days(daily(), "04", {"--publish", "--replace"})));
  const std::string wide = replace_all(daily("page: {width: 150mm}"), "title: a", "title: Wide");
  EXPECT_TRUE(passed_quietly(days(wide, "04", {}, "wide")));
  EXPECT_EQ(id_on("04", "wide"), id_on("04"));
}

TEST_F(Owners, AnotherBookOrWorksheetNeitherPrintsNorChangesAnIssue) {
  for (const std::string flow : {"template: book", "template: worksheet"}) {
    const std::string issue = flow.substr(10);
    ASSERT_TRUE(succeeded(build(book(flow + "\nseed: a"), {"--publish", "--issue", issue}, "a")));
    const auto before = archive();
    for (Words options : std::vector<Words>{{}, {"--publish", "--replace"}, {"--withdraw"}}) {
      options.insert(options.end(), {"--issue", issue});
      EXPECT_TRUE(refused(build(book(flow + "\nseed: b"), options, "b"), "published from a"));
      EXPECT_TRUE(
          refused(build(book(flow + "\nseed: a\ntitle: B"), options, "b"), "published from a"));
    }
    EXPECT_EQ(archive(), before);
  }
}

TEST_F(Owners, AnIssueOutlivesANewNameAndTitle) {
  ASSERT_TRUE(succeeded(build(book("seed: a\nissue: 1"), {"--publish"}, "a")));
  ASSERT_TRUE(succeeded(build(book("seed: a\nissue: 1"), {"--publish", "--replace"}, "a")));
  const Words ids = ids_in(out("a.puzzles.jsonl"));
  EXPECT_TRUE(passed_quietly(build(book("issue: 1\ntheme: modern"), {}, "hardback")));
  EXPECT_EQ(ids_in(out("hardback.puzzles.jsonl")), ids);
  std::filesystem::remove(folder / "a.yaml");
  EXPECT_TRUE(passed_quietly(build(book("seed: a\nissue: 1\ntitle: B"), {}, "b")));
  EXPECT_EQ(ids_in(out("b.puzzles.jsonl")), ids);
}

TEST_F(Owners, ARenamedVolumeKeepsItsPuzzles) {
  ASSERT_TRUE(succeeded(build(book("seed: a"), {"--publish", "--replace"}, "a")));
  ASSERT_TRUE(succeeded(build(book("seed: a"), {"--publish", "--replace"}, "a")));
  EXPECT_TRUE(passed_quietly(build(book("seed: a"), {}, "second")));
  std::filesystem::remove(folder / "a.yaml");
  EXPECT_TRUE(passed_quietly(build(book("seed: a"), {}, "b")));
  EXPECT_EQ(ids_in(out("b.puzzles.jsonl")), ids_in(out("a.puzzles.jsonl")));
}

}  // namespace
}  // namespace bookgen
