// What printers and shops ask for beside the pages.
#include <fmt/format.h>

#include "tests/support/desk.hpp"
#include "tests/support/inputs.hpp"

namespace bookgen {
namespace {

using testing::HasSubstr;
using testing::Not;

class Shop : public Desk {
 public:
  static std::string book(const std::string& keys) {
    return "title: Rainy Days\nseed: 1\nsections: [{kind: sudoku, size: 4, count: 20, per_page: "
           "1}]\n" +
           keys;
  }
  Words barcodes() const {
    const std::string png = shell_word(out("cover"));
    return lines_of(shell_output(
        fmt::format("pdftoppm -r 300 -x 0 -y 2200 -W 1900 -H 600 -gray -png -singlefile {} {} && "
                    "zbarimg -q --nodbus --raw -Sean5.enable {}.png | sort",
                    shell_word(out("book-cover.pdf")), png, png)));
  }
  std::string objects_of(const std::string& name) const {
    return shell_output("qpdf --qdf --object-streams=disable " + shell_word(out(name)) +
                        " - | tr -d '\\0'");
  }
  struct Png {
    int width;
    int height;
    bool has_alpha;
  };
  Png png(const std::string& name) const {
    const std::string bytes = read_file(out(name));
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(bytes.at(at)); };
    return {byte(18) * 256 + byte(19), byte(22) * 256 + byte(23), (byte(25) & 4U) != 0};
  }
};

TEST_F(Shop, AScannerReadsTheIsbnAndThePrice) {
  const std::string keys = "printer: kdp\npage: {size: 6x9in}\n";
  ASSERT_TRUE(
      succeeded(build(book(keys + "imprint: {isbn: 978-0-306-40615-7}\ncover: {price: $12.95}"))));
  EXPECT_EQ(barcodes(), (Words{"51295", "9780306406157"}));
  ASSERT_TRUE(succeeded(build(book(keys + "imprint: {isbn: 0-8044-2957-X}\ncover: true"))));
  EXPECT_EQ(barcodes(), Words{"9780804429573"});
  EXPECT_TRUE(warned(check(book("imprint: {isbn: 979-0-2600-0043-8}")), "music"));
  EXPECT_TRUE(warned(check(book("cover: {price: 9.99}")), "without an ISBN"));
  EXPECT_TRUE(
      refused(check(book("cover: {price: '€9,99'}")), "not a price that a barcode can hold"));
}

TEST_F(Shop, LulusUsersAreToldWhatItWants) {
  const Outcome outcome = build(book("printer: lulu\ncover: true"));
  EXPECT_TRUE(warned(outcome, "barcode"));
  EXPECT_TRUE(warned(outcome, "author"));
  EXPECT_THAT(outcome.err, HasSubstr("refuses puzzle books"));
}

TEST_F(Shop, WhatAPrinterDoesNotOfferNamesTheNearest) {
  const std::string hardback = "binding: hardcover\npage: {size: letter}\n";
  EXPECT_TRUE(refused(check(book(hardback + "printer: kdp")), "the nearest is 8.25 × 11 in"));
  EXPECT_TRUE(
      succeeded(check(book(hardback + "printer: {base: kdp, hardcover: {trims: [letter]}}"))));
  EXPECT_TRUE(refused(check(book(hardback)), "offers no hardcover"));
  EXPECT_TRUE(refused(
      check(book("printer: kdp\nbinding: hardcover\npage: {size: 6x9in}\npaper: standard_colour")),
      "the nearest is premium_colour"));
  EXPECT_TRUE(
      warned(check(book("printer: lulu\npage: {size: 6x8.9in}")), "the nearest is 6 × 9 in"));
  EXPECT_THAT(check(book("printer: kdp\npage: {size: 6x8.9in}")).err, Not(HasSubstr("nearest")));
}

TEST_F(Shop, PdfXHasOnlyKeysOfItsVersionAndCanEmbedAProfile) {
  ASSERT_TRUE(succeeded(days(daily(), "04")));
  const std::string block = objects_of("a-2027-01-04.pdf");
  EXPECT_THAT(block, HasSubstr("(CGATS TR 002)"));
  for (const char* key : {"/CA ", "/ca ", "/BM ", "/AIS ", "/SMask", "/FontFamily", "/Group"})
    EXPECT_THAT(block, Not(HasSubstr(key)));

  std::string profile(200, 'p');
  profile.replace(8, 1, "\x02").replace(12, 8, "prtrCMYK").replace(36, 4, "acsp");
  folder.write("press.icc", profile);
  const std::string own = "printer: {base: ingramspark, output_condition: Our press";
  ASSERT_TRUE(passed_quietly(build(book(own + ", output_profile: press.icc}"))));
  EXPECT_THAT(objects_of("book.pdf"),
              testing::AllOf(HasSubstr("/DestOutputProfile"), HasSubstr(profile)));
  EXPECT_TRUE(warned(check(book(own + "}")), "needs its profile"));
  folder.write("press.icc", profile.replace(12, 8, "mntrRGB "));
  EXPECT_TRUE(refused(check(book(own + ", output_profile: press.icc}")), "CMYK profile"));
}

TEST_F(Shop, PreviewsAreTheFrontAndSomePagesAndGoWithTheirKey) {
  ASSERT_TRUE(passed_quietly(build(book("page: {size: 6x9in}\ncover: true\npreviews: true"))));
  EXPECT_EQ(files_in(out("book-previews")).size(), 5U);
  for (const char* name : {"book-previews/cover.png", "book-previews/page-004.png"}) {
    EXPECT_NEAR(png(name).height, 1600, 8);
    EXPECT_NEAR(png(name).width, 1067, 8);
  }
  ASSERT_TRUE(succeeded(build(book("formats: [pdf, png]\ndpi: 36"))));
  EXPECT_FALSE(has_output("book-previews/cover.png"));
}

TEST_F(Shop, LooseSheetsStartWithTheFront) {
  ASSERT_TRUE(passed_quietly(build(book("page: {facing: false}\ncover: {badge: Print at home}"))));
  EXPECT_FALSE(has_output("book-cover.pdf"));
  EXPECT_THAT(pdf_text(out("book.pdf"), 1), HasSubstr("PRINT AT HOME"));
}

TEST_F(Shop, FiguresCanBeClearAndOfOneWidth) {
  ASSERT_TRUE(passed_quietly(build(
      "seed: 1\nformats: [png]\ndpi: 50\nfigures: {background: none, width: 4in}\n"
      "sections: [{kind: calcudoku, size: 4, count: 1}, {kind: kakuro, size: 6x8, count: 1}]")));
  for (const char* name : {"puzzle-001", "puzzle-002", "answer-002"}) {
    const Png figure = png(fmt::format("book-png/{}.png", name));
    EXPECT_NEAR(figure.width, 200, 1) << name;
    EXPECT_TRUE(figure.has_alpha) << name;
  }
  EXPECT_FALSE(png("book-png/page-001.png").has_alpha);
  EXPECT_TRUE(refused(check("figures: {width: 15mm}\nsections: [{kind: calcudoku}]"), "figures"));
}

TEST_F(Shop, AFontThatForbidsEmbeddingIsRefused) {
  std::string font = read_file(look_from()->theme.fonts[0].path);
  const auto byte = [&](std::size_t at) {
    return static_cast<std::size_t>(static_cast<unsigned char>(font.at(at)));
  };
  const std::size_t entry = font.find("OS/2");
  const std::size_t table = byte(entry + 9) * 65536 + byte(entry + 10) * 256 + byte(entry + 11);
  folder.write("own.ttf", font);
  const std::string spec = book("theme: {fonts: {display: own.ttf}}");
  EXPECT_TRUE(passed_quietly(check(spec)));
  font.at(table + 9) = 2;  // fsType: restricted licence
  folder.write("restricted.ttf", font);
  EXPECT_TRUE(
      refused(check(replace_all(spec, "own.ttf", "restricted.ttf")), "may not be embedded"));
}

TEST_F(Shop, ASpineThatWasTypedForOneBookIsNotTakenForAThickerOne) {
  const std::string book =
      "seed: 1\ntitle: Tea\nauthor: Ana\nprinter: ingramspark\npage: {size: 6x9in}\n"
      "sections: [{id: a, kind: sudoku, size: 4, count: 80, per_page: 4}]\n";
  const auto with_edition = [&](const std::string& keys) {
    return build(book + "cover: {spine: 0.1in}\neditions: {thick: {sections: {a: {per_page: 1}}" +
                 keys + "}}");
  };
  EXPECT_THAT(check(book + "cover: true").err,
              testing::ContainsRegex("for this book's [0-9]+ pages"));
  EXPECT_TRUE(refused(with_edition(""), "and the same spine width as one of"));
  EXPECT_TRUE(refused(with_edition(", cover: {spine: ''}"), "no formula for the spine"));
  EXPECT_TRUE(succeeded(with_edition(", cover: {spine: 0.25in}")));
  EXPECT_TRUE(succeeded(with_edition(", printer: kdp, cover: {spine: '', price: ''}")));
}

}  // namespace
}  // namespace bookgen
