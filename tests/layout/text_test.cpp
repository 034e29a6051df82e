#include <gmock/gmock.h>

#include "layout/figures/kit.hpp"
#include "layout/markdown/markdown.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/refusal.hpp"

namespace bookgen {
namespace {

TEST(Emphasis, ReadsBoldAndItalic) {
  EXPECT_EQ(with_emphasis("a **b** *c* ***d***"),
            (RichText{{"a "}, {"b", true}, {" "}, {"c", false, true}, {" "}, {"d", true, true}}));
}

TEST(Emphasis, LeavesOtherStarsAlone) {
  for (const char* text : {"3*4*5", "2 * 3 * 4", "a lone * star", "*unclosed"})
    EXPECT_EQ(with_emphasis(text), plain(text));
  EXPECT_EQ(with_emphasis(R"(\*kept\*)"), plain("*kept*"));
}

TEST(ProseText, HasHeadingsParagraphsAndBullets) {
  using enum Paragraph::Style;
  const Prose prose =
      parse_prose("# One\nTwo\nlines\n\n\nThree\n## Four\n- five\n  goes on\n- six", {});
  const std::vector<std::pair<Paragraph::Style, std::string>> wanted{
      {heading, "One"},     {body, "Two lines"},         {body, "Three"},
      {subheading, "Four"}, {list_item, "five goes on"}, {list_item, "six"}};
  ASSERT_EQ(prose.size(), wanted.size());
  for (std::size_t i = 0; i < prose.size(); ++i) {
    EXPECT_EQ(prose[i].style, wanted[i].first);
    EXPECT_EQ(prose[i].text, plain(wanted[i].second));
  }
}

TEST(ProseText, KeepsTheNumbersOfAListButNotOfASentence) {
  std::vector<std::string> markers;
  for (const Paragraph& each : parse_prose("Count to\n9. Then:\n1. One\n2. Two\n- more", {}))
    markers.push_back(each.marker);
  EXPECT_THAT(markers, testing::ElementsAre("", "1.", "2.", "•"));
}

TEST(ProseText, GetsRealQuotesAndDashes) {
  EXPECT_EQ(parse_prose(R"("It's 1--9" --- she said)", {}).at(0).text.at(0).text,
            "“It’s 1–9” — she said");
}

TEST(ProseText, AQuoteAfterADashOpens) {
  EXPECT_EQ(parse_prose(R"(One word---"logic".)", {}).at(0).text.at(0).text, "One word—“logic”.");
}

std::string printed(std::string_view markdown) {
  std::string all;
  for (const Paragraph& each : parse_prose(markdown, {}))
    all += (all.empty() ? "" : "|") + each.marker + (each.marker.empty() ? "" : " ") +
           words_in(each.text);
  return all;
}

TEST(ProseText, LosesNothingThatOnlyLooksLikeMarkup) {
  for (const std::string text :
       {"Dear <name>, a < b > c", "<name>", "<!note>", "3*4*5 and 2 * 3 * 4", "[1]: Smith",
        "[site]: https://example.org", "+ means add", "7. seventh", "snake_case_name",
        "Name: ____ Age: ____", "R&D; C:\\books", "[sic] (twice)", "#1 bestseller"})
    EXPECT_EQ(printed(text), text);
  EXPECT_EQ(printed("<name>\nsays **hello**\n\n    set *in*"), "<name> says hello|set in");
}

TEST(ProseText, ALinkShowsItsAddressOnce) {
  EXPECT_EQ(printed("[Our shop](https://example.org/a--b)"), "Our shop (https://example.org/a--b)");
  EXPECT_EQ(printed("<https://example.org/a--b>"), "https://example.org/a--b");
  EXPECT_EQ(printed("[Shop][s]\n\n[s]: https://example.org"), "Shop (https://example.org)");
  EXPECT_EQ(parse_prose("[a](javascript:b)", {}).at(0).text.at(0).link, "");
}

TEST(ProseText, NestsListsAndSetsPicturesOfOneParagraphInARow) {
  const Prose prose = parse_prose("1. a\n   - b\n1. c\n\n![x](x.png)\n![y](y.png)\n\n> q", {});
  ASSERT_EQ(prose.size(), 5U);
  EXPECT_EQ(prose[1].depth, 1);
  EXPECT_EQ(prose[2].marker, "2.");
  EXPECT_EQ(prose[3].pictures.size(), 2U);
  EXPECT_EQ(prose[4].depth, 1);
}

class Typesetting : public testing::Test {
 public:
  std::shared_ptr<const Look> look = look_from();
  Kit kit{*look};
  TextStyle style = kit.style(Face::text, 0);
};

TEST_F(Typesetting, AMissingGlyphIsRefusedAndNamed) {
  EXPECT_THAT(refusal_of([&] { kit.text(style, "Puzzle 数"); }), testing::HasSubstr("U+6570"));
  EXPECT_THAT(refusal_of([&] { kit.paragraph(style, plain("A ☃ here"), 200_pt); }),
              testing::HasSubstr("U+2603"));
}

TEST_F(Typesetting, MarkupCharactersAreOnlyText) {
  const std::string words = "<b>Tom &amp; Jo</b>";
  EXPECT_EQ(kit.paragraph(style, plain(words), 300_pt).lines.at(0)->text, words);
}

TEST_F(Typesetting, LinesKeepToTheirWidthEvenWithALongWord) {
  const TextBlock block =
      kit.paragraph(style, plain("A few short words and then " + std::string(60, 'm')), 80_pt);
  EXPECT_GT(block.lines.size(), 3U);
  for (const ShapedLine* line : block.lines) EXPECT_LE(line->advance * style.size.points(), 80.01);
}

TEST_F(Typesetting, FittedTextShrinksButNotUnderTheMinimum) {
  const Length width = kit.width_of(style, "A caption");
  EXPECT_LE(kit.fitted_text(style, "A caption", width * 0.8, {}).width(), width * 0.8 + hair);
  const Text cut = kit.fitted_text(style, "A caption", width * 0.5, {});
  EXPECT_EQ(cut.size, kit.minimums.type);
  EXPECT_EQ(cut.line->text, "A…");
  EXPECT_EQ(shortened("Ééééé", [](const std::string& some) { return some.size() <= 8; }), "Éé…");
}

TEST_F(Typesetting, PhrasesChooseTheirPlural) {
  EXPECT_EQ(kit.phrases("cover.count", {{"count", 1}}), "1 puzzle");
  EXPECT_EQ(kit.phrases("cover.count", {{"count", 1200}}), "1,200 puzzles");
  EXPECT_NE(refusal_of([] { Phrases::check_pattern("{count, plural, one {x}"); }), "");
}

}  // namespace
}  // namespace bookgen
