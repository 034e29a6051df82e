#include "layout/markdown/markdown.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/text/words.hpp"

namespace bookgen {
namespace {

std::string outline_of(const Prose& prose);

std::string outline_of(const Span& span) {
  using enum Span::Position;
  const std::string marks = fmt::format("{}{}{}{}{}", span.bold ? "B" : "", span.italic ? "I" : "",
                                        span.underlined ? "U" : "", span.struck ? "S" : "",
                                        span.position == raised    ? "^"
                                        : span.position == lowered ? "_"
                                        : span.position == normal  ? ""
                                                                   : "C");
  return marks.empty() ? span.text : fmt::format("{}«{}»", marks, span.text);
}

std::string outline_of(const ProseTable& table) {
  std::string text;
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    text += row < table.head_rows ? "head(" : "(";
    for (const ProseTable::Cell& cell : table.rows[row])
      text += (cell.continues ? "↑" : outline_of(cell.text)) + std::string(cell.columns, ';');
    text += ")";
  }
  return text;
}

// All that was read, in one line that a test can state.
std::string outline_of(const Prose& prose) {
  std::string text;
  for (const Paragraph& each : prose) {
    text += (&each == prose.data() ? "" : "|") + std::string(each.depth, '>');
    text += each.is_heading() ? "# " : each.style == Paragraph::Style::caption ? ": " : "";
    text += each.align == Align::left ? "" : each.align == Align::right ? "→" : "↔";
    text += each.marker.empty() ? "" : each.marker + " ";
    for (const Span& span : each.text) text += outline_of(span);
    for (const Illustration& picture : each.pictures)
      text += fmt::format("picture({}:{})", picture.bytes ? *picture.bytes : picture.file,
                          words_in(picture.caption));
    if (each.table) text += outline_of(*each.table);
    for (const auto& note : each.notes)
      text += fmt::format("note{}({})", note->number, outline_of(note->text));
  }
  return text;
}

void expect_outlines(const std::vector<std::pair<std::string, std::string>>& cases) {
  for (const auto& [typed, wanted] : cases)
    EXPECT_EQ(outline_of(parse_prose(typed, {})), wanted) << typed;
}

// As "line: what".
std::string fault_in(const std::string& typed) {
  try {
    return "read as " + outline_of(parse_prose(typed, {}));
  } catch (const LineRefusal& why) {
    return fmt::format("{}: {}", why.line, why.hint().empty() ? "no hint" : why.what());
  }
}

TEST(Markdown, SetsStylesInEachDialect) {
  expect_outlines({
      {"Was ~~£8~~ £5, was~~£8~~now", "Was S«£8» £5, wasS«£8»now"},
      {"[a *b*]{.underline} <u>c</u>", "U«a »IU«b» U«c»"},
      {"3^rd^ CO~2~ x<sup>n</sup> y<sub>1</sub> x^a\\ b^",
       "3^«rd» CO_«2» x^«n» y_«1» x^«a\u00A0b»"},
      {"[Aß]{.smallcaps} <span class=\"smallcaps\">b</span>", "AC«SS» C«B»"},
      {"**Tip:**look and**\"see\"**it", "B«Tip:»look andB«”see”»it"},
      {"a^`b^` c", "a^«b^» c"},
      {"**One\\\n**two", "B«One\n»two"},
      {"a\\\nb  \nc<br>d<br />\ne\\", "a\nb\nc\nd\ne"},
      {"[[shop]{.underline}](https://example.org)", "U«shop» (https://example.org)"},
      {"<center>Mid</center>\n\n<p align=\"right\">End</p>\n\nNext", "↔Mid|→End|Next"},
  });
}

TEST(Markdown, LeavesOutWhatNoProgramShows) {
  expect_outlines({
      {"# Hello {#hello .unnumbered}\n\n## **Why?** {#why?}\n\n# \n\nText", "# Hello|# Why?|Text"},
      {"::: {custom-style=\"Lead in\"}\nText\n:::\n\n<div id=\"a\">\n\nMore\n\n</div>",
       "Text|More"},
      {"[]{#_Toc1 .anchor}A [b]{lang=de} <!-- c\nd --> [e](#top)", "A b e"},
      {"#\u00A0A\u00A0b\n\n|\u00A0c\u00A0|\n|-|", "# A\u00A0b|head(c;)"},
      {"<!--\n\n# Hidden\n\n-->\nText", "Text"},
      {"1. a\n\n```{=html}\n<!-- -->\n```\n1. b\n\n<!-- -->\n\n1. c", "1. a|1. b|1. c"},
      {"&nbsp;\n\nA&nbsp;b\n\n&nbsp;\n\nc\n\n&nbsp;", "A\u00A0b|\u00A0|c"},
  });
}

TEST(Markdown, PutsBackTheTitleThatPandocMovesToTheFrontMatter) {
  expect_outlines({
      {"---\nauthor:\n- Ann\n- Bo\nlang: en\ntitle: 'Ann''s: a\n  life'\n---\nText",
       "# Ann’s: a life|I«Ann»\nI«Bo»|Text"},
      {"---\ntitle: Same\ndate: May\n...\n\n# Same {#same}\n\nText", "# Same|I«May»|Text"},
      {"---\nNot front matter\n\n---", "|Not front matter|"},
  });
}

TEST(Markdown, TellsAnApostropheFromAnOpeningQuote) {
  expect_outlines({{"The '50s, rock 'n' roll, '50 ways'", "The ’50s, rock ’n’ roll, ‘50 ways’"}});
}

TEST(Markdown, KeepsTextThatOnlyLooksLikeAMark) {
  for (const std::string text :
       {"~5 or ~6, ~5/~6", "a < b and a <b and c> d", "{name} {#1} {a=b} [1]{x}",
        "2^3+2^4 a^n+b^n ^_^", "$5 or $6, US$5+US$6, $5-$6", "2*(3+4)*5",
        "https://example.org/~a/~b--c", "(c) 2027 Ann", "A. Smith", "Press <b> or <Enter>",
        "Name......", "[^] and [^a b]", "::: a b c"})
    EXPECT_EQ(outline_of(parse_prose(text, {})), text);
  expect_outlines({
      {R"(\<u\>a\</u\> \~b\~ \^c\^ \[d\]{.e} \[^1\] 1\. \# \= \! \$x\$)",
       "<u>a</u> ~b~ ^c^ [d]{.e} [^1] 1. # = ! $x$"},
      {"`<u>2^a^</u> \\<`\n\n```\n::: <b>--</b>\n```", "<u>2^a^</u> \\<|::: <b>--</b>"},
  });
}

TEST(Markdown, ANestedListKeepsItsParentsNumbers) {
  expect_outlines({
      {"1. a\n   1. b\n   1. c\n   1. d\n1. e", "1. a|>1. b|>2. c|>3. d|2. e"},
      {"1.  a\n    a.  b\n        iii. c\n             more\n    b.  d\n2.  e",
       "1. a|>a. b|>>iii. c more|>b. d|2. e"},
      {"(A) a\n(B) b\n\nTerm\n\n:   Meaning", "(A) a|(B) b|Term|Meaning"},
      {R"(<ol type="I" start="4"><li>a<ul><li>b</li></ul></li><li>c</ol>)", "IV. a|>• b|V. c"},
  });
  const Prose list = parse_prose("- [ ] a\n- [x] b", {});
  EXPECT_EQ(list.at(0).box, Paragraph::Box::empty);
  EXPECT_EQ(list.at(1).box, Paragraph::Box::ticked);
}

TEST(Markdown, NumbersFootnotesAsTheyAreMet) {
  expect_outlines({
      {"Yes![^z][^y] Again[^z]\n\n[^y]: Why\n\n    More\n\n[^z]: *Zed*",
       "Yes!^«1»^«,»^«2» Again^«1»note1(I«Zed»)note2(Why|More)"},
      {"    Set in[^1]\n\n[^1]: Note", "Set in^«1»note1(Note)"},
  });
}

TEST(Markdown, ReadsEachSortOfTable) {
  expect_outlines({
      {"| a | b | c |\n|:--|:-:|--:|\n| 1\\|2 | **3** |\n\n: Sums",
       "head(a;↔b;→c;)(1|2;↔B«3»;;)|: Sums"},
      {"|   |   |\n|---|---|\n| a | b<br>c |", "(a;b\nc;)"},
      {"  Näme     Age\n  ------ -----\n  Zoë        7\n  1.        12",
       "head(Näme;→Age;)(Zoë;→7;)(1.;→12;)"},
      {"  ----------\n  A    B\n  ---- -----\n  one  two\n       more\n\n  日本 x\n  "
       "----------\n\nEnd",
       "head(A;B;)(one;two more;)(日本;x;)|End"},
      {"  --- ---\n  a   b\n  c   d\n  --- ---", "(a;b;)(c;d;)"},
      {"+-----+-------+\n| A   | B     |\n+====:+=======+\n| x   | - y   |\n|     | - z   "
       "|\n+-----+-------+",
       "head(→A;B;)(→x;• y|• z;)"},
      {"<table>\n<tr><th colspan=\"2\">3*a*</th></tr>\n<tr><td rowspan=\"2\">b &amp; c</td>\n"
       "<td><p>d</p>\n<p>e</p></td></tr>\n<tr><td>f</td></tr>\n</table>",
       "head(3*a*;;)(b & c;d|e;)(↑;f;)"},
      {"Title\n-----\nText\n\n---\n\nMore\n\n---", "# Title|Text||More|"},
  });
}

TEST(Markdown, TheIssueDoesNotShiftATablesColumns) {
  EXPECT_EQ(outline_of(parse_prose("A         B\n--------- ---\n{issue}   long", {}, "7")),
            "head(A;B;)(7;long;)");
}

TEST(Markdown, ReadsPicturesWithTheirSizes) {
  expect_outlines({
      {"# **![][image1]**\n\n[image1]: <data:image/png;base64,Ynl0ZXM=>", "picture(bytes:)"},
      {"## ![](a.png) Title", "picture(a.png:)|# Title"},
      {"![Me](my face.png)", "picture(my face.png:Me)"},
      {"<img src=\"a.png\" alt=\"Me\" />\n\nMe", "picture(a.png:)|: Me"},
      {"See ![alt](a.png){width=1in height=1in}", "See|picture(a.png:)"},
      {"![Me](a.png)\n\nMe", "picture(a.png:)|: Me"},
      {"<figure>\n<img src=\"a.png\" alt=\"b\" />\n<figcaption>c</figcaption>\n</figure>",
       "picture(a.png:)|: c"},
  });
  const Prose prose = parse_prose(
      "Words\n\n> ![](a.png){width=\"2in\"\n> height=\"1in\"} <img src=\"b.png\"\n> "
      "style=\"width:50%\" />",
      {});
  const std::vector<Illustration>& row = prose.at(1).pictures;
  ASSERT_EQ(row.size(), 2U);
  EXPECT_EQ(row[0].width, 144_pt);
  EXPECT_EQ(row[0].height, 72_pt);
  EXPECT_EQ(row[0].line, 3);
  EXPECT_EQ(row[1].share_of_column, 0.5);
}

TEST(Markdown, RefusesWhatItCannotSetAndNamesTheLine) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"<video src=\"a\"></video>", "3: the HTML tag <video>"},
      {"a\n<span style=\"color: red\">b</span>", "4: the style \"color: red\""},
      {"[new]{.insertion author=\"Ann\"}", "3: this is a tracked change"},
      {"Area $\\pi r^{2}$.", "3: an equation"},
      {"<section class=\"footnotes\">\n<ol><li>a</li></ol>\n</section>",
       "3: a table that is written in HTML has footnotes"},
      {"a[^7]", "3: the footnote [^7] has no text"},
      {"a^[in the line]", "3: a footnote cannot be written"},
      {"a[^1]\n\n[^1]: b[^1]", "5: a footnote cannot have"},
      {"a ~word~", "3: ~word~ could be"},
      {"![][image4]", "3: the picture [image4]"},
      {"![](data:image/png,abc)", "3: the picture that this line holds"},
      {"![](a.png){width=wide}", "3: a picture's width"},
      {"<!-- open", "3: <!-- starts a comment"},
      {"```{=openxml}\n<w:p/>\n```", "3: {=openxml}"},
      {"| a | b |\n|---|\n| 1 | 2 |", "4: this line belongs to a table"},
      {"| a |\n|---|\n| 1 |\n| 2 | 3 |", "6: this row has more cells"},
      {"+---+---+\n| merged|\n+---+---+", "4: this line does not keep"},
      {"A   B\n--- ---\nlonger b", "5: this line does not keep"},
      {"<table><tr><td><table>", "3: a table within"},
      {"| a |\n" + std::string(30, '|') + replace_all(std::string(31, 'x'), "x", "-|"),
       "4: this table is over the limit"},
      {"<table><tr><td>a", "3: this table never ends"},
      {"<table><tr><td colspan=\"31\">", "3: this table is over the limit"},
      {std::string(5000, '>') + " a", "3: lists, quotations or styles"},
      {std::string(longest_prose, 'a'), "1: this text is over the limit"}};
  for (const auto& [typed, wanted] : cases)
    EXPECT_THAT(fault_in("First\n\n" + typed).substr(0, 200), testing::StartsWith(wanted));
}

TEST(PlainText, KeepsItsLinesAndHasNoMarks) {
  EXPECT_EQ(outline_of(plain_prose("\n# One\n  *two* <u>\n\n- three -- \"4\"\n\n\nfive \n")),
            "# One\n  *two* <u>|- three -- \"4\"|\nfive");
}

}  // namespace
}  // namespace bookgen
