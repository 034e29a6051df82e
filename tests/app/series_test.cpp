// Issues, editions and redrawn puzzles.
#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>

#include "tests/support/desk.hpp"
#include "tests/support/faulty_disk.hpp"

namespace bookgen {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class InSeries : public Desk {
 public:
  Words ids(const std::string& name) const { return ids_in(out(name + ".puzzles.jsonl")); }
  std::string text(const std::string& name) const { return pdf_text(out(name + ".pdf")); }

  // From 1.
  static std::vector<int> numbers_that_differ(const Words& one, const Words& other) {
    std::vector<int> numbers;
    for (std::size_t i = 0; i < std::max(one.size(), other.size()); ++i) {
      if (one.at(i) != other.at(i)) numbers.push_back(static_cast<int>(i) + 1);
    }
    return numbers;
  }
};

// So few exist that issues made apart would share some.
const std::string scarce_book =
    "seed: 1\nsections: [{kind: calcudoku, size: 3, operations: add, count: 5}]\n";
const std::string plain_book =
    "seed: 1\nsections: [{id: only, title: Classic, kind: sudoku, size: 6, count: 4}]\n";

TEST_F(InSeries, NoPuzzleComesTwiceAndAVolumeAloneIsThatOfTheBatch) {
  ASSERT_TRUE(passed_quietly(build(scarce_book + "issues: 1..4")));
  std::set<std::string> all;
  for (const char* name : {"book-1", "book-2", "book-3", "book-4"})
    std::ranges::copy(ids(name), std::inserter(all, all.end()));
  EXPECT_EQ(all.size(), 20U);
  const auto batch = files_in(out());
  for (const Words& options : {Words{"--issue", "3"}, Words{"--issues", "3", "--jobs", "1"}}) {
    fs::remove_all(out());
    ASSERT_TRUE(passed_quietly(build(scarce_book + "issues: 1..4", options)));
    const auto alone = files_in(out());
    ASSERT_EQ(alone.size(), 2U);
    for (const auto& [name, bytes] : alone) EXPECT_TRUE(batch.at(name) == bytes) << name;
  }
  fs::remove_all(out());
  ASSERT_TRUE(passed_quietly(build(scarce_book, {"--issues", "3..4"})));
  EXPECT_TRUE(files_in(out()).at("book-4.pdf") == batch.at("book-4.pdf"));
}

TEST_F(InSeries, TheIssueIsFilledInAndSomeHaveChanges) {
  folder.write("intro.md", "Welcome to part {issue}.");
  ASSERT_TRUE(passed_quietly(
      build(plain_book +
            "title: Book {issue} of many\nintroduction: intro.md\nfooter: 'foot {issue}'\n"
            "issues: [1, {issue: 2..3, sections: {only: {count: 6}}}, {issue: 3, footer: last}]")));
  EXPECT_THAT(text("book-2"), testing::AllOf(HasSubstr("Book 2 of many"), HasSubstr("part 2."),
                                             HasSubstr("foot 2")));
  EXPECT_THAT(text("book-3"), testing::AllOf(HasSubstr("last"), Not(HasSubstr("foot 3"))));
  EXPECT_EQ(ids("book-1").size(), 4U);
  EXPECT_EQ(ids("book-3").size(), 6U);
}

TEST_F(InSeries, AFailureLeavesNoPartOfIt) {
  const std::string keys = "archive: arc\nissues: [1, 2, {issue: 3, ";
  EXPECT_TRUE(refused(
      build(
          scarce_book + keys +
              "sections: [{kind: calcudoku, size: 3, operations: add, max_cage: 2, count: 400}]}]",
          {"--publish"}),
      "issue 3: "));
  EXPECT_TRUE(refused(build(plain_book + keys + "max_pages: 1}]", {"--publish"}), "issue 3: "));
  {
    const FullDisk disk(3000);
    EXPECT_EQ(build(plain_book + "archive: arc\nissues: 1..3", {"--publish"}).status, 1);
  }
  for (const char* name : {"out", "arc"}) {
    if (!fs::exists(folder / name)) continue;
    for (const auto& [file, bytes] : files_in(folder / name)) EXPECT_TRUE(bytes.empty()) << file;
  }
}

TEST_F(InSeries, PublishedVolumesStayAsLaterOnesAreAdded) {
  ASSERT_TRUE(passed_quietly(build(scarce_book + "archive: arc\nissues: 1..2", {"--publish"})));
  const Words second = ids("book-2");
  ASSERT_TRUE(passed_quietly(build(scarce_book + "archive: arc\nissues: 1..3", {"--publish"})));
  EXPECT_EQ(ids("book-2"), second);
  for (const std::string& id : ids("book-3")) EXPECT_THAT(second, Not(testing::Contains(id)));
  EXPECT_EQ(occurrences(run_bookgen({"history", folder / "book.yaml"}).out, " published "), 3);
}

TEST_F(InSeries, EditionsDressTheSamePuzzles) {
  const std::string spec = plain_book + R"(issues: 1..2
editions:
  letter: {page: {size: letter}, large_print: true}
  deutsch: {language: de, sections: {Classic: {title: Klassisch}}}
  first: {issues: [1], theme: modern}
)";
  ASSERT_TRUE(passed_quietly(build(spec)));
  for (const char* edition : {"letter", "deutsch", "first"})
    EXPECT_EQ(ids(fmt::format("book-1-{}", edition)), ids("book-1"));
  EXPECT_FALSE(has_output("book-2-first.pdf"));
  EXPECT_THAT(text("book-2-deutsch"),
              testing::AllOf(HasSubstr("Klassisch"), Not(HasSubstr("Classic"))));
  EXPECT_EQ(read_record(out("book-2-deutsch.puzzles.jsonl"))[0].at("section"), "Klassisch");
  EXPECT_THAT(shell_output("pdfinfo " + shell_word(out("book-2-letter.pdf"))),
              HasSubstr("612 x 792"));

  const std::string of_batch = read_file(out("book-2-letter.pdf"));
  fs::remove_all(out());
  ASSERT_TRUE(passed_quietly(build(spec, {"--edition", "letter", "--issue", "2"})));
  EXPECT_EQ(files_in(out()).size(), 2U);
  EXPECT_TRUE(read_file(out("book-2-letter.pdf")) == of_batch);
  EXPECT_TRUE(refused(build(spec, {"--edition", "leter"}), "letter"));
}

TEST_F(InSeries, EachVolumeAndEditionHasItsOwnIsbn) {
  const std::string spec = plain_book +
                           "editions: {big: {page: {size: letter}}}\nissues: [1..2, {issue: 2, "
                           "imprint: {isbn: 978-0-306-40615-7}";
  EXPECT_TRUE(refused(check(spec + "}]"), "book-2, book-2-big have the same ISBN"));
  // Building one of them alone does not help, since the other would follow.
  EXPECT_TRUE(refused(
      build(plain_book + "issues: 1..2\nimprint: {isbn: 978-0-306-40615-7}", {"--issue", "2"}),
      "book-1, book-2 have the same ISBN"));
  EXPECT_FALSE(has_output("book-2.pdf"));
  EXPECT_TRUE(passed_quietly(check(spec + ", editions: {big: {imprint: {isbn: ''}}}}]")));
  ASSERT_TRUE(
      passed_quietly(build(spec + ", editions: {big: {imprint: {isbn: 0-8044-2957-X}}}}]")));
  EXPECT_THAT(text("book-2-big"), testing::AllOf(HasSubstr("2957"), Not(HasSubstr("40615"))));
  EXPECT_THAT(text("book-1-big"), Not(HasSubstr("ISBN")));
  EXPECT_TRUE(refused(check(spec + ", editions: {bgi: {theme: modern}}}]"), "no edition bgi"));
  EXPECT_TRUE(refused(check(replace_all(spec, "{page:", "{issues: 1, page:") +
                            ", editions: {big: {theme: modern}}}]"),
                      "not of issue 2"));
}

TEST_F(InSeries, AnEditionThatWouldBeLeftWithOtherPuzzlesIsWrittenToo) {
  const std::string spec = plain_book + "editions: {big: {page: {size: letter}}}\n";
  ASSERT_TRUE(succeeded(build(spec)));
  EXPECT_TRUE(passed_quietly(build(spec, {"--edition", "main"})));
  ASSERT_TRUE(passed_quietly(build(spec + "redraw: [2]", {"--edition", "main"})));
  EXPECT_EQ(ids("book-big"), ids("book"));
}

TEST_F(InSeries, ASectionsIdLetsItsTitleChange) {
  ASSERT_TRUE(succeeded(build(plain_book + "archive: arc", {"--publish"})));
  const Words before = ids("book");
  for (const std::string archive_key : {"", "archive: arc"}) {
    ASSERT_TRUE(passed_quietly(build(replace_all(plain_book, "Classic", "Renamed") + archive_key)));
    EXPECT_EQ(ids("book"), before);
    EXPECT_THAT(text("book"), HasSubstr("Renamed"));
  }
}

TEST_F(InSeries, AnEditionCannotChooseOtherPuzzles) {
  for (const std::string keys :
       {"seed: 2", "redraw: [1]", "sections: [{kind: kakuro}]", "sections: {only: {count: 5}}",
        "sections: {only: {difficulty: hard}}"})
    EXPECT_TRUE(refused(check(fmt::format("{}editions: {{other: {{{}}}}}", plain_book, keys)),
                        "would choose other puzzles"))
        << keys;
  EXPECT_TRUE(refused(check(plain_book + "editions: {other: {sections: {Clasic: {title: A}}}}"),
                      "Classic"));
  EXPECT_TRUE(refused(check(plain_book + "editions: {a/b: {theme: modern}}"), "file's name"));
  EXPECT_TRUE(refused(check(plain_book + "issues: 1..201"), "up to 200"));
}

TEST_F(InSeries, ATighterEditionReplacesOnlyMisfitsAndNeverPublishedOnes) {
  const std::string roomy =
      "seed: 1\narchive: arc\nsections: [{id: a, kind: calcudoku, size: 9, difficulty: kids..easy, "
      "count: 16, per_page: 1}]\n";
  const std::string tight =
      roomy + "editions: {pocket: {page: {size: 6x9in}, sections: {a: {per_page: 4}}}}";
  ASSERT_TRUE(succeeded(build(roomy)));
  const Words before = ids("book");
  const Outcome outcome = build(tight);
  ASSERT_TRUE(succeeded(outcome));
  EXPECT_THAT(outcome.err, HasSubstr("replaced"));
  EXPECT_EQ(ids("book"), ids("book-pocket"));
  EXPECT_THAT(numbers_that_differ(before, ids("book")).size(),
              testing::AllOf(testing::Gt(0U), testing::Lt(16U)));

  std::filesystem::remove_all(folder / "arc");
  std::filesystem::remove_all(out());
  ASSERT_TRUE(succeeded(build(roomy, {"--publish"})));
  const auto published = archive();
  EXPECT_TRUE(refused(build(tight, {"--publish"}), "edition pocket: "));
  EXPECT_EQ(ids("book"), before);
  EXPECT_EQ(archive(), published);
}

TEST_F(InSeries, ADailyAndAWorksheetHaveEditionsToo) {
  ASSERT_TRUE(succeeded(days(daily("editions: {narrow: {page: {width: 60mm}}}"), "04..05")));
  EXPECT_EQ(id_on("05", "a-narrow"), id_on("05"));
  EXPECT_EQ(solution_on("05", "a-narrow"), id_on("04"));
  ASSERT_TRUE(succeeded(
      build(plain_book + "template: worksheet\npupils: 3\neditions: {nl: {language: nl}}")));
  EXPECT_EQ(ids("book-nl"), ids("book"));
}

TEST_F(InSeries, RedrawChangesOnePuzzleAndItsAnswerAlone) {
  const std::string spec =
      "seed: 1\nformats: [svg]\nsections: [{kind: calcudoku, size: 4, difficulty: kids..medium, "
      "count: 100}]\n";
  ASSERT_TRUE(succeeded(build(spec)));
  const auto first = read_record(out("book.puzzles.jsonl"));
  const auto pages = files_in(out("book-svg"));
  std::vector<Words> drawn{ids("book")};
  for (const std::string list : {"[17]", "[17, 17]"}) {
    ASSERT_TRUE(passed_quietly(build(fmt::format("{}redraw: {}", spec, list))));
    for (const Words& earlier : drawn)
      EXPECT_THAT(numbers_that_differ(earlier, ids("book")), ElementsAre(17));
    drawn.push_back(ids("book"));
    EXPECT_EQ(read_record(out("book.puzzles.jsonl"))[16].at("difficulty"),
              first[16].at("difficulty"));
    EXPECT_EQ(std::ranges::count_if(
                  files_in(out("book-svg")),
                  [&](const auto& page) { return pages.at(page.first) != page.second; }),
              2);
  }
  EXPECT_TRUE(refused(check(spec + "redraw: [101]"), "numbered from 1 to 100"));
}

TEST_F(InSeries, RedrawInOneIssueLeavesTheOthers) {
  ASSERT_TRUE(succeeded(build(scarce_book + "issues: 1..3")));
  const std::array before{ids("book-1"), ids("book-2"), ids("book-3")};
  ASSERT_TRUE(succeeded(build(scarce_book + "issues: [1..3, {issue: 1, redraw: [2]}]")));
  EXPECT_THAT(numbers_that_differ(before[0], ids("book-1")), ElementsAre(2));
  EXPECT_EQ(ids("book-2"), before[1]);
  EXPECT_EQ(ids("book-3"), before[2]);
}

TEST_F(InSeries, ADailyRedrawsADayUnlessItIsPublished) {
  ASSERT_TRUE(succeeded(days(daily(), "04..06")));
  const std::array before{id_on("04"), id_on("05"), id_on("06")};
  const std::string spec = daily("redraw: [2027-01-05]");
  ASSERT_TRUE(succeeded(days(spec, "04..06", {"--publish"})));
  EXPECT_EQ(id_on("04"), before[0]);
  EXPECT_NE(id_on("05"), before[1]);
  EXPECT_EQ(id_on("06"), before[2]);
  EXPECT_EQ(solution_on("06"), id_on("05"));
  EXPECT_TRUE(passed_quietly(days(spec, "04..06")));
  EXPECT_TRUE(refused(days(daily("redraw: [2027-01-04]"), "04"), "is published"));
}

}  // namespace
}  // namespace bookgen
