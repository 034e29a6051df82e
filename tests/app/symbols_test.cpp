#include <fmt/format.h>

#include "tests/support/digits.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/program.hpp"

namespace bookgen {
namespace {

using testing::HasSubstr;
using testing::Not;

using SymbolsInPrint = ProjectTest;

TEST_F(SymbolsInPrint, AWordTakesTheDigitsPlacesInPuzzleKeyRulesAndAnswer) {
  const ProofBook proof("sections: [{kind: sudoku, size: 4, count: 1, symbols: lion}]");
  const GradedPuzzle& graded = proof.records[0].graded;
  const auto letter = [](int digit) { return std::string(1, "LION"[digit - 1]); };
  Words givens;
  for_each_clue<Given>(digits_of(graded.puzzle),
                       [&](const Given& given) { givens.push_back(letter(given.digit)); });
  const Frame puzzle = proof.page(proof.pages_with(Role::puzzle_number, "1").at(0));
  EXPECT_EQ(words_of(puzzle, Role::clue), givens);
  EXPECT_THAT(all_words(puzzle), HasSubstr("L I O N"));
  const Frame answer = proof.page(proof.pages_with(Role::answer_number, "1").at(0));
  EXPECT_EQ(words_of(answer, Role::answer).size() + givens.size(), 16U);
  EXPECT_THAT(words_of(answer, Role::answer), testing::Each(testing::MatchesRegex("[LION]")));
  EXPECT_THAT(all_words(proof.page(proof.pages_with(Role::heading, "How to play").at(0))),
              testing::AllOf(HasSubstr("L, I, O and N"), Not(HasSubstr("number"))));
}

// A 4×4 in ipuz, filled with the word's letters.
std::string small_wordoku(const std::string& word, bool has_one_more = false) {
  const auto letter = [&](int place) { return word.substr(place, 1); };
  return fmt::format(
      R"({{"kind":["http://ipuz.org/sudoku/wordoku#1"],"charset":"{0}","displaycharset":true,"puzzle":)"
      R"([[0,0,0,"{1}"],[0,"{2}",0,0],["{2}",0,0,{4}],[0,0,"{3}",0]]}})"
      "\n",
      word, letter(0), letter(1), letter(3), has_one_more ? "\"" + letter(2) + "\"" : "0");
}

TEST_F(SymbolsInPrint, EachWordokuHasItsOwnLettersAndAllShareTheRules) {
  folder.write("words.ipuz", small_wordoku("LION") + small_wordoku("BEAR", true));
  ASSERT_TRUE(succeeded(build("sections: [{from: words.ipuz, per_page: 1}]")));
  const std::string text = pdf_text(out("book.pdf"));
  EXPECT_EQ(occurrences(text, "with the letters under it"), 1);
  EXPECT_THAT(text, testing::ContainsRegex("L\\s+I\\s+O\\s+N.*B\\s+E\\s+A\\s+R"));
  EXPECT_THAT(run_bookgen({"explain", folder / "words.ipuz"}).out, HasSubstr(" N"));

  // The record keeps them, though the spec's file has other letters by now.
  const std::filesystem::path record = folder / "kept.jsonl";
  std::filesystem::copy(out("book.puzzles.jsonl"), record);
  folder.write("words.ipuz", small_wordoku("WOLF") + small_wordoku("BEAR", true));
  ASSERT_TRUE(succeeded(build("sections: [{from: words.ipuz, per_page: 1}]")));
  EXPECT_THAT(pdf_text(out("book.pdf")), testing::ContainsRegex("W\\s+O\\s+L\\s+F"));
  ASSERT_TRUE(succeeded(build("sections: [{from: words.ipuz, per_page: 1}]", {"--from", record})));
  EXPECT_EQ(pdf_text(out("book.pdf")), text);
}

TEST_F(SymbolsInPrint, ASectionsSymbolsReplaceAWordokusLetters) {
  folder.write("word.ipuz", small_wordoku("LION"));
  ASSERT_TRUE(succeeded(build("sections: [{from: word.ipuz, symbols: WXYZ}]")));
  EXPECT_THAT(pdf_text(out("book.pdf")), HasSubstr("W, X, Y and Z"));
}

TEST_F(SymbolsInPrint, ShapesAreDrawnInGridsAndSentencesInEveryLanguage) {
  for (const std::string language : {"en", "de", "nl", "fr", "es"}) {
    const ProofBook proof("worked_example: true\nlanguage: " + language +
                          "\nsections: [{kind: sudoku, count: 1, symbols: shapes}]");
    const Frame puzzle = proof.page(proof.pages_with(Role::puzzle_number, "1").at(0));
    EXPECT_THAT(words_of(puzzle, Role::clue), testing::IsEmpty());
    EXPECT_EQ(std::ssize(items_of<Fill>(puzzle, Role::clue)),
              count_clues<Given>(digits_of(proof.records[0].graded.puzzle)) + 9);
    for (int page = 1; page <= proof.page_count(); ++page)
      EXPECT_THAT(words_of(proof.page(page), Role::answer), testing::IsEmpty());
  }
}

TEST_F(SymbolsInPrint, HintsAndThePlayerUseThemAndThePuzzlesStayTheSame) {
  const std::string start =
      "seed: 1\nhints: true\nformats: [pdf, html]\nsections: [{kind: sudoku, size: 4, count: 2";
  ASSERT_TRUE(succeeded(build(start + "}]")));
  const std::string record = read_file(out("book.puzzles.jsonl"));
  ASSERT_TRUE(succeeded(build(start + ", symbols: WXYZ}]")));
  EXPECT_EQ(read_file(out("book.puzzles.jsonl")), record);
  EXPECT_THAT(pdf_text(out("book.pdf")),
              testing::AllOf(testing::ContainsRegex("column [1-4] is.{1,2}[W-Z]\\."),
                             Not(testing::ContainsRegex(" is.{1,2}[1-4]\\."))));
  EXPECT_THAT(read_file(out("book.html")), HasSubstr(R"("labels":["W","X","Y","Z"])"));
}

TEST_F(SymbolsInPrint, ADailyShowsYesterdaysSolutionInThem) {
  ASSERT_TRUE(succeeded(
      build("template: daily\nseed: 1\nrules: false\ndates: 2027-01-04..2027-01-05\nsections: "
            "[{kind: sudoku, size: 4, symbols: QXZK}]")));
  EXPECT_GE(occurrences(pdf_text(out("book-2027-01-05.pdf")), "X"), 5);
}

TEST_F(SymbolsInPrint, ADailysRulesCanHoldDrawings) {
  ASSERT_TRUE(
      succeeded(build("template: daily\nseed: 1\ndates: 2027-01-04\nsections: [{kind: sudoku, "
                      "size: 4, symbols: shapes}]")));
  EXPECT_THAT(pdf_text(out("book-2027-01-04.pdf")), HasSubstr("Each row"));
}

TEST_F(SymbolsInPrint, ThoseThatCannotServeAreRefused) {
  for (const auto& [keys, words] : std::map<std::string, std::string>{
           {"kind: calcudoku, symbols: shapes", "needs its numbers"},
           {"kind: killer, symbols: letters", "needs its numbers"},
           {"kind: sudoku, size: 12, symbols: shapes", "grids of up to 9×9"},
           {"kind: sudoku, size: 4, symbols: TIGER", "5 symbols, and the grid needs 4"},
           {"kind: sudoku, size: 4, symbols: Noon", "twice"},
           {"kind: sudoku, size: 4, symbols: 春夏秋冬", "has no"},
           {"kind: sudoku, size: 4, symbols: [a.png, b.png]", "there are 2 pictures"}})
    EXPECT_TRUE(refused(check("sections: [{" + keys + "}]"), words)) << keys;
}

class PicturesAsSymbols : public ProjectTest {
 protected:
  PicturesAsSymbols() {
    draw("bar.svg", R"(<path d="M0 40H100V60H0Z"/>)");
    draw("wedge.svg", R"(<path d="M50 0L100 100H0Z"/>)");
    draw("red.svg", disc("#ff0000"));
    draw("green.svg", disc("#008000"));
  }

  static std::string disc(const std::string& colour) {
    return fmt::format(R"(<circle cx="50" cy="50" r="45" fill="{}"/>)", colour);
  }
  void draw(const std::string& name, const std::string& drawing) const {
    folder.write(name, R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">)" +
                           drawing + "</svg>");
  }
  static std::string with(const std::string& two_files, const std::string& keys = {}) {
    return fmt::format(
        "seed: 1\nsections: [{{id: s, kind: sudoku, size: 4, symbols: [bar.svg, wedge.svg, "
        "{}]}}]\n{}",
        two_files, keys);
  }
};

TEST_F(PicturesAsSymbols, TwoThatBecomeOneGreyAreRefusedUnlessThereIsColour) {
  for (const std::string keys :
       {"", "template: worksheet\n", "template: daily\ndates: 2027-01-04\n"}) {
    const std::string spec = with("red.svg, green.svg", keys);
    const Outcome outcome = check(spec);
    EXPECT_TRUE(refused(outcome, "red.svg and green.svg print as nearly the same grey"));
    EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr(".yaml:2:"), HasSubstr("another shape")));
    EXPECT_TRUE(refused(build(spec), "the same grey"));
    EXPECT_TRUE(succeeded(check(spec + "colour: '#1f4e79'")));
  }
}

TEST_F(PicturesAsSymbols, EachEditionIsJudgedAsItPrints) {
  const std::string spec =
      with("red.svg, green.svg", "printer: kdp\npage: {size: 6x9in}\npaper: premium_colour\n");
  EXPECT_THAT(check(spec).err, Not(HasSubstr("the same grey")));
  EXPECT_TRUE(refused(check(spec + "editions: {cheap: {paper: white}}"),
                      "edition cheap: red.svg and green.svg"));
}

TEST_F(PicturesAsSymbols, DarkTonesFillInOnNewsprint) {
  draw("black.svg", disc("#000000"));
  EXPECT_TRUE(succeeded(check(with("red.svg, black.svg"))));
  EXPECT_TRUE(refused(check(with("red.svg, black.svg", "template: daily\ndates: 2027-01-04")),
                      "the same grey"));
}

TEST_F(PicturesAsSymbols, TheFileFormatMakesNoDifference) {
  shell_output(
      "cd " + shell_word(folder.path()) +
      " && rsvg-convert -b white -w 500 red.svg > red.png"
      " && rsvg-convert -f pdf green.svg | pdftoppm -jpeg -scale-to 700 -singlefile - green");
  for (const std::string files : {"red.png, green.jpg", "red.svg, green.jpg", "red.png, green.svg"})
    EXPECT_TRUE(refused(check(with(files)), "the same grey")) << files;
  for (const std::string files : {"red.svg, red.svg", "red.svg, red.png", "green.jpg, green.svg"})
    EXPECT_TRUE(refused(check(with(files, "colour: '#1f4e79'")), "the same picture")) << files;
}

TEST_F(PicturesAsSymbols, AnotherShapeASmallMarkOrAnotherToneIsEnough) {
  const std::string face = R"(<circle cx="50" cy="50" r="45" fill="none" stroke="#000"/>)";
  for (const auto& [one, other] : std::vector<std::pair<std::string, std::string>>{
           {disc("#ff0000"), R"(<path d="M5 5H95V95H5Z" fill="#008000"/>)"},
           {disc("#ffe4e4"), R"(<path d="M5 5H95V95H5Z" fill="#ffe4e4"/>)"},
           {disc("#ff0000"), disc("#ff0000") + R"(<circle cx="50" cy="50" r="5" fill="#fff"/>)"},
           {face + R"(<path d="M30 65Q50 85 70 65" fill="none" stroke="#000"/>)",
            face + R"(<path d="M30 75Q50 55 70 75" fill="none" stroke="#000"/>)"},
           {disc("#ff0000"), disc("#ffd700")}}) {
    draw("one.svg", one);
    draw("other.svg", other);
    EXPECT_THAT(check(with("one.svg, other.svg")).err, Not(HasSubstr("could not be solved")))
        << other;
  }
}

}  // namespace

}  // namespace bookgen
