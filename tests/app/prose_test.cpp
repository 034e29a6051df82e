#include <fmt/format.h>
#include <glib.h>

#include "tests/support/desk.hpp"
#include "tests/support/frames.hpp"

namespace bookgen {
namespace {

using testing::HasSubstr;

class ProsePages : public ProjectTest {
 public:
  static std::string book_with(const std::string& keys) {
    return "title: T\nseed: 1\npage: {size: 6x9in}\nsections: [{kind: sudoku, size: 4, count: "
           "1}]\n" +
           keys + "\n";
  }
  ProofBook proof_of(const std::string& markdown, const std::string& keys = {}) const {
    return ProofBook(book_with(keys + "\nback_pages: [" + folder.write("page.md", markdown) + "]"));
  }
  static std::vector<int> pages_holding(const ProofBook& proof, const std::string& words) {
    std::vector<int> pages;
    for (int page = 1; page <= proof.page_count(); ++page) {
      if (all_words(proof.page(page)).find(words) != std::string::npos) pages.push_back(page);
    }
    return pages;
  }
  static Text text_of(const ProofBook& proof, const std::string& words) {
    for (const Text& text :
         items_of<Text>(proof.page(pages_holding(proof, words).at(0)), Role::text)) {
      if (text.line->text.starts_with(words)) return text;
    }
    throw std::runtime_error("no line starts with " + words);
  }
  static std::string repeated(const std::string& pattern, int count) {
    std::string text;
    for (int i = 1; i <= count; ++i) text += fmt::format(fmt::runtime(pattern), i);
    return text;
  }
};

TEST_F(ProsePages, AStrikeRunsThroughItsWordsAlone) {
  const ProofBook proof = proof_of("Was ~~eight pounds~~ now five.");
  const Text struck = text_of(proof, "eight pounds");
  const auto rules = items_of<Stroke>(proof.page(pages_holding(proof, "eight").at(0)), Role::text);
  ASSERT_EQ(rules.size(), 1U);
  const Rect rule = rules[0].path.bounds();
  EXPECT_NEAR(rule.left.points(), struck.origin.x.points(), 0.01);
  EXPECT_NEAR(rule.width().points(), struck.width().points(), 0.01);
  EXPECT_LT(rule.top, struck.origin.y);
  EXPECT_GT(rule.top, struck.origin.y - struck.size / 2);
}

TEST_F(ProsePages, MarkedWordsKeepTheirOrderFromRightToLeft) {
  const ProofBook proof = proof_of("Say <u>שלום</u> עולם now", "fallback_fonts: [DejaVu Sans]");
  EXPECT_LT(text_of(proof, "Say").origin.x, text_of(proof, " עולם").origin.x);
  EXPECT_LT(text_of(proof, " עולם").origin.x, text_of(proof, "שלום").origin.x);
  EXPECT_LT(text_of(proof, "שלום").origin.x, text_of(proof, " now").origin.x);
}

TEST_F(ProsePages, AFootnoteStandsAtTheFootOfItsOwnPage) {
  const ProofBook proof = proof_of("Early.[^a]\n\n" + repeated("Filling {}.\n\n", 40) +
                                   "Late.[^b]\n\n[^a]: First note.\n[^b]: Second note.");
  EXPECT_EQ(pages_holding(proof, "First note"), pages_holding(proof, "Early"));
  EXPECT_EQ(pages_holding(proof, "Second note"), pages_holding(proof, "Late"));
  EXPECT_NE(pages_holding(proof, "Early"), pages_holding(proof, "Late"));
  EXPECT_NEAR(text_of(proof, "First note").origin.y.points(),
              text_of(proof, "Second note").origin.y.points(), 0.01);
  EXPECT_LT(text_of(proof, "First note").size, text_of(proof, "Early").size);
}

TEST_F(ProsePages, AVeryLongFootnoteGoesToTheEndWhole) {
  const ProofBook proof = proof_of("Early.[^a]\n\n" + repeated("Filling {}.\n\n", 40) +
                                   "Late.\n\n[^a]: " + repeated("note{} ", 900));
  EXPECT_GE(pages_holding(proof, "note1 ").at(0), pages_holding(proof, "Late").at(0));
  EXPECT_EQ(pages_holding(proof, "note900").size(), 1U);
}

TEST_F(ProsePages, ATableRunsOverPagesUnderItsHead) {
  const ProofBook proof =
      proof_of("| Name | Score |\n|---|--:|\n" + repeated("| row{0}. | {0}pts |\n", 90));
  const std::vector<int> heads = pages_holding(proof, "Name Score");
  ASSERT_GE(heads.size(), 3U);
  EXPECT_EQ(heads.back(), pages_holding(proof, "row90.").at(0));
  for (const int row : {1, 30, 31, 60, 90})
    EXPECT_EQ(pages_holding(proof, fmt::format("row{}. ", row)).size(), 1U);
  const auto right_of = [&](const char* words) {
    const Text text = text_of(proof, words);
    return (text.origin.x + text.width()).points();
  };
  EXPECT_NEAR(right_of("1pts"), right_of("12pts"), 0.01);
}

TEST_F(ProsePages, ACellThatIsDeeperThanAPageLosesNothing) {
  folder.write("a.md", "| A | B |\n|---|---|\n| x | " + repeated("w{} ", 1500) + "|");
  ASSERT_TRUE(succeeded(build(book_with("back_pages: [a.md]"))));
  const std::string text = pdf_text(out("book.pdf"));
  EXPECT_EQ(occurrences(text, "w1500"), 1);
  EXPECT_EQ(occurrences(text, "w750"), 1);
}

TEST_F(ProsePages, ATableThatIsTooWideIsRefused) {
  folder.write("a.md",
               "Text\n\n" + repeated("| Unbreakable{} ", 12) + "|\n" + repeated("|---", 12) + "|");
  EXPECT_TRUE(refused(build(book_with("back_pages: [a.md]")), "the table at line 3"));
}

TEST_F(ProsePages, AVeryLongParagraphKeepsEveryWordInOrder) {
  const std::string words = repeated("wörd{} ", 9000);
  const ProofBook proof = proof_of(words);
  std::string set;
  for (const int page : pages_holding(proof, "wörd")) {
    for (const Text& text : items_of<Text>(proof.page(page), Role::text)) set += text.line->text;
  }
  EXPECT_TRUE(set + " " == words);
}

TEST_F(ProsePages, MarksPassThePressChecksWhereverProseIsTaken) {
  folder.write("a.md",
               "*Of*[^1] 2^nd^ H~2~O ~~old~~ <u>new</u> [Caps]{.smallcaps}\n\n"
               "| A | B |\n|---|---|\n| c^2^ | |\n\n[^1]: The 3^rd^ note.");
  const Outcome outcome = build(
      "title: T\nseed: 1\nprinter: kdp\npage: {size: 6x9in}\nintroduction: a.md\n"
      "imprint: {text: a.md}\ncover: {back_text: a.md}\n"
      "sections: [{kind: sudoku, size: 4, count: 24, per_page: 1, text: a.md}]");
  ASSERT_TRUE(succeeded(outcome));
  EXPECT_EQ(occurrences(pdf_text(out("book.pdf")), "note."), 3);
  EXPECT_EQ(occurrences(pdf_text(out("book-cover.pdf")), "note."), 1);
}

TEST_F(ProsePages, AFootnoteComesOnceOnEachPupilsSheet) {
  folder.write("a.md", "Read this.[^1]\n\n[^1]: Small print.");
  ASSERT_TRUE(
      succeeded(build("template: worksheet\nseed: 1\npupils: [Ann, Bo]\n"
                      "sections: [{kind: sudoku, size: 4}, {insert: a.md}]")));
  EXPECT_EQ(occurrences(pdf_text(out("book.pdf")), "Small print."), 2);
}

TEST_F(ProsePages, APictureWithinTheTextIsPrintedAndABrokenOneNamesItsLine) {
  const auto page_with = [&](std::string_view bytes) {
    const std::unique_ptr<char, decltype(&g_free)> code(
        g_base64_encode(reinterpret_cast<const guchar*>(bytes.data()), bytes.size()), g_free);
    folder.write("a.md", fmt::format("Me\n\n![][image1]\n\n[image1]: <data:image/png;base64,{}>",
                                     code.get()));
    return build(book_with("back_pages: [a.md]"));
  };
  ASSERT_TRUE(succeeded(build(book_with(""), {}, "first")));
  const std::string png =
      shell_output("pdftoppm -png -singlefile -scale-to 300 " + shell_word(out("first.pdf")));
  // The padding makes it larger than any text may be.
  ASSERT_TRUE(succeeded(page_with(png + std::string(1'500'000, '\0'))));
  EXPECT_THAT(shell_output("pdfimages -list " + shell_word(out("book.pdf"))), HasSubstr(" image "));
  EXPECT_THAT(pdf_text(out("book.pdf")), testing::Not(HasSubstr("image1")));
  EXPECT_TRUE(refused(page_with("no picture"), "a.md:3:1: error: the picture at line 3"));
}

TEST_F(ProsePages, ATextFileKeepsItsLines) {
  folder.write("a.txt", "Red Book\r\n*Blue* Book\r\n");
  ASSERT_TRUE(succeeded(build(book_with("back_pages: [a.txt]"))));
  EXPECT_THAT(pdf_text(out("book.pdf")), HasSubstr("Red Book\n*Blue* Book\n"));
}

TEST_F(ProsePages, FaultsNameTheirPlaceAndRemedy) {
  folder.write("a.md", "One\n\n<marquee>Two</marquee>");
  folder.write("b.md", "One\n\n| A |\n|---|\n| ☃ |");

  for (const auto& [keys, words] : std::vector<std::pair<std::string, std::string>>{
           {"back_pages: [a.md]", "a.md:3:1: error: the HTML tag <marquee>"},
           {"back_pages: [b.md]", "b.md:5:1: error: the font"},

           {"closing: |\n  One\n\n  Two[^1]", ".yaml:8:1: error: the footnote"},
           {"closing: '![](https://example.org/a.png)'", "nothing is fetched"},
           {"closing: '![](media/image1.png)'", "--extract-media"},
           {"back_pages: [Foreword.DOCX]", "Download > Markdown"},
           {"front_pages: [a.rtf]", "Download > Markdown"}})
    EXPECT_TRUE(refused(check(book_with(keys)), words));
}

}  // namespace
}  // namespace bookgen
