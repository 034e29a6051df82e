#include "layout/pictures/pictures.hpp"

#include <fmt/format.h>

#include "layout/render/render.hpp"
#include "tests/support/brought.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/program.hpp"
#include "tests/support/refusal.hpp"

namespace bookgen {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Photographs, ComeOutUprightHoweverTheCameraWasHeld) {
  // The corner where the red quarter belongs: 0 is the top left, and 3 the bottom right.
  constexpr std::array corners{0, 1, 3, 2, 0, 1, 3, 2};
  for (int orientation = 1; orientation <= 8; ++orientation) {
    const PicturePtr picture = read_pictures(jpeg_of(64, 32, orientation), "a.jpg").pictures.at(0);
    EXPECT_EQ(picture->size.width, orientation > 4 ? 32_pt : 64_pt);
    const std::vector<std::uint32_t> pixels = picture->pixels(2, 2)->rgb;
    for (int corner = 0; corner < 4; ++corner)
      EXPECT_EQ((pixels[corner] >> 16U & 255U) > 128, corner == corners[orientation - 1])
          << orientation;
  }
}

TEST(PictureFiles, AreRefusedWhenCutShortOrHuge) {
  const std::string jpeg = jpeg_of(400, 400);
  const std::string png = render_png({{72_pt, 72_pt}}, 300);
  for (const std::string& whole : {jpeg, png, pdf_of("")})
    EXPECT_THAT(refusal_of([&] { read_pictures(whole.substr(0, whole.size() / 2), "half"); }),
                HasSubstr("half"));
  EXPECT_THAT(refusal_of([] { read_pictures("<svg", "open.svg"); }),
              HasSubstr("open.svg is damaged at line 1"));
  EXPECT_THAT(refusal_of([] { read_pictures("plain words", "a.jpg"); }),
              HasSubstr("not a PNG, JPEG"));
  EXPECT_THAT(refusal_of([] { read_pictures("....ftypheic", "a.jpg"); }),
              testing::AllOf(HasSubstr("HEIC"), HasSubstr("export it as JPEG")));
  std::string huge = jpeg;
  huge.replace(huge.find("\xFF\xC0") + 5, 4, "\x70\x01\x70\x01");
  EXPECT_THAT(refusal_of([&] { read_pictures(huge, "huge.jpg"); }),
              HasSubstr("28673 × 28673 pixels, over the limit"));
}

using Pictures = BookWithPictures;

TEST_F(Pictures, AreGreyInABlackBookAndPlatesInAColourOne) {
  folder.write("photo.jpg", jpeg_of(1600, 1600));
  const std::string keys = "printer: ingramspark\nlogo: photo.jpg\nfront_pages: [photo.jpg]\n";
  const Outcome black = build(book(keys));
  ASSERT_TRUE(succeeded(black));
  EXPECT_THAT(black.err, HasSubstr("black plate only"));
  EXPECT_EQ(occurrences(images(), " gray "), 2);
  EXPECT_EQ(occurrences(drawing(), "/Subtype /Image"), 1);
  ASSERT_TRUE(succeeded(build(book(keys + "paper: standard_colour"))));
  EXPECT_EQ(occurrences(images(), " cmyk "), 2);
}

TEST_F(Pictures, ALowResolutionIsAWarningWithItsFigure) {
  folder.write("small.jpg", jpeg_of(200, 100));
  const std::string spec = book("printer: kdp\nback_pages: [small.jpg]");
  for (const Outcome& outcome : {check(spec), build(spec)}) {
    EXPECT_TRUE(succeeded(outcome));
    EXPECT_THAT(
        outcome.err,
        HasSubstr(
            "book.yaml:5:14: warning: small.jpg prints at 41 dpi on page 7, and KDP wants 300"));
  }
}

TEST_F(Pictures, AnSvgStaysVectorsUnlessAPressCouldNotTakeThem) {
  const auto images_for = [&](const std::string& shapes) {
    folder.write("logo.svg", svg_of(shapes));
    EXPECT_TRUE(succeeded(build(book("printer: kdp\nlogo: logo.svg"))));
    return occurrences(images(), " gray ");
  };
  EXPECT_EQ(images_for(R"(<circle cx="50" cy="50" r="40" fill="red"/>)"), 0);
  EXPECT_THAT(drawing(), HasSubstr("0.3 g"));
  EXPECT_EQ(images_for(R"(<circle cx="50" cy="50" r="40" opacity="0.5"/>)"), 1);
  EXPECT_EQ(images_for(R"(<circle cx="50" cy="50" r="40" stroke="red" stroke-width="0.1"/>)"), 1);
}

TEST_F(Pictures, ASymbolTakesTheTintOfItsCell) {
  const Pixels white{1, 1, {0xFFFFFF}};
  Picture picture{.name = "white", .size = {1_pt, 1_pt}, .pixels = [&](int, int) {
                    return std::make_shared<const Pixels>(white);
                  }};
  Frame frame{{72_pt, 72_pt}};
  frame.add(Image{std::make_shared<const Picture>(picture),
                  {{}, {}, 72_pt, 72_pt},
                  false,
                  Role::clue,
                  Ink::tint(0.2)});
  EXPECT_EQ(read_pictures(render_png(frame, 9), "a.png").pictures.at(0)->pixels(9, 9)->rgb.at(40) &
                0xFFFFFFU,
            0xCCCCCCU);

  const std::string pictures = BOOKGEN_SOURCE_DIR "/books/pictures/";
  const ProofBook proof(
      fmt::format("theme: children\nsections: [{{kind: sudoku, size: 4, count: 1, symbols: "
                  "[{0}logo.svg, {0}volume-1.svg, {0}volume-2.svg, {0}volume-3.svg]}}]",
                  pictures));
  EXPECT_EQ(std::ranges::count(items_of<Image>(proof.page(proof.page_count()), Role::clue),
                               Ink::paper(), &Image::ground),
            8);
}

TEST_F(Pictures, APdfPageIsPreflightedLikeAnyOther) {
  const auto with = [&](const std::string& content, const std::string& resources = "") {
    folder.write("own.pdf", pdf_of(content, resources));
    return build(book("printer: kdp\nback_pages: [own.pdf]"));
  };
  ASSERT_TRUE(succeeded(with("0 0 1 rg 100 100 200 200 re f")));
  EXPECT_THAT(drawing(),
              testing::AllOf(HasSubstr("0.11 g\n100 100 200 200 re"), Not(HasSubstr(" rg"))));
  EXPECT_TRUE(refused(with("5 100 200 200 re f"), "ink comes within"));
  EXPECT_TRUE(
      refused(with("0.5 0 0 0.5 0 0 cm 1 w 200 200 200 200 re S"), "a line in own.pdf is 0.50 pt"));
  EXPECT_TRUE(refused(with("BT /F 12 Tf 99 99 Td (Hi) Tj ET",
                           "/Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >>"),
                      "Helvetica is not embedded"));
  const Outcome faint = with("/G gs 100 100 200 200 re f", "/ExtGState << /G << /ca 0.5 >> >>");
  EXPECT_TRUE(succeeded(faint));
  EXPECT_EQ(occurrences(images(), " gray "), 1);
}

TEST_F(Pictures, PlatesAreKeptInAPdfAndAnEpsWithinTheLimitOfInk) {
  folder.write("rich.jpg", cmyk_jpeg_of({153, 102, 102, 255}));
  folder.write("heavy.jpg", cmyk_jpeg_of({255, 255, 255, 255}));
  const std::string keys = "printer: lulu\npaper: premium_colour\n";
  ASSERT_TRUE(succeeded(build(book(keys + "back_pages: [rich.jpg]"))));
  // The JPEG itself has rounded two of them down by one.
  EXPECT_THAT(drawing(), HasSubstr("\x98\x66\x65\xFF\x98\x66\x65\xFF"));
  ASSERT_TRUE(succeeded(build(book(keys + "back_pages: [heavy.jpg]"))));
  // 57% three times and black come to Lulu's 270%.
  EXPECT_THAT(drawing(), HasSubstr("\x90\x90\x90\xFF\x90\x90\x90\xFF"));

  Frame frame{{72_pt, 72_pt}};
  const PicturePtr rich = read_pictures(cmyk_jpeg_of({153, 102, 102, 255}), "a").pictures.at(0);
  const PicturePtr cyan = read_pictures(cmyk_jpeg_of({255, 0, 0, 0}), "b").pictures.at(0);
  frame.add(Image{rich, {{}, {}, 36_pt, 36_pt}, true});
  frame.add(Image{cyan, {36_pt, {}, 72_pt, 36_pt}, true});
  frame.add(Image{cyan, {36_pt, 36_pt, 72_pt, 72_pt}, true});
  const std::string eps = folder.write("plates.eps", render_eps(frame, 3));
  EXPECT_EQ(
      shell_output("gs -q -dEPSCrop -r2 -sDEVICE=bitcmyk -dGrayValues=256 -o - " + shell_word(eps)),
      std::string("\x98\x66\x65\xFF\xFE\0\0\0\0\0\0\0\xFE\0\0\0", 16));
}

TEST_F(Pictures, AnAddressInAPdfIsAscii) {
  folder.write("link.md", "[Café](https://example.org/café)\n");
  ASSERT_TRUE(succeeded(build(book("back_pages: [link.md]"))));
  EXPECT_THAT(drawing(), HasSubstr("/URI (https://example.org/caf%C3%A9)"));
}

TEST_F(Pictures, TheTypeOfAPdfPageStaysTextAndIsMeasured) {
  ASSERT_TRUE(succeeded(build("title: Elsewhere\n" + book(""), {}, "other")));
  const std::string insert = "back_pages: [out/other.pdf]\n";
  ASSERT_TRUE(succeeded(build(book(insert))));
  EXPECT_THAT(pdf_text(out("book.pdf")), HasSubstr("Elsewhere"));
  EXPECT_TRUE(refused(build(book(insert + "printer: {minimums: {type: 9pt}}")),
                      "other.pdf has 7.75 pt type"));
}

TEST_F(Pictures, ALogoIsInTheHeadOfASheetAndOfADayInEveryFormat) {
  folder.write("logo.jpg", jpeg_of(300, 300));
  const std::string keys =
      "seed: 1\nlogo: logo.jpg\nformats: [pdf, svg, eps, png]\ndpi: 40\nsections: [{kind: sudoku, "
      "size: 4}]\n";
  ASSERT_TRUE(succeeded(build(keys + "template: worksheet")));
  EXPECT_EQ(occurrences(images(), " gray "), 1);
  ASSERT_TRUE(succeeded(build(keys + "template: daily\ndates: 2027-01-04", {}, "day")));
  const std::string svg = read_file(out("day-2027-01-04.svg"));
  EXPECT_EQ(occurrences(svg, "<image"), 1);
  EXPECT_THAT(read_file(out("day-2027-01-04.eps")),
              testing::AllOf(HasSubstr("/DeviceGray"), Not(HasSubstr("/DeviceRGB"))));
  ASSERT_TRUE(succeeded(build(keys + "template: daily\ndates: 2027-01-04", {}, "day")));
  EXPECT_EQ(read_file(out("day-2027-01-04.svg")), svg);
}

TEST_F(Pictures, OneInProseIsFoundBesideItsTextAndAFaultNamesItsLine) {
  std::filesystem::create_directory(folder / "text");
  folder.write("text/a.jpg", jpeg_of(300, 300));
  folder.write("text/also.md", "# Also by\n\n[![First](a.jpg)](https://example.org/1)\n");
  ASSERT_TRUE(succeeded(build(book("back_pages: [text/also.md]"))));
  EXPECT_THAT(pdf_text(out("book.pdf")), testing::ContainsRegex("First.https://example.org/1"));
  EXPECT_THAT(drawing(), HasSubstr("/URI (https://example.org/1)"));
  EXPECT_EQ(occurrences(images(), " image "), 1);
  folder.write("text/also.md", "Words\n\n![](b.jpg)\n");
  EXPECT_TRUE(
      refused(build(book("back_pages: [text/also.md]")), "also.md:3:1: error: cannot read"));
}

}  // namespace

}  // namespace bookgen
