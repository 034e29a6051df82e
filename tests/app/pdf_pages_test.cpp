#include <fmt/format.h>

#include "engine/text/words.hpp"
#include "layout/pdf/objects.hpp"
#include "layout/pictures/pictures.hpp"
#include "tests/support/brought.hpp"
#include "tests/support/refusal.hpp"

namespace bookgen {
namespace {

using testing::HasSubstr;
using testing::Not;

class PdfPages : public BookWithPictures {
 public:
  Outcome build_with(const PdfParts& parts, const std::string& keys = {}) const {
    folder.write("own.pdf", pdf_of(parts));
    return build("archive: false\n" + book("back_pages: [own.pdf]\n" + keys));
  }

  // Of the book's last page, at so many points from its bottom left corner.
  int grey_at(int x, int y) const {
    const std::string pdf = shell_word(out("book.pdf"));
    const std::string pgm = shell_output(
        fmt::format("pdftoppm -r 72 -gray -f $(qpdf --show-npages {0}) -x {1} -y {2} -W 1 -H 1 {0}",
                    pdf, x, 648 - y));
    return static_cast<unsigned char>(pgm.back());
  }

  // At the middle of `square`, which must be the same as vectors and as one picture.
  int grey_both_ways(PdfParts parts) const {
    EXPECT_TRUE(succeeded(build_with(parts)));
    EXPECT_EQ(occurrences(images(), " gray "), 0);
    const int as_vectors = grey_at(150, 150);
    parts.content += " /Faint gs 0 g 300 500 9 9 re f";
    parts.resources += " /ExtGState << /Faint << /ca 0.5 >> >>";
    EXPECT_TRUE(succeeded(build_with(parts)));
    EXPECT_EQ(occurrences(images(), " gray "), 1);
    EXPECT_NEAR(grey_at(150, 150), as_vectors, 2);
    return as_vectors;
  }

  const std::string square = " 100 100 100 100 re f ";
  const std::string square_form = pdf_stream("/Subtype /Form /BBox [100 100 200 200]", square);
};

TEST_F(PdfPages, PrintOnlyTheLayersThatShowAndMayPrint) {
  const auto layered = [&](const std::string& settings, const std::string& usage = {},
                           const std::string& membership = "5 0 R") {
    return PdfParts{
        .content = "/OC /L BDC /Span BMC EMC" + square + "EMC",
        .resources = fmt::format("/Properties << /L {} >>", membership),
        .catalogue = fmt::format("/OCProperties << /OCGs [5 0 R] /D << {} >> >>", settings),
        .objects = {fmt::format("<< /Type /OCG /Name (Guides) /Usage << {} >> >>", usage),
                    "<< /Type /OCMD /OCGs 5 0 R /P /AllOff >>",
                    "<< /Type /OCMD /VE [/And 5 0 R [/Not 5 0 R]] >>"}};
  };
  EXPECT_EQ(grey_both_ways(layered("")), 0);
  EXPECT_EQ(grey_both_ways(layered("/OFF [5 0 R]")), 255);
  EXPECT_EQ(grey_both_ways(layered("/BaseState /OFF")), 255);
  EXPECT_EQ(grey_both_ways(layered("", "/Print << /PrintState /OFF >>")), 255);
  EXPECT_EQ(grey_both_ways(layered("/OFF [5 0 R]", "", "6 0 R")), 0);
  EXPECT_EQ(grey_both_ways(layered("", "", "7 0 R")), 255);
  EXPECT_TRUE(refused(build_with(layered("/OFF [5 0 R] /AS [<< /Event /Print /OCGs [5 0 R] >>]",
                                         "/Print << /PrintState /ON >>")),
                      "\"Guides\", that is hidden but set to print"));

  PdfParts form = layered("/OFF [5 0 R]");
  form.content = "/X Do";
  form.resources = "/XObject << /X 8 0 R >>";
  form.objects.push_back(pdf_stream("/Subtype /Form /BBox [0 0 432 648] /OC 5 0 R", square));
  EXPECT_EQ(grey_both_ways(form), 255);

  // Hidden words are not in the book at all, so their font does not matter.
  PdfParts secret = layered("/OFF [5 0 R]");
  secret.content = "/OC /L BDC BT /F 3 Tf 99 99 Td (Answers) Tj ET EMC" + square;
  secret.resources += "/Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >>";
  ASSERT_TRUE(succeeded(build_with(secret)));
  EXPECT_THAT(drawing(), Not(HasSubstr("(Answers) Tj")));
}

TEST_F(PdfPages, LeaveOutCommentsPrintFormFieldsAndRefuseWhatCouldBeEither) {
  const auto annotated = [&](const std::string& entries) {
    return PdfParts{
        .content = "300 300 9 9 re f",
        .page = "/Annots [6 0 R]",
        .catalogue = "/AcroForm << /Fields [] >>",
        .objects = {square_form, fmt::format("<< /Rect [100 100 200 200] {} >>", entries)}};
  };
  const std::string drawn = " /AP << /N 5 0 R >>";
  for (const char* left_out :
       {"/Subtype /Highlight /F 4", "/Subtype /Text /F 4", "/Subtype /Link /F 4",
        "/Subtype /Square", "/Subtype /Stamp /F 6", "/Subtype /Widget"})
    EXPECT_EQ(grey_both_ways(annotated(left_out + drawn)), 255) << left_out;
  EXPECT_THAT(build_with(annotated("/Subtype /Text")).err,
              HasSubstr("comments, which are not printed"));
  EXPECT_EQ(grey_both_ways(annotated("/Subtype /Widget /FT /Tx /V (Ada) /F 4" + drawn)), 0);
  for (const std::string& doubtful :
       {"/Subtype /Square /F 4" + drawn, "/Subtype /FreeText /F 4" + drawn,
        "/Subtype /New /F 4" + drawn, std::string("/Subtype /Redact"),
        std::string("/Subtype /Widget /F 4 /V (Ada)")})
    EXPECT_TRUE(refused(build_with(annotated(doubtful)), "flatten the annotations")) << doubtful;
}

TEST_F(PdfPages, ArePlacedByTheirBoxesAtFullSize) {
  const std::string moved = "0.05 w 0 50 m 30 50 l S 1 0 0 1 50 50 cm" + square;
  for (const PdfParts& parts :
       {PdfParts{.content = moved, .page = "/TrimBox [50 50 482 698]", .media_box = "0 0 600 750"},
        PdfParts{.content = moved, .page = "/CropBox [50 50 482 698]", .media_box = "0 0 600 750"},
        PdfParts{.content = "50 50 50 50 re f", .page = "/UserUnit 2", .media_box = "0 0 216 324"},
        PdfParts{
            .content = "448 100 100 100 re f", .page = "/Rotate 90", .media_box = "0 0 648 432"},
        PdfParts{.content = "100 232 100 100 re f",
        .page = "/Rotate -90",
        .media_box = "0 0 648 432"}}) {
    const Outcome outcome = build_with(parts);
    ASSERT_TRUE(succeeded(outcome)) << parts.page;
    EXPECT_THAT(outcome.err, Not(HasSubstr("warning")));
    EXPECT_EQ(
        (std::array{grey_at(102, 102), grey_at(198, 198), grey_at(97, 150), grey_at(150, 203)}),
        (std::array{0, 0, 255, 255}))
        << parts.page;
  }
}

TEST_F(PdfPages, BringTheirOwnBleed) {
  folder.write("own.pdf", pdf_of({.content = "0.8 g 27 27 450 666 re f 0 g 136 136 100 100 re f",
                                  .page = "/TrimBox [36 36 468 684] /BleedBox [27 27 477 693]",
                                  .media_box = "0 0 504 720"}));
  ASSERT_TRUE(
      succeeded(build("seed: 1\npage: {size: 6x9in, bleed: true}\nback_pages: [own.pdf]\n"
                      "sections: [{kind: sudoku, size: 4}]")));
  EXPECT_THAT(drawing(), HasSubstr("450.000 0 0 666.000 0.000 0.000 cm /Picture"));
  EXPECT_EQ(grey_at(1, 647), 204);
}

TEST_F(PdfPages, BringNothingThatPdfXForbids) {
  const auto with = [&](const std::string& settings) {
    return build_with({.content = "/G gs 0.2 g" + square,
                       .resources = fmt::format("/ExtGState << /G << {} >> >>", settings),
                       .objects = {"<< /FunctionType 2 /Domain [0 1] /C0 [1] /C1 [0] /N 1 >>"}},
                      "printer: {pdf: pdf/x-1a}");
  };
  const auto is_clean = testing::Not(testing::ContainsRegex("/(TR2?|HT|OP|op|OPI|BG|UCR) "));
  ASSERT_TRUE(succeeded(with("/TR /Identity /OP true /op true /HT /Default /BG 5 0 R /LW 3")));
  EXPECT_THAT(replace_all(drawing(), std::string(1, '\0'), ""), is_clean);
  EXPECT_THAT(drawing(), HasSubstr("3 w\n0.2 g"));
  ASSERT_TRUE(succeeded(with("/TR 5 0 R")));
  EXPECT_NEAR(grey_at(150, 150), 204, 1);
  ASSERT_TRUE(succeeded(build_with(
      {.content = "/X Do",
       .resources = "/XObject << /X 5 0 R >>",
       .objects = {pdf_stream("/Subtype /Form /BBox [0 0 432 648] /OPI << /1.3 << /F (a.tif) >> >>",
                              square)}})));
  EXPECT_THAT(drawing(), Not(HasSubstr("/OPI")));
}

TEST_F(PdfPages, AsOnePictureKeepTheirPlatesAndSolidBlack) {
  const std::string faint = "/ExtGState << /G << /ca 0.5 >> >>";
  const auto middle = [&](const std::string& content) {
    return read_pictures(pdf_of(content + " /G gs 0 0 9 9 re f", faint), "a.pdf")
        .pictures.at(0)
        ->pixels(43, 65);
  };
  constexpr int spot = 50 * 43 + 15;
  EXPECT_EQ(middle("0 0 0 1 k" + square)->plates.at(spot), 0x000000FFU);
  EXPECT_EQ(middle("1 0 0 0 k" + square)->plates.at(spot), 0xFF000000U);
  EXPECT_EQ(middle("0 0 0 1 k" + square + "1 0 0 rg")->rgb.at(spot), 0U);
}

TEST_F(PdfPages, HaveAWordProcessorsRulesMadeHeavyEnough) {
  ASSERT_TRUE(succeeded(
      build_with({.content = "0.5 0 0 0.5 0 0 cm 0.2 w 200 200 m 400 200 l S 200 300 200 2 re B*"},
                 "printer: kdp")));
  EXPECT_THAT(drawing(), HasSubstr("1.500000 w\n200 200 m"));
}

TEST_F(PdfPages, HaveTheirType3TypeMeasured) {
  EXPECT_TRUE(refused(
      build_with(
          {.content = "BT /F 4 Tf 99 99 Td (a) Tj ET",
           .resources =
               "/Font << /F << /Type /Font /Subtype /Type3 /FontMatrix [0.001 0 0 0.001 0 0] "
               "/FontBBox [0 0 500 700] /FirstChar 97 /LastChar 97 /Widths [500] "
               "/Encoding << /Differences [97 /a] >> /CharProcs << /a 5 0 R >> >> >>",
           .objects = {pdf_stream("", "500 0 0 0 500 700 d1 0 0 500 700 re f")}}),
      "own.pdf has 4.00 pt type"));
}

TEST_F(PdfPages, AreMeasuredAtEachUseOfAFormAndForTheirPictures) {
  EXPECT_TRUE(refused(build_with({.content = "/X Do 0.1 0 0 0.1 200 200 cm /X Do",
                                  .resources = "/XObject << /X 5 0 R >>",
                                  .objects = {pdf_stream("/Subtype /Form /BBox [0 0 432 648]",
                                                         "100 100 99 99 re S")}}),
                      "a line in own.pdf is 0.10 pt"));
  EXPECT_THAT(build_with({.content = fmt::format(
                              "144 0 0 144 99 99 cm BI /W 20 /H 20 /BPC 8 /CS /G ID {} EI",
                              std::string(400, 'a'))})
                  .err,
              HasSubstr("a picture in own.pdf prints at 10 dpi"));
}

TEST_F(PdfPages, AreRefusedWhereAPartIsMissingOrTheyHaveNoEnd) {
  const auto refusal = [](const PdfParts& parts) {
    return refusal_of([&] { read_pictures(pdf_of(parts), "a.pdf"); });
  };
  const auto with_form = [&](const std::string& entries, const std::string& content) {
    return refusal(
        {.content = "/X Do",
         .resources = "/XObject << /X 5 0 R >>",
         .objects = {pdf_stream("/Subtype /Form /BBox [0 0 99 99] " + entries, content)}});
  };
  EXPECT_THAT(refusal({.content = "/Lost Do"}), HasSubstr("missing"));
  EXPECT_THAT(refusal({.content = "1 2 nonsense"}), HasSubstr("damaged"));
  EXPECT_EQ(refusal({.content = "BX 1 2 newer EX" + square}), "");
  EXPECT_THAT(with_form("", "/X Do"), HasSubstr("nested over 30 deep"));
  EXPECT_THAT(with_form("/Filter /FlateDecode", "not packed"), HasSubstr("damaged"));
  EXPECT_THAT(with_form("/Filter /FlateDecode", deflated(std::string(std::size_t{60} << 20U, ' '))),
              HasSubstr("over the limit of 50 MB"));
}

}  // namespace
}  // namespace bookgen
