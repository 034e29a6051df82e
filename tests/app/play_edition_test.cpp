// tests/play has what happens in a browser.
#include <array>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/json_lines.hpp"
#include "tests/support/program.hpp"

namespace bookgen {
namespace {

class PlayFile : public ProjectTest {
 protected:
  // What a phone would read from the printed pages.
  Words scanned(const std::string& pdf) const {
    return lines_of(shell_output("cd " + shell_word(folder.path()) +
                                 " && pdftoppm -r 200 -gray -png " + shell_word(out(pdf)) +
                                 " scan && { zbarimg --quiet --raw -Sdisable -Sqrcode.enable "
                                 "scan-*.png 2>/dev/null; true; }"));
  }

  Words links_to(const std::string& address, const std::string& record) const {
    Words links = ids_in(out(record));
    for (std::string& link : links) link.insert(0, address + "#");
    return links;
  }
};

TEST_F(PlayFile, CodesInABookOpenTheirOwnPuzzles) {
  ASSERT_TRUE(
      succeeded(build("play_url: https://example.org/p/\npage: {size: a5}\nsections: [{kind: "
                      "calcudoku, size: 4, count: 4, per_page: 4}]",
                      {}, "my book")));
  EXPECT_THAT(scanned("my book.pdf"),
              testing::UnorderedElementsAreArray(
                  links_to("https://example.org/p/my%20book.html", "my book.puzzles.jsonl")));
}

TEST_F(PlayFile, ADayHasItsOwnPageAndCode) {
  ASSERT_TRUE(
      succeeded(build("template: daily\nseed: 1\ndates: 2027-01-04\nformats: [pdf, "
                      "html]\nplay_url: https://example.org/\nsections: [{kind: sudoku}]")));
  EXPECT_EQ(scanned("book-2027-01-04.pdf"),
            links_to("https://example.org/book-2027-01-04.html", "book-2027-01-04.puzzles.jsonl"));
  EXPECT_THAT(read_file(out("book-2027-01-04.html")),
              testing::HasSubstr(ids_in(out("book-2027-01-04.puzzles.jsonl"))[0]));
}

TEST_F(PlayFile, AWorksheetHasCodesAndShowsNoBands) {
  ASSERT_TRUE(succeeded(
      build("template: worksheet\npupils: [Ana]\nformats: [pdf, html]\nplay_url: "
            "https://example.org/class\nsections: [{kind: calcudoku, size: 4, count: 2}]")));
  EXPECT_THAT(scanned("book.pdf"), testing::UnorderedElementsAreArray(links_to(
                                       "https://example.org/class", "book.puzzles.jsonl")));
  EXPECT_EQ(occurrences(read_file(out("book.html")), R"("band_name":"")"), 2);
}

TEST_F(PlayFile, PupilsWhoShareAPuzzleHaveCodesOfTheirOwn) {
  ASSERT_TRUE(succeeded(build("sections: [{kind: calcudoku, size: 4, count: 1}]", {}, "bank")));
  ASSERT_TRUE(succeeded(
      build("template: worksheet\npupils: [Ana, Ben]\nplay_url: https://example.org/c\nsections: "
            "[{from: " +
            out("bank.puzzles.jsonl").string() + "}]")));
  Words links;
  for (const nlohmann::json& line : json_lines(read_file(out("book.puzzles.jsonl"))))
    links.push_back("https://example.org/c#" + line.value("id", "") + "-" +
                    line.value("sheet", ""));
  EXPECT_THAT(scanned("book.pdf"), testing::UnorderedElementsAreArray(links));
}

TEST_F(PlayFile, OneSheetBringsThePageOfItsClassUpToDate) {
  const std::string spec =
      "template: worksheet\nformats: [pdf, html]\nplay_url: https://example.org/\n"
      "sections: [{kind: sudoku, size: 4, count: 1}]\npupils: ";
  ASSERT_TRUE(succeeded(build(spec + "[Ana, Ben]")));
  const auto joined = build(spec + "[Ana, Ben, Dev]", {"--only", "Dev"});
  ASSERT_TRUE(succeeded(joined));
  EXPECT_THAT(joined.err, testing::HasSubstr("book.html: the whole class's: upload it again"));
  EXPECT_EQ(scanned("book-only.pdf"),
            links_to("https://example.org/book.html", "book-only.puzzles.jsonl"));
  const std::string page = read_file(out("book.html"));
  for (const char* record : {"book.puzzles.jsonl", "book-only.puzzles.jsonl"}) {
    for (const std::string& id : ids_in(out(record))) EXPECT_THAT(page, testing::HasSubstr(id));
  }
  // The class has its sheets in hand, so a trial's puzzles must not take the place of theirs.
  const auto trial =
      build("seed: 2\narchive: false\n" + spec + "[Ana, Ben, Dev]", {"--only", "Dev"});
  EXPECT_THAT(trial.err, testing::HasSubstr("book.html has other puzzles, so it cannot open"));
  EXPECT_EQ(read_file(out("book.html")), page);
}

TEST_F(PlayFile, ADayLinksOnlyToFilesThatItsBuildsWrite) {
  const auto page = [&](const std::string& keys, const std::string& name) {
    EXPECT_TRUE(
        succeeded(build("template: daily\nseed: 1\nformats: html\narchive: false\n"
                        "first_date: 2027-01-04\ndates: 2027-01-05\n"
                        "sections: [{kind: sudoku, size: 4}]\n" +
                        keys)));
    return read_file(out(name));
  };
  EXPECT_THAT(page("file_names: 'p{mm}{dd}'\nskip_dates: [wednesday]", "p0105.html"),
              testing::HasSubstr(R"("before":{"date":"2027-01-04","file":"p0104.html"},)"
                                 R"("after":{"date":"2027-01-07","file":"p0107.html"},)"
                                 R"("index":"book.index.html","hasIndex":false)"));
}

TEST_F(PlayFile, WhatIsLeftOutIsNotInTheFile) {
  const auto holds = [&](const std::string& keys) {
    EXPECT_TRUE(
        succeeded(build(keys + "\nformats: html\nsections: [{kind: sudoku, size: 4, count: 1}]")));
    const std::string page = read_file(out("book.html"));
    return std::pair{occurrences(page, R"("solution":)"), occurrences(page, R"("steps":)")};
  };
  EXPECT_EQ(holds(""), std::pair(1, 1));
  EXPECT_EQ(holds("play: {hints: false}"), std::pair(1, 0));
  EXPECT_EQ(holds("play: {answers: false}"), std::pair(0, 0));
  EXPECT_EQ(holds("answers: none"), std::pair(0, 0));
  EXPECT_TRUE(refused(check("play: {hints: true, answers: false}\nsections: [{kind: sudoku}]"),
                      "give the answers away"));
  EXPECT_TRUE(refused(check("play_url: example.org\nsections: [{kind: sudoku}]"), "web address"));
}

TEST_F(PlayFile, PupilsAreNamedOnlyWhereTheSpecAsks) {
  const auto page_for = [&](const std::string& keys, const std::string& name) {
    EXPECT_TRUE(
        succeeded(build("template: worksheet\nseed: 1\nformats: html\nsections: [{kind: sudoku, "
                        "size: 4, count: 1}]\n" +
                            keys,
                        {}, name)));
    return read_file(out(name + ".html"));
  };
  const auto fonts_in = [](const std::string& page) {
    return page.substr(0, page.find("</style>"));
  };
  const std::string usual = page_for("pupils: [Łucja, Benedikt]", "usual");
  EXPECT_EQ(occurrences(usual, "Łucja") + occurrences(usual, "Benedikt"), 0);
  EXPECT_EQ(occurrences(usual, R"("pupil":"")"), 2);
  // The fonts hold only the letters that are used, so they could give a name away too.
  EXPECT_TRUE(fonts_in(usual) == fonts_in(page_for("pupils: [Ana, Ben]", "others")));

  const std::string named = page_for("pupils: [Łucja, Benedikt]\nplay: {names: true}", "named");
  EXPECT_EQ(occurrences(named, R"("pupil":"Łucja")"), 1);
  EXPECT_FALSE(fonts_in(usual) == fonts_in(named));
}

TEST_F(PlayFile, ABookOrADailyNamesNoPupilWhosePuzzleItPrints) {
  ASSERT_TRUE(
      succeeded(build("template: worksheet\nseed: 1\npupils: [Benedikt]\nsections: [{kind: sudoku, "
                      "size: 4, count: 1}]",
                      {}, "class")));
  const std::string rest = "seed: 1\nformats: html\nsections: [{from: out/class.puzzles.jsonl}]\n";
  for (const auto& [name, keys, page] :
       {std::array<std::string, 3>{"book", "", "book.html"},
        {"daily", "template: daily\ndates: 2027-01-04\n", "daily-2027-01-04.html"}}) {
    ASSERT_TRUE(succeeded(build(keys + rest, {}, name)));
    EXPECT_EQ(occurrences(read_file(out(page)), "Benedikt"), 0);
    EXPECT_TRUE(refused(check(keys + rest + "play: {names: true}"), "needs template: worksheet"));
  }
}

}  // namespace
}  // namespace bookgen
