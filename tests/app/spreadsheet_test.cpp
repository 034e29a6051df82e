#include <chrono>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/input/spreadsheet/cell_format.hpp"
#include "app/input/table_file.hpp"
#include "tests/app/sheets.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/rounds.hpp"
#include "tests/support/spreadsheets.hpp"

namespace bookgen {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// LibreOffice 7.4 saved these.
std::string saved_spreadsheet(const std::string& name) {
  return read_file(BOOKGEN_SOURCE_DIR "/tests/app/spreadsheets/" + name);
}

// Each as "3: Ana|Díaz".
Words rows_shown(const std::string& bytes, const std::string& sheet = {}) {
  Words shown;
  for (const Row& row : TableFile(bytes, "list", {sheet}).rows())
    shown.push_back(fmt::format("{}: {}", row.line, fmt::join(row.fields, "|")));
  return shown;
}

std::string table_refusal(const std::string& bytes, const std::string& sheet = {}) {
  return refusal_of([&] { rows_shown(bytes, sheet); });
}

std::string xlsx_with(const std::string& rows, const std::string& strings = {},
                      const std::string& after = {}) {
  return zipped(xlsx_parts({{"name='A'", "<sheetData>" + rows + "</sheetData>" + after}}, strings,
                           "<cellXfs><xf numFmtId='0'/><xf numFmtId='14'/></cellXfs>"));
}

std::string ods_with(const std::string& rows) {
  return zipped(ods_parts({{"table:name='A'", rows}}));
}

// Bars part the cells.
std::string xlsx_row(std::string_view cells) {
  std::string row = "<row>";
  for (const std::string_view cell : split(cells, '|'))
    row += fmt::format("<c t='inlineStr'><is><t>{}</t></is></c>", cell);
  return row + "</row>";
}

std::string copies_of(std::size_t count, std::string_view text) {
  std::string all;
  for (std::size_t i = 0; i < count; ++i) all += text;
  return all;
}

// They have a hidden sheet, row and column, a filter, merged cells, formulas, a comment, bold
// letters within a cell, and a group whose number has a format.
TEST_F(Worksheet, ReadsASpreadsheetAsItsProgramShowsIt) {
  for (const std::string name : {"oak.xlsx", "oak.ods"}) {
    folder.write(name, saved_spreadsheet(name));
    const Outcome outcome = build(sheets("pupils: {file: " + name + ", group: Group}"));
    ASSERT_TRUE(succeeded(outcome));
    using testing::Key;
    EXPECT_THAT(by_pupil(),
                ElementsAre(testing::Key("Ayşe Kaya"), testing::Key("Jiří Dvořák"),
                            testing::Key("Mary Ann O'Neil & Lee"), testing::Key("Rose Rose")));
    EXPECT_THAT(pdf_text(out("book-key.pdf")),
                testing::ContainsRegex("Set 07.*Ayşe.*Jiří.*2\\.5.*Rose.*Red"));
    EXPECT_THAT(outcome.err,
                testing::AllOf(HasSubstr("sheet \"Oak\""), HasSubstr("left out 2 rows"),
                               HasSubstr("\"Oak class, spring term\", \"Class average")));
  }
}

TEST(Spreadsheet, JoinsTheRunsOfAnXlsxStringWithoutItsReadingAid) {
  const std::string strings =
      "<si><r><t>Ana</t></r><r><t xml:space='preserve'> "
      "</t></r><r><rPr><b/></rPr><t>Díaz</t></r></si>"
      "<si><t>山田</t><rPh sb='0' eb='2'><t>ヤマダ</t></rPh></si>"
      "<si><t>Ben_x000D_\nLee _x005F_x0041_ _xD842__xDFB7_</t></si>";
  EXPECT_THAT(
      rows_shown(xlsx_with("<row r='2'><c r='B2' t='s'><v>0</v></c><c t='s'><v>1</v></c></row>"
                           "<x:row><x:c t='s'><x:v>2</x:v></x:c></x:row>"
                           "<row r='7'><c t='str'><f>A1</f><v>Cleo</v></c><c t='b'><v>1</v></c>"
                           "<c><v>0.30000000000000004</v></c><c t='str'><f>A1</f><v/></c></row>",
                           strings)),
      ElementsAre("2: |Ana Díaz|山田", "3: Ben Lee _x0041_ 𠮷", "7: Cleo|TRUE|0.3"));
}

TEST(Spreadsheet, RepeatsTheRowsAndCellsOfAnOdsFile) {
  EXPECT_THAT(rows_shown(ods_with(
                  "<table-row number-rows-repeated='3'><table-cell "
                  "number-columns-repeated='16384'/></table-row>"
                  "<table-row-group><table-row number-rows-repeated='2'><table-cell/>"
                  "<table-cell number-columns-repeated='2'><annotation><p>New</p></annotation>"
                  "<p><span>Ali</span> <a>B</a><s "
                  "c='2000000000'/><ruby><ruby-base>C</ruby-base><ruby-text>c</ruby-text></ruby></"
                  "p><p>D</p>"
                  "</table-cell><table-cell value='5'/></table-row></table-row-group>"
                  "<table-row-group display='false'><table-row><table-cell "
                  "value='6'/></table-row></table-row-group>"
                  "<table-row number-rows-repeated='1048570'><table-cell "
                  "number-columns-repeated='16384'/></table-row>")),
              ElementsAre("4: |Ali B C D|Ali B C D|5", "5: |Ali B C D|Ali B C D|5"));
}

TEST(Spreadsheet, ShowsNumbersAndTextInTheirFormats) {
  EXPECT_EQ(number_in_format(20270104, "General"), "20270104");
  EXPECT_EQ(number_in_format(7, "000"), "007");
  EXPECT_EQ(number_in_format(2.5, "0"), "3");
  EXPECT_EQ(number_in_format(4.1, "0.00_)"), "4.10");
  EXPECT_EQ(number_in_format(4, R"("Year; "0\B)"), "Year; 4B");
  for (const char* code : {"d-mmm", "0%", "#,##0", "0\"/\"0", ";;;", "\\"})
    EXPECT_EQ(number_in_format(4, code), std::nullopt) << code;
  for (const char* code : {"General", "@", "0.00", "d/m/yy;@", "0;-0;0;_(@_)", "[$-409]@"})
    EXPECT_EQ(text_in_format("Ana", code), "Ana") << code;
  EXPECT_EQ(text_in_format("Ana", "\"Miss \"@"), "Miss Ana");
  EXPECT_EQ(text_in_format("Ana", ";;;"), "");
}

TEST_F(Worksheet, ACellThatCannotBeShownIsAnErrorOnlyWhereItIsPrinted) {
  const std::vector<std::pair<std::string, std::string>> cells{
      {"<c t='e'><f>A9</f><v>#REF!</v></c>", "shows the error #REF!"},
      {"<c><f>A9</f><v/></c>", "has a formula whose result was not saved"},
      {"<c s='1'><v>46114</v></c>", "is a date"},
      {"<c t='str'><v>Zo\xEB</v></c>", "holds a character that is not text"}};
  for (const auto& [cell, words] : cells) {
    folder.write("class.xlsx",
                 xlsx_with(xlsx_row("Name|Age") + "<row r='4'><c t='str'><v>Ana Díaz</v></c>" +
                           cell + "</row>"));
    EXPECT_TRUE(succeeded(check(sheets("pupils: class.xlsx"))));
    EXPECT_TRUE(refused(check(sheets("pupils: {file: class.xlsx, group: Age}")),
                        "class.xlsx:4:1: error: the cell in column 2 " + words));
  }
}

TEST_F(Worksheet, MergedCellsMakeOneHeaderAndOnePupil) {
  folder.write(
      "class.xlsx",
      xlsx_with(xlsx_row("Name||Group|Test") + xlsx_row("First|Last") + xlsx_row("Ana|Díaz|Red|1") +
                    xlsx_row("Covered|||2") + xlsx_row("Ben|Lee||3"),
                "",
                "<mergeCells><mergeCell ref='A1:B1'/><mergeCell ref='C1:C2'/><mergeCell "
                "ref='D1:D2'/><mergeCell ref='A3:A4'/>"
                "<mergeCell ref='B3:B4'/><mergeCell ref='C3:C5'/></mergeCells>"));
  ASSERT_TRUE(
      succeeded(build(sheets("pupils: class.xlsx\ngroups: [{name: Red, starter_digits: 1}]"))));
  EXPECT_THAT(by_pupil(), ElementsAre(testing::Key("Ana Díaz"), testing::Key("Ben Lee")));
  for (const nlohmann::json& line : records()) EXPECT_EQ(line.at("starters").size(), 1U);
}

TEST_F(Worksheet, OneOfSeveralSheetsIsChosenByNameOrNumber) {
  const auto sheet = [](const char* name) {
    return "<sheetData>" + xlsx_row(name) + "</sheetData>";
  };
  folder.write("class.xlsx", zipped(xlsx_parts({{"name='Old' state='hidden'", sheet("Zed")},
                                                {"name='3'", sheet("Ana")},
                                                {"name='Élan'", sheet("Ben")},
                                                {"name='Oak'", sheet("Cleo")}})));
  const Outcome unchosen = check(sheets("pupils: class.xlsx"));
  EXPECT_TRUE(refused(unchosen, "the sheets are 1 \"3\", 2 \"Élan\", 3 \"Oak\""));
  EXPECT_THAT(unchosen.err, HasSubstr("pupils: {file: class.xlsx, sheet: 1}"));
  const auto with_sheet = [&](const std::string& choice) {
    return check(sheets("pupils: {file: class.xlsx, sheet: " + choice + "}"));
  };
  for (const auto& [choice, pupil] :
       {std::pair{"1", "Ana"}, {"2", "Ben"}, {"3", "Ana"}, {"oak", "Cleo"}, {"Old", "Zed"}})
    EXPECT_THAT(with_sheet(choice).err, HasSubstr(fmt::format("\": {}\n", pupil)));
  EXPECT_TRUE(refused(with_sheet("4"), "it has no sheet 4"));
  folder.write("class.xlsx", "Ana\n");
  EXPECT_TRUE(refused(with_sheet("1"), "has no sheets"));
}

TEST(Spreadsheet, OtherKindsOfFileAreNamed) {
  using namespace std::string_literals;
  const std::string compound = "\xD0\xCF\x11\xE0";
  const std::vector<std::pair<std::string, std::string>> cases{
      {compound + "W\0o\0r\0k\0b\0o\0o\0k\0"s, "old Excel workbook"},
      {compound + "W\0o\0r\0d\0D\0o\0c\0u\0m\0e\0n\0t\0"s, "Word document"},
      {compound + "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e\0"s, "password"},
      {saved_spreadsheet("locked.ods"), "password"},
      {"\xEF\xBB\xBF\r\n<TABLE><tr><td>Zo\xEB", "web page"},
      {"\xFF\xFE<\0h\0t\0m\0l\0>\0"s, "web page"},
      {"<?xml version='1.0'?><Workbook/>", "XML file"},
      {"[\n {\"name\": \"Ana\"}]", "JSON"},
      {"%PDF-1.7", "a PDF"},
      {zipped({{"Index/Document.iwa", "x"}}), "Export To"},
      {zipped({{"_rels/.rels", "x"}, {"word/document.xml", "x"}}), "Word document"},
      {zipped({{"mimetype", "application/vnd.oasis.opendocument.text"}, {"content.xml", "x"}}),
       "not a spreadsheet"},
      {zipped({{"users.csv", "Ana"}}), "unpack it"},
      {saved_spreadsheet("oak.xlsx").substr(0, 3000), "damaged"},
      {xlsx_with("<row><c t='s'><v>0</v></c></row>"), "damaged"},
      {xlsx_with("<row><c r='ZZZ1'><v>0</v></c></row>"), "damaged"},
      {xlsx_with("<row>"), "damaged"}};
  for (const auto& [bytes, words] : cases) EXPECT_THAT(table_refusal(bytes), HasSubstr(words));
}

TEST_F(Worksheet, AZipBombIsRefusedQuicklyAndInLittleMemory) {
  // The archive says that each part is a few bytes long.
  const auto understated = [](std::string bytes) {
    for (std::size_t at = bytes.find("PK\1\2"); at != std::string::npos;
         at = bytes.find("PK\1\2", at + 1))
      bytes[at + 26] = bytes[at + 27] = '\0';
    return bytes;
  };
  const std::string spaces = xlsx_with(std::string(64 * megabyte, ' '));
  const std::vector<std::pair<std::string, std::string>> bombs{
      {spaces, "20 MB when it is unpacked"},
      {understated(spaces), "cannot read class.xlsx"},
      {xlsx_with(copies_of(2'000'000, "<a/>")), "XML tags"},
      {ods_with("<table-row number-rows-repeated='1000000'><table-cell "
                "number-columns-repeated='16000' value='1'/></table-row>"),
       "filled cells"},
      {ods_with("<table-row number-rows-repeated='99000'><table-cell "
                "number-columns-repeated='16000'/><table-cell value='1'/></table-row>"),
       "a million cells"},
      {xlsx_with(copies_of(9000, "<row><c t='s'><v>0</v></c></row>"),
                 "<si><t>" + std::string(megabyte, 'a') + "</t></si>"),
       "8 MB of text"},
      {ods_with(copies_of(100'000, "<table-rows>") + copies_of(100'000, "</table-rows>")),
       "damaged"},
      {zipped(ods_parts(SheetsXml(501))), "500 sheets"}};
  folder.write("bomb.yaml", sheets("pupils: class.xlsx"));
  for (const auto& [bytes, words] : bombs) {
    folder.write("class.xlsx", bytes);
    const auto start = std::chrono::steady_clock::now();
    // A sanitizer needs terabytes of addresses.
    const std::string messages = shell_output(fmt::format(
        "cd {} && {} {} check bomb.yaml 2>&1; echo status $?", shell_word(folder.path()),
        is_sanitized ? "" : "ulimit -d 262144 &&", shell_word(BOOKGEN_PROGRAM)));
    EXPECT_THAT(messages, testing::AllOf(HasSubstr(words), HasSubstr("status 1")));
    EXPECT_LT(std::chrono::steady_clock::now() - start,
              std::chrono::seconds(is_sanitized ? 60 : 10));
  }
}

}  // namespace
}  // namespace bookgen
