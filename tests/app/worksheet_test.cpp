#include <algorithm>
#include <set>

#include "tests/app/sheets.hpp"

namespace bookgen {
namespace {

TEST_F(Worksheet, WarnsOfNamesakesAndOfARecordWithOtherPupils) {
  EXPECT_THAT(build(sheets("pupils: [Ana, Ben, Ana]")).err,
              testing::HasSubstr("more than one Ana"));
  ASSERT_TRUE(succeeded(build(sheets("pupils: [Ana, Ben]"))));
  const Words reprint{"--from", out("book.puzzles.jsonl").string()};
  EXPECT_EQ(occurrences(build(sheets("pupils: [Ana, Ben]"), reprint).err, "warning"), 0);
  EXPECT_THAT(build(sheets("pupils: [Anna, Ben]"), reprint).err,
              testing::HasSubstr("the sheets follow the record"));
}

TEST_F(Worksheet, ThirtyPupilsGetDifferentPuzzlesOfEqualDifficulty) {
  for (const std::string band : {"kids", "medium"}) {
    ASSERT_TRUE(succeeded(
        build(sheets("pupils: 30", "kind: calcudoku, size: 4, count: 4, difficulty: " + band))));
    const Words ids = ids_in(out("book.puzzles.jsonl"));
    EXPECT_EQ(ids.size(), 120U);
    EXPECT_EQ(std::set(ids.begin(), ids.end()).size(), 120U);
    std::map<std::string, double> totals;
    for (const nlohmann::json& line : records())
      totals[line.at("sheet").get<std::string>()] += line.at("score").get<double>();
    ASSERT_EQ(totals.size(), 30U);
    std::set<double> ranked;
    for (const auto& total : totals) ranked.insert(total.second);
    EXPECT_LE(*ranked.rbegin(), *ranked.begin() * 1.15) << band;
  }
}

TEST_F(Worksheet, ANewPupilLeavesTheOthersAlone) {
  using Change = std::pair<std::string, std::string>;
  for (const Change& change :
       {Change{"[Ben, Cleo, Dev]", "[Ana, Ben, Cleo, Dev]"}, Change{"3", "4"}}) {
    ASSERT_TRUE(succeeded(build(sheets("pupils: " + change.first))));
    const auto before = by_pupil();
    ASSERT_TRUE(succeeded(build(sheets("pupils: " + change.second))));
    EXPECT_THAT(by_pupil(), testing::AllOf(testing::SizeIs(4), testing::IsSupersetOf(before)));
  }
}

TEST_F(Worksheet, AJoinerWhoWouldDrawAnothersPuzzleGetsANewOne) {
  const std::string scarce = "kind: calcudoku, size: 3, operations: add, count: 4";
  std::string pupils;
  for (char letter = 'A'; letter <= 'T'; ++letter) pupils += std::string(", Pupil ") + letter;
  ASSERT_TRUE(succeeded(build(sheets("pupils: [First" + pupils + "]", scarce))));
  const auto before = by_pupil();
  EXPECT_THAT(build(sheets("pupils: [First, New" + pupils + "]", scarce)).err,
              testing::HasSubstr("new: New; the rest are the same"));
  EXPECT_THAT(by_pupil(), testing::IsSupersetOf(before));
  const Words ids = ids_in(out("book.puzzles.jsonl"));
  EXPECT_EQ(std::set(ids.begin(), ids.end()).size(), 22U * 4);
}

TEST_F(Worksheet, OtherSettingsGiveOtherCodes) {
  ASSERT_TRUE(succeeded(build(sheets("pupils: [Ana]"))));
  const std::string code = by_pupil().at("Ana")[0];
  EXPECT_THAT(build(sheets("pupils: [Ana]", "kind: sudoku, size: 4")).err,
              testing::HasSubstr("all puzzles are new"));
  EXPECT_NE(by_pupil().at("Ana")[0], code);
}

TEST_F(Worksheet, NamesakesGetTheirOwnCodesAndPuzzles) {
  ASSERT_TRUE(succeeded(build(sheets("pupils: [Sam, Sam]"))));
  const auto lines = records();
  ASSERT_EQ(lines.size(), 4U);
  EXPECT_NE(lines[0].at("sheet"), lines[2].at("sheet"));
  EXPECT_NE(lines[0].at("id"), lines[2].at("id"));
}

TEST_F(Worksheet, ReadsAClassListInTheEncodingsThatSpreadsheetsSave) {
  for (const char* bytes : {"\xEF\xBB\xBFName;Age\r\nZoë;9\r\n;\r\nRené;8\r\n",
                            "Name,Age\r\nZoë,9\r\nRené,8\r\n", "Zoë\rRené\r"}) {
    folder.write("class.csv", bytes);
    ASSERT_TRUE(succeeded(build(sheets("pupils: class.csv"))));
    EXPECT_THAT(by_pupil(), testing::ElementsAre(testing::Key("René"), testing::Key("Zoë")));
  }
  folder.write("class.csv", "Name,Age\nZoë,9\n,8\n");
  EXPECT_TRUE(refused(check(sheets("pupils: class.csv")), "class.csv:3:"));
}

TEST_F(Worksheet, SheetsAndKeyCarryNameAndCode) {
  ASSERT_TRUE(succeeded(build(sheets("pupils: [Ana, Ben]\nclass: Oak\nduplex: false"))));
  const Words printed = pages();
  const Words key = pages("book-key.pdf");
  ASSERT_EQ(printed.size(), 2U);
  ASSERT_EQ(key.size(), 1U);
  std::size_t page = 0;
  for (const auto& own : by_pupil()) {
    for (const std::string& words : Words{own.first, own.second[0], "Name", "Oak", "Date"})
      EXPECT_THAT(printed[page], testing::HasSubstr(words));
    EXPECT_THAT(replace_all(key[0], "\u2002", " "),
                testing::HasSubstr(own.first + " " + own.second[0]));
    ++page;
  }
}

TEST_F(Worksheet, WithoutPupilsThereIsOneSheetAndItsKey) {
  ASSERT_TRUE(succeeded(build(sheets("page: {size: letter}"))));
  EXPECT_EQ(pages().size(), 1U);
  EXPECT_EQ(pages("book-key.pdf").size(), 1U);
  EXPECT_EQ(records().size(), 2U);
}

TEST_F(Worksheet, OnBothSidesEachPupilAndTheKeyStartOnNewPaper) {
  const std::string keys = "pupils: [Ana, Ben]\nanswers: back";
  const auto blank = testing::Not(testing::ContainsRegex("[A-Za-z]"));
  const auto ana = testing::HasSubstr("Ana");
  const auto ben = testing::HasSubstr("Ben");
  const auto key = testing::HasSubstr("answers");
  ASSERT_TRUE(succeeded(build(sheets(keys))));
  EXPECT_THAT(pages(), testing::ElementsAre(ana, blank, ben, blank, key));
  ASSERT_TRUE(succeeded(build(sheets(keys, "kind: sudoku, size: 4, count: 2, per_page: 1"))));
  EXPECT_THAT(pages(), testing::ElementsAre(ana, ana, ben, ben, key));
}

TEST_F(Worksheet, GroupsHaveTheirOwnSettingsAndShowOnlyInTheKey) {
  folder.write("class.csv", "Name,Group\nAna,\nBen,support\nCleo,\n");
  ASSERT_TRUE(succeeded(build(sheets(
      "pupils: class.csv\ngroups:\n- {name: Support, starter_digits: 3}\n"
      "- {name: Stretch, pupils: [Cleo], sections: [{kind: calcudoku, size: 5, count: 1}]}"))));
  const auto lines = records();
  ASSERT_EQ(lines.size(), 5U);
  for (const nlohmann::json& line : lines) {
    EXPECT_EQ(line.at("size"), line.at("pupil") == "Cleo" ? 5 : 4);
    EXPECT_EQ(line.value("starters", nlohmann::json::array()).size(),
              line.at("pupil") == "Ben" ? 3U : 0U);
  }
  EXPECT_THAT(pdf_text(out("book.pdf")), testing::Not(testing::ContainsRegex("Support|Stretch")));
  EXPECT_THAT(pdf_text(out("book-key.pdf")), testing::ContainsRegex("Support.*Stretch"));
}

TEST_F(Worksheet, StarterDigitsAreAddedToTheSamePuzzles) {
  const auto digits_printed = [&] {
    return std::ranges::count_if(pdf_text(out("book.pdf")),
                                 [](char c) { return c >= '0' && c <= '9'; });
  };
  ASSERT_TRUE(succeeded(build(sheets(""))));
  const Words ids = ids_in(out("book.puzzles.jsonl"));
  const auto without = digits_printed();
  ASSERT_TRUE(succeeded(build(sheets("starter_digits: 3"))));
  EXPECT_EQ(ids_in(out("book.puzzles.jsonl")), ids);
  EXPECT_EQ(digits_printed(), without + 6);
}

TEST_F(Worksheet, MistakesInGroupsAreNamed) {
  const std::string pupils = "pupils: [Ana, Ben]\ngroups: ";
  EXPECT_TRUE(
      refused(check(sheets(pupils + "[{name: A, pupils: [Benn]}]")), "not among the pupils"));
  EXPECT_TRUE(refused(check(sheets(pupils + "[{name: A}]")), "has no pupils"));
  EXPECT_TRUE(
      refused(check(sheets(pupils + "[{name: A, pupils: [Ben]}, {name: B, pupils: [Ben]}]")),
              "already in another group"));
  EXPECT_TRUE(refused(check(sheets("starter_digits: 9")), "give away too much"));
}

TEST_F(Worksheet, AnAdditionSheetMentionsNoOtherOperation) {
  ASSERT_TRUE(succeeded(
      build(sheets("pupils: 2\nhints: true\nworked_example: true\ncombination_tables: true",
                   "kind: calcudoku, size: 4, operations: add, count: 4"))));
  const std::string text = lower_case(pdf_text(out("book.pdf")) + pdf_text(out("book-key.pdf")));
  EXPECT_THAT(text, testing::HasSubstr("add up"));
  for (const char* word :
       {"subtract", "minus", "erence", "multipl", "product", "divi", "quotient", "−", "÷", "× "})
    EXPECT_EQ(occurrences(text, word), 0) << word;
}

TEST_F(Worksheet, ItsRecordTypesetsTheSameSheetsUnderAnotherSeed) {
  const std::string spec =
      sheets("pupils: [Ana, Ben]\ngroups: [{name: Support, pupils: [Ben], starter_digits: 2}]");
  ASSERT_TRUE(succeeded(build(spec)));
  const auto first = files_in(out());
  const std::string kept = folder.write("kept.jsonl", first.at("book.puzzles.jsonl"));
  std::filesystem::remove_all(out());
  ASSERT_TRUE(succeeded(build(replace_all(spec, "seed: 3", "seed: 4"), {"--from", kept})));
  EXPECT_TRUE(files_in(out()) == first);
}

}  // namespace
}  // namespace bookgen
