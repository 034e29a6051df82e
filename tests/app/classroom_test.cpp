#include <set>

#include "tests/app/sheets.hpp"

namespace bookgen {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_F(Worksheet, NamesInAnOldEncodingAreRefusedUntilItIsStated) {
  folder.write("class.csv",
               "Name\n\"Kaya, Ay\xFE"
               "e\"\nBen Carter\n");
  const Outcome unstated = check(sheets("pupils: class.csv"));
  EXPECT_TRUE(refused(unstated, "line 2 is not UTF-8: \"Kaya, Ay�e\""));
  EXPECT_THAT(unstated.err, HasSubstr("pupils: {file: class.csv, encoding: "));
  const std::string stated = sheets("pupils: {file: class.csv, encoding: windows-1254}");
  for (int pass = 0; pass < 2; ++pass) {
    const Outcome outcome = build(stated);
    EXPECT_THAT(outcome.err,
                testing::AllOf(testing::ContainsRegex("read 2 pupils .*: Ayşe Kaya to Ben Carter"),
                               Not(HasSubstr("warning"))));
    folder.write("class.csv", "Ayşe Kaya\nBen Carter\n");
  }
  EXPECT_TRUE(
      refused(check(sheets("pupils: {file: class.csv, encoding: klingon}")), "no encoding"));
}

TEST_F(Worksheet, TheKeyInTheHintSettlesColumnsThatAreInDoubt) {
  folder.write("class.csv", "Izena;Abizena\nZo\xEB;Vos\n");
  const Outcome doubted = check(sheets("pupils: {file: class.csv, encoding: windows-1252}"));
  EXPECT_TRUE(refused(doubted, "class.csv:1:1: error: "));
  const std::string key =
      "pupils: {file: class.csv, encoding: windows-1252, name: [Izena, Abizena]}";
  EXPECT_THAT(doubted.err, HasSubstr(key));
  ASSERT_TRUE(succeeded(build(sheets(key))));
  EXPECT_THAT(by_pupil(), testing::ElementsAre(testing::Key("Zoë Vos")));
}

TEST_F(Worksheet, TheFontThatAnErrorNamesPrintsTheName) {
  for (const std::string name : {"陈静", "سلمى نور", "आरव शर्मा"}) {
    const std::string spec = sheets("pupils: [Ana, " + name + "]\nduplex: false\n");
    const std::string error = check(spec).err;
    const std::size_t start = error.find("fallback_fonts: [");
    ASSERT_NE(start, std::string::npos) << error;
    ASSERT_TRUE(succeeded(build(spec + error.substr(start, error.find(']', start) + 1 - start))));
    EXPECT_THAT(pages().at(1), HasSubstr(name.substr(0, name[0] == '\xD8' ? 2 : 3)));
  }
}

TEST_F(Worksheet, AGroupSharesASheetAndTwoGoOnAPage) {
  const std::string groups =
      "same_sheet: true\ntwo_up: true\ngroups: [{name: Red}, {name: Blue}]\n";
  ASSERT_TRUE(succeeded(build(sheets(groups))));
  const auto lines = records();
  ASSERT_EQ(lines.size(), 4U);
  ASSERT_EQ(pages().size(), 2U);
  EXPECT_EQ(occurrences(pages()[1], lines[2].at("sheet").get<std::string>()), 2);

  folder.write("class.csv", "Name,Set\nAna,Red\nBen,Blue\nCleo,Red\n");
  ASSERT_TRUE(succeeded(build(sheets(groups + "pupils: {file: class.csv, group: Set}"))));
  EXPECT_EQ(records(), lines);
  EXPECT_THAT(pages(), testing::ElementsAre(testing::ContainsRegex("Ana.*Cleo"), HasSubstr("Ben")));
}

TEST_F(Worksheet, SlidesHaveThePuzzleEachStepAndTheAnswer) {
  ASSERT_TRUE(succeeded(build(sheets("slides: true\nstarter_digits: 2"))));
  std::size_t steps = 0;
  for (const nlohmann::json& lesson :
       json_lines(run_bookgen({"explain", "--as=jsonl", out("book.puzzles.jsonl")}).out))
    steps += lesson.at("steps").size();
  const Words shown = pages("book-slides.pdf");
  EXPECT_EQ(shown.size(), steps + 4);
  EXPECT_THAT(shown.at(1), HasSubstr("Step 1 of"));
  EXPECT_THAT(shown.back(), HasSubstr("The answer"));
  EXPECT_THAT(shell_output("pdfinfo " + shell_word(out("book-slides.pdf"))),
              HasSubstr("960 x 540"));
  ASSERT_TRUE(succeeded(build(sheets(""))));
  EXPECT_FALSE(std::filesystem::exists(out("book-slides.pdf")));
}

TEST_F(Worksheet, SheetsAndKeyGoByGroupEachWithItsOwnExample) {
  ASSERT_TRUE(succeeded(
      build(sheets("pupils: [Ana, Ben, Cleo]\nhints: true\nworked_example: true\nduplex: false\n"
                   "groups: [{name: Stretch, pupils: [Ben], sections: [{kind: calcudoku, size: 4, "
                   "operations: multiply}]}]",
                   "kind: calcudoku, size: 4, operations: add, count: 2"))));
  const std::string text = replace_all(pdf_text(out("book.pdf")), "\u00A0", " ");
  EXPECT_THAT(text,
              testing::ContainsRegex("Step by step.* \\+ . = .*Ana.*Cleo.*Step by step.* × .*Ben"));
  EXPECT_THAT(text.substr(0, text.find("Cleo")), Not(HasSubstr("×")));
  EXPECT_THAT(
      pdf_text(out("book-key.pdf")),
      testing::ContainsRegex("Ana.*Cleo.*Stretch.*Ben.*Hints.*Ana.*Look.*Cleo.*Look.*Ben.*Look"));
}

TEST_F(Worksheet, AChildsWordsAreForSheetsAndTheKidsBandUnlessTheSpecHasItsOwn) {
  const std::string section =
      "kind: calcudoku, size: 4, operations: [add, subtract], count: 4, difficulty: ";
  const auto text_of = [&](const std::string& spec) {
    EXPECT_TRUE(succeeded(build(spec)));
    return lower_case(pdf_text(out("book.pdf")));
  };
  const auto simple = testing::AllOf(HasSubstr("take away"), Not(HasSubstr("target")));
  EXPECT_THAT(text_of(sheets("", section + "medium")), simple);
  EXPECT_THAT(text_of("sections: [{" + section + "kids}]"), simple);
  EXPECT_THAT(text_of("sections: [{" + section + "medium}]"), Not(HasSubstr("take away")));
  EXPECT_THAT(text_of(sheets("phrases: {rules: {brief: {lines: Our own way.}}}")),
              HasSubstr("our own way"));
}

class SchoolTerm : public Worksheet {
 public:
  std::vector<nlohmann::json> week(int number, const std::string& suffix = "") const {
    return read_record(out("book-" + std::to_string(number) + suffix + ".puzzles.jsonl"));
  }
};

TEST_F(SchoolTerm, WeeksAreNumberedGetHarderAndComeAsOneFile) {
  ASSERT_TRUE(succeeded(build(sheets("pupils: [Ana, Ben, Cleo]\nissues: 1..8"))));
  std::set<std::string> ids;
  std::map<int, double> totals;
  for (int number = 1; number <= 8; ++number) {
    for (const nlohmann::json& line : week(number)) {
      ids.insert(line.at("id").get<std::string>());
      totals[number] += line.at("score").get<double>();
    }
  }
  EXPECT_EQ(ids.size(), 48U);
  EXPECT_GT(totals[8], totals[1] * 1.1);
  const Words all = pages();
  ASSERT_EQ(all.size(), 47U);
  EXPECT_THAT(all[6], testing::AllOf(HasSubstr("Week 2"), HasSubstr("Ana")));
  EXPECT_THAT(pdf_text(out("book-key.pdf")), testing::ContainsRegex("Week 1.*Week 8"));
  ASSERT_TRUE(
      succeeded(build(sheets("pupils: [Ana, Ben, Cleo]\nissues: [1..8, {issue: 2, redraw: [1]}]"),
                      {"--issue", "2"})));
  EXPECT_FALSE(std::filesystem::exists(out("book-key.pdf"))) << "it would mismark week 2";
}

TEST_F(SchoolTerm, WithTooFewPuzzlesNoPupilAndNoWeekHasOneTwice) {
  const Outcome outcome =
      build(sheets("pupils: 12\nissues: 1..6\nformats: [html]\nplay: {hints: false}",
                   "kind: calcudoku, size: 3, operations: add, max_cage: 2, count: 1"));
  ASSERT_TRUE(succeeded(outcome));
  EXPECT_THAT(outcome.err, HasSubstr("no pupil meets one twice"));
  std::set<std::pair<int, std::string>> by_week;
  std::set<std::pair<int, std::string>> by_pupil;
  for (int number = 1; number <= 6; ++number) {
    for (const nlohmann::json& line : week(number)) {
      by_week.emplace(number, line.at("id").get<std::string>());
      by_pupil.emplace(line.at("number").get<int>(), line.at("id").get<std::string>());
    }
  }
  EXPECT_EQ(by_week.size(), 72U);
  EXPECT_EQ(by_pupil.size(), 72U);
}

TEST_F(SchoolTerm, ALateJoinerIsPrintedAloneAndChangesNoWeek) {
  const std::string scarce = "kind: calcudoku, size: 3, operations: add, count: 4";
  ASSERT_TRUE(
      succeeded(build(sheets("issues: 1..4\nduplex: false\npupils: [Ana, Ben, Cleo]", scarce))));
  const auto before = files_in(out());
  const auto last_week = week(4);
  const std::string joined =
      sheets("issues: 1..4\nduplex: false\npupils: [Ana, Ben, Cleo, Dev Rao]", scarce);
  ASSERT_TRUE(succeeded(build(joined, {"--only", "dev"})));
  EXPECT_THAT(pages("book-only.pdf"),
              testing::AllOf(testing::SizeIs(4), testing::Each(HasSubstr("Dev Rao"))));
  for (const auto& file : before)
    EXPECT_TRUE(read_file(out(file.first)) == file.second) << file.first;
  ASSERT_TRUE(succeeded(build(joined)));
  auto expected = last_week;
  for (const nlohmann::json& line : week(4, "-only")) expected.push_back(line);
  EXPECT_EQ(week(4), expected);
  EXPECT_TRUE(refused(build(joined, {"--only", "Clio"}), "did you mean Cleo"));
}

}  // namespace

}  // namespace bookgen
