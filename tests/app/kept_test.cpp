// Books and worksheets under default settings: building again gives the same puzzles.
#include <algorithm>
#include <future>
#include <set>
#include <utility>

#include "tests/app/sheets.hpp"
#include "tests/support/desk.hpp"

namespace bookgen {
namespace {

using testing::HasSubstr;
using testing::Not;

// Each of these holds for a book and for a worksheet.
class Kept : public ProjectTest, public testing::WithParamInterface<const char*> {
 public:
  static constexpr const char* warm_up = "{title: Warm up, kind: calcudoku, size: 4, count: 2}";
  static constexpr const char* sudoku = "{kind: sudoku, size: 4, count: 1}";

  static std::string spec(const std::string& keys = "seed: 1",
                          const std::string& sections = std::string(warm_up) + ", " + sudoku) {
    return std::string(GetParam()) + "\nsections: [" + sections + "]\n" + keys + "\n";
  }
  Words ids(const std::string& stem = "book") const { return ids_in(out(stem + ".puzzles.jsonl")); }
  Words built(const std::string& yaml, const Words& options = {}) const {
    EXPECT_TRUE(passed_quietly(build(yaml, options)));
    return ids();
  }
  // The records that `history` names, newest first.
  Words history() const {
    Words paths;
    for (const std::string& line : lines_of(run_bookgen({"history", folder / "book.yaml"}).out))
      paths.push_back(line.substr(line.find('/'), line.find(".jsonl") + 6 - line.find('/')));
    return paths;
  }
  bool has(const std::string& name) const { return std::filesystem::exists(out(name)); }
};

TEST_P(Kept, WithoutASeedWhatWasProofreadIsWhatIsPublished) {
  const std::string seedless = spec("editions: {de: {language: de}}");
  const Words first = built(seedless);
  const Words proofread = built(seedless);
  EXPECT_NE(proofread, first);
  EXPECT_EQ(built(seedless, {"--edition", "main"}), proofread);
  const Words redrawn = built(seedless + "redraw: [1]");
  EXPECT_NE(redrawn[0], proofread[0]);
  EXPECT_TRUE(std::equal(redrawn.begin() + 1, redrawn.end(), proofread.begin() + 1));
  EXPECT_EQ(built(seedless, {"--publish"}), proofread);
  EXPECT_EQ(built(seedless), proofread);
}

TEST_P(Kept, NoRecordIsEverLost) {
  std::vector<Words> all{built(spec("")), built(spec("")), built(spec(), {"--issue", "1"}),
                         built(spec(), {"--issue", "2"})};
  const std::string wrong = folder.write("wrong.jsonl", read_file(history().back()));
  EXPECT_EQ(built(spec(), {"--issue", "2", "--from", wrong}), all[0]);
  EXPECT_EQ(built(spec(), {"--issue", "2"}), all[0]) << "--from makes them the current ones";
  std::ranges::reverse(all);
  const Words paths = history();
  ASSERT_EQ(paths.size(), 5U);
  for (std::size_t i = 0; i < all.size(); ++i)
    EXPECT_EQ(built(spec(), {"--from", paths[i + 1]}), all[i]);
}

TEST_P(Kept, TitlesAndOrderAskForNothing) {
  const Words before = built(spec());
  EXPECT_EQ(built(replace_all(spec("seed: 1\ntitle: Other"), "Warm up", "Warm Up")), before);
  EXPECT_EQ(read_record(out("book.puzzles.jsonl"))[0].at("section"), "Warm Up");
  const Words reordered = built(spec("seed: 1", std::string(sudoku) + ", " + warm_up));
  EXPECT_THAT(reordered, testing::UnorderedElementsAreArray(before));
  EXPECT_EQ(reordered[0], before[2]);
}

TEST_P(Kept, OnlyWhatIsAskedAboutChanges) {
  const Words before = built(spec());
  EXPECT_THAT(built(replace_all(spec(), "count: 2", "count: 5")), testing::IsSupersetOf(before));
  const Words other = built(replace_all(spec(), "count: 2", "count: 2, operations: add"));
  EXPECT_NE(other[0], before[0]);
  EXPECT_EQ(other[2], before[2]);
  EXPECT_THAT(built(spec("seed: 2")), Not(testing::Contains(before[2])));
}

TEST_P(Kept, ARedrawByIdReplacesOnePuzzleUntilItIsDeleted) {
  const Words before = built(spec());
  Words after = built(spec("seed: 1\nredraw: [" + lower_case(before[1]) + "]"));
  EXPECT_NE(std::exchange(after[1], before[1]), before[1]);
  EXPECT_EQ(after, before);
  EXPECT_EQ(built(spec()), before);
}

TEST_P(Kept, ReplacingWhatIsPublishedChangesOnlyWhatTheSpecNames) {
  const Words replace{"--publish", "--replace"};
  const auto both = [&](const std::string& keys, const Words& options) {
    EXPECT_TRUE(succeeded(build(spec("seed: 1\n" + keys), options)));
    return std::pair(ids("book-1"), ids("book-2"));
  };
  const auto published = both("issues: 1..2", {"--publish"});
  const std::string redraw = "issues: [1..2, {issue: 2, redraw: [3]}]";
  const auto redrawn = both(redraw, replace);
  EXPECT_EQ(redrawn.first, published.first);
  EXPECT_THAT(redrawn.second, testing::ElementsAre(published.second[0], published.second[1],
                                                   testing::Ne(published.second[2])));
  EXPECT_EQ(both(redraw, replace), redrawn) << "the same command again";
  EXPECT_EQ(both("issues: 1..2", {}), redrawn) << "the lock holds";
  EXPECT_EQ(both("issues: 1..2", replace), published) << "undone";
  const auto longer = both("issues: [1..2, {issue: 1, sections: {sudoku: {count: 2}}}]", replace);
  EXPECT_THAT(longer.first,
              testing::AllOf(testing::IsSupersetOf(published.first), testing::SizeIs(4)));
  EXPECT_EQ(longer.second, published.second);
}

TEST_P(Kept, ACorrectedTitleIsNoReasonToReplaceAnyVolume) {
  const Words replace{"--publish", "--replace"};
  ASSERT_TRUE(succeeded(build(spec("seed: 1\nissues: 1..2"), {"--publish"})));
  const auto published = std::pair(ids("book-1"), ids("book-2"));
  const std::string corrected = spec("seed: 1\nissues: [1..2, {issue: 2, title: Sudoku}]");
  EXPECT_TRUE(warned(build(corrected, replace), "keeps the puzzles"));
  EXPECT_EQ(std::pair(ids("book-1"), ids("book-2")), published);
  EXPECT_TRUE(passed_quietly(build(corrected, replace)));
  EXPECT_NE(ids("book-2"), published.second);
}

TEST_P(Kept, TheHistoryTellsBuildsApartAndARecordSaysThatItTakesOver) {
  built(spec("seed: week 1"));
  built(spec("seed: week 2"));
  const Outcome again = build(spec("seed: week 2"), {"--from", history().back()});
  EXPECT_THAT(again.out + again.err, HasSubstr("these are now the current puzzles"));
  EXPECT_THAT(lines_of(run_bookgen({"history", folder / "book.yaml"}).out),
              testing::ElementsAre(HasSubstr("puzzles from volume-book."),
                                   testing::EndsWith("with seed week 2"),
                                   testing::EndsWith("with seed week 1")));
}

TEST_P(Kept, ARecordFromTheHistoryOfASeriesKnowsItsIssue) {
  ASSERT_TRUE(succeeded(build(spec("issues: 1..2"))));
  const Words first = ids("book-2");
  const std::string record = history().at(0);
  ASSERT_TRUE(succeeded(build(spec("issues: 1..2"))));
  const Words other = ids("book-1");
  ASSERT_TRUE(succeeded(build(spec("issues: 1..2"), {"--from", record})));
  EXPECT_EQ(ids("book-2"), first);
  EXPECT_EQ(ids("book-1"), other);
}

TEST_P(Kept, APublishedBookBecomesVolumeOne) {
  built(spec("seed: 1\nredraw: [1]"));
  const Words published = built(spec("seed: 1\nredraw: [1]"), {"--publish"});
  ASSERT_TRUE(passed_quietly(build(spec("seed: 1\nissues: 1..2"))));
  EXPECT_EQ(ids("book-1"), published);
  for (const std::string& id : ids("book-2")) EXPECT_THAT(published, Not(testing::Contains(id)));
}

TEST_P(Kept, ATrialCountsOnlyOnceItIsPublished) {
  const Words own = built(spec());
  for (const Words& options : {Words{"--seed", "2"}, Words{"--replace"}}) {
    EXPECT_NE(built(spec(), options), own);
    EXPECT_EQ(built(spec()), own);
  }
  EXPECT_EQ(history().size(), 3U);
  const Words tried = built(spec(), {"--seed", "2"});
  EXPECT_EQ(built(spec(), {"--seed", "2", "--publish"}), tried);
  EXPECT_EQ(built(spec()), tried);
}

TEST_P(Kept, OneSpecNeverWritesOverAnothersFiles) {
  ASSERT_TRUE(succeeded(build(spec("seed: 5"), {}, "b-2")));
  const auto before = files_in(out());
  EXPECT_TRUE(refused(build(spec("seed: 1\nissues: 1..2"), {}, "b"), "would replace a file of"));
  EXPECT_TRUE(files_in(out()) == before);
  const std::string copy = folder / "copy";
  for (const auto& [name, bytes] : before) folder.write("copy/" + name, bytes);
  EXPECT_TRUE(refused(run_bookgen({folder / "b.yaml", "--out", copy}), "would replace a file of"))
      << "even where the files carry no label";
}

TEST_P(Kept, TwoBuildsAtOnceIntoOneFolderDoNotMix) {
  const std::string file =
      folder.write("book.yaml", spec("archive: false\nanswers: separate\nformats: [pdf, svg]"));
  const auto process = [&](const std::string& seed, const std::string& place) {
    return shell_output(shell_word(BOOKGEN_PROGRAM) + " " + shell_word(file) + " --quiet --seed " +
                        seed + " --out " + shell_word(folder / place));
  };
  process("1", "one");
  process("2", "two");
  for (int round = 0; round < 3; ++round) {
    auto first = std::async(std::launch::async, process, "1", "out");
    process("2", "out");
    first.get();
    EXPECT_TRUE(files_in(out()) == files_in(folder / "one") ||
                files_in(out()) == files_in(folder / "two"));
  }
}

TEST_P(Kept, ARemovedEditionsFilesGoAndAOneOffFormatRemovesNothing) {
  built(spec("seed: 1\nformats: [pdf, svg, html]\neditions: {de: {language: de}}"));
  const auto before = files_in(out());
  built(spec("seed: 1\nformats: [pdf, svg, html]\neditions: {de: {language: de}}"),
        {"--format", "eps"});
  EXPECT_THAT(files_in(out()), testing::IsSupersetOf(before));
  built(spec("seed: 1\nformats: [pdf, svg]"));
  EXPECT_THAT(files_in(out()), testing::Each(testing::Key(Not(HasSubstr("-de")))));
  EXPECT_FALSE(has("book.html")) << "the spec has dropped that format";
}

TEST_P(Kept, WithoutAnswersNoFileHasThem) {
  built(spec("seed: 1\nfigures: true\nanswers: separate"), {"--format", "svg,html"});
  ASSERT_TRUE(has("book-svg/answer-001.svg"));
  built(spec("seed: 1\nfigures: true\nanswers: none"));
  EXPECT_THAT(files_in(out()),
              testing::Each(testing::Key(Not(testing::ContainsRegex("answer|key|html")))));
  EXPECT_TRUE(has("book-svg/puzzle-001.svg"));
}

TEST_P(Kept, ARenamedSpecFindsItsArchiveAndACopyNamesItsTwin) {
  built(spec());
  const std::string retitled = replace_all(spec(), "Warm up", "Start");
  const Words own = built(retitled);
  EXPECT_THAT(build(retitled, {}, "copy").err, HasSubstr("book.yaml has the same seed"));
  EXPECT_EQ(ids("copy"), own);
  std::filesystem::remove(folder / "book.yaml");
  ASSERT_TRUE(passed_quietly(build(retitled, {}, "renamed")));
  EXPECT_EQ(ids("renamed"), own);
  EXPECT_FALSE(std::filesystem::exists(folder / "book.archive"));
}

TEST_P(Kept, ANewSpecUnderAnOldNameTakesNothingThatIsLocked) {
  built(spec("seed: 1\ntitle: Old"), {"--publish"});
  EXPECT_TRUE(refused(build(spec("seed: 2\ntitle: New"), {"--publish", "--replace"}),
                      "another publication's"));
  EXPECT_EQ(history().size(), 1U) << "the old one's record can still be found";
}

TEST_P(Kept, ACheckLeavesTheArchiveAloneAndSoDoesArchiveFalse) {
  ASSERT_TRUE(succeeded(check(spec())));
  built(spec("seed: 1\narchive: false"));
  EXPECT_FALSE(std::filesystem::exists(folder / "book.archive"));
  built(spec());
  const auto before = files_in(folder / "book.archive");
  ASSERT_TRUE(succeeded(check(spec("seed: 2"))));
  built(spec("seed: 3\narchive: false"));
  EXPECT_TRUE(files_in(folder / "book.archive") == before);
}

TEST_P(Kept, AFileThatIsWrittenAgainStaysPrivate) {
  using std::filesystem::perms;
  built(spec());
  const Words files{out("book.pdf"), out("book.puzzles.jsonl"), folder / "book.archive/index.txt"};
  for (const std::string& file : files)
    std::filesystem::permissions(file, perms::owner_read | perms::owner_write);
  built(spec("seed: 2"));
  for (const std::string& file : files)
    EXPECT_EQ(std::filesystem::status(file).permissions(), perms::owner_read | perms::owner_write)
        << file;
}

TEST_P(Kept, BesideASpecThatCannotBeWrittenTheArchiveIsInTheUsersFolder) {
  folder.write("shelf/book.yaml", spec(""));
  // Root may write anywhere, unless it gives that right up.
  const std::string messages = shell_output(
      "cd " + shell_word(folder.path()) +
      " && chmod a-w shelf && export XDG_DATA_HOME=\"$PWD/data\"; "
      "[ \"$(id -u)\" = 0 ] && limited='setpriv --bounding-set -dac_override'; bookgen=" +
      shell_word(BOOKGEN_PROGRAM) +
      "; $limited \"$bookgen\" shelf/book.yaml 2>&1; $limited \"$bookgen\" history "
      "shelf/book.yaml; chmod u+w shelf");
  EXPECT_THAT(messages,
              testing::ContainsRegex("current +/.*/data/bookgen/.*/book.archive/builds/"));
  EXPECT_EQ(files_in(folder / "shelf").size(), 1U);
}

INSTANTIATE_TEST_SUITE_P(Each, Kept, testing::Values("template: book", "template: worksheet"));

using KeptSheets = Worksheet;

TEST_F(KeptSheets, AChangeToTheClassChangesOnlyTheSheetsConcerned) {
  const std::string scarce = "kind: calcudoku, size: 3, operations: add, count: 4";
  ASSERT_TRUE(succeeded(build(sheets("pupils: [Dev, Chloe, Ben, Ana]", scarce))));
  auto expected = by_pupil();
  ASSERT_TRUE(passed_quietly(build(sheets("pupils: [Ana, Ben, Chloé, Dev]", scarce))));
  expected["Chloé"] = expected.extract("Chloe").mapped();
  EXPECT_EQ(by_pupil(), expected);
  ASSERT_TRUE(passed_quietly(build(sheets("pupils: [Aaron, Ana, Chloé, Dev]", scarce))));
  const Words bens = expected.extract("Ben").mapped();
  expected["Aaron"] = by_pupil().at("Aaron");
  EXPECT_EQ(by_pupil(), expected);
  EXPECT_NE(expected["Aaron"][0], bens[0]) << "a code is never handed on";
}

TEST_F(KeptSheets, AJoinerIsNoReasonToReplaceTheOthersSheets) {
  const std::string section = "kind: calcudoku, size: 4, count: 1";
  ASSERT_TRUE(succeeded(build(sheets("pupils: [Ana, Ben]", section), {"--publish"})));
  auto expected = by_pupil();
  ASSERT_TRUE(
      succeeded(build(sheets("pupils: [Ana, Ben, Dev]", section), {"--publish", "--replace"})));
  expected["Dev"] = by_pupil().at("Dev");
  EXPECT_EQ(by_pupil(), expected);
}

TEST_F(KeptSheets, APupilWhoComesBackToAGroupHasTheOldSheetAndItsCode) {
  ASSERT_TRUE(succeeded(build(sheets("pupils: [Ana, Chloe]"))));
  const Words own = by_pupil().at("Chloe");
  ASSERT_TRUE(
      succeeded(build(sheets("pupils: [Ana, Chloé]\ngroups: [{name: Stretch, pupils: [Chloé], "
                             "sections: [{kind: sudoku, size: 4}]}]"))));
  EXPECT_NE(by_pupil().at("Chloé")[0], own[0]);
  ASSERT_TRUE(succeeded(build(sheets("pupils: [Ana, Chloé]"))));
  EXPECT_EQ(by_pupil().at("Chloé"), own);
}

TEST_F(KeptSheets, EditingALateWeekLeavesTheOthers) {
  const std::string scarce = "id: s, kind: calcudoku, size: 3, operations: add, count: 4";
  ASSERT_TRUE(succeeded(build(sheets("pupils: [Ana, Ben, Cleo]\nissues: 1..4", scarce))));
  const auto before = files_in(out());
  ASSERT_TRUE(succeeded(build(sheets(
      "pupils: [Ana, Ben, Cleo]\nissues: [1..4, {issue: 3, sections: {s: {count: 6}}}]", scarce))));
  for (const std::string file : {"book-1.pdf", "book-2-key.pdf", "book-4.pdf"})
    EXPECT_TRUE(read_file(out(file)) == before.at(file)) << file;
}

TEST_F(KeptSheets, AJoinerGetsASheetOfAPublishedOrSeedlessWorksheet) {
  for (const Words& options : {Words{"--publish"}, Words{}}) {
    std::filesystem::remove_all(folder / "book.archive");
    std::filesystem::remove_all(out());
    ASSERT_TRUE(
        succeeded(build(replace_all(sheets("pupils: [Ana, Ben]"), "seed: 3", ""), options)));
    const auto before = by_pupil();
    const std::string joined = replace_all(sheets("pupils: [Ana, Abe, Ben]"), "seed: 3", "");
    ASSERT_TRUE(passed_quietly(build(joined, {"--only", "Abe"})));
    EXPECT_THAT(pages("book-only.pdf"), testing::ElementsAre(HasSubstr("Abe")));
    ASSERT_TRUE(passed_quietly(build(joined, {"--publish"})));
    EXPECT_THAT(by_pupil(), testing::IsSupersetOf(before));
    EXPECT_THAT(by_pupil().at("Abe"),
                testing::IsSupersetOf(ids_in(out("book-only.puzzles.jsonl"))));
  }
}

TEST_F(KeptSheets, SlidesSolveNoPupilsSheetUnlessItIsShared) {
  const auto on_slides = [&] {
    const std::string line = lines_of(run_bookgen({"history", folder / "book.yaml"}).out).at(0);
    Words ids;
    for (const nlohmann::json& each :
         read_record(line.substr(line.find('/'), line.find(".jsonl") + 6 - line.find('/')))) {
      if (each.value("sheet", "") == "slides") ids.push_back(each.at("id"));
    }
    return ids;
  };
  EXPECT_THAT(build(sheets("pupils: [Ana, Ben]\nslides: true")).err,
              HasSubstr("on no pupil's sheet"));
  EXPECT_EQ(records().size(), 4U);
  ASSERT_EQ(on_slides().size(), 2U);
  for (const std::string& id : on_slides())
    EXPECT_THAT(ids_in(out("book.puzzles.jsonl")), Not(testing::Contains(id)));
  const std::string slides = read_file(out("book-slides.pdf"));
  ASSERT_TRUE(succeeded(build(sheets("pupils: [Cleo]\nslides: true"))));
  EXPECT_TRUE(read_file(out("book-slides.pdf")) == slides) << "they do not depend on the class";

  ASSERT_TRUE(succeeded(build(sheets("pupils: [Ana, Ben]\nslides: true\nsame_sheet: true"))));
  EXPECT_THAT(on_slides(), testing::IsEmpty());
  EXPECT_THAT(pdf_text(out("book-slides.pdf"), 1),
              HasSubstr(records()[0].at("sheet").get<std::string>()));
}

TEST_F(KeptSheets, AnEarlierPageWithNamesGoes) {
  ASSERT_TRUE(succeeded(build(sheets("pupils: [Ana]\nplay: {names: true}"), {"--format", "html"})));
  ASSERT_TRUE(succeeded(build(sheets("pupils: [Ana]\nplay: {names: true}"))));
  EXPECT_TRUE(std::filesystem::exists(out("book.html")));
  ASSERT_TRUE(succeeded(build(sheets("pupils: [Ana]"))));
  EXPECT_FALSE(std::filesystem::exists(out("book.html")));
}

using BookWithHints = ProjectTest;

TEST_F(BookWithHints, GetsOneVerdictFromACheckAndABuildAtItsPageLimit) {
  std::set<int> verdicts;
  for (int most = 5; most <= 10; ++most) {
    const std::string spec =
        "seed: 9\narchive: false\nhints: true\nanswers: none\npage: {size: a5}\nmax_pages: " +
        std::to_string(most) +
        "\nsections: [{kind: calcudoku, numbers: -2..2, count: 9}, {kind: killer, size: 6, count: "
        "7}]";
    const int status = build(spec).status;
    EXPECT_EQ(check(spec).status, status) << most;
    verdicts.insert(status);
  }
  EXPECT_EQ(verdicts.size(), 2U);
}

}  // namespace
}  // namespace bookgen
