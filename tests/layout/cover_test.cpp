#include "layout/cover/cover.hpp"

#include <gmock/gmock.h>

#include "tests/support/digits.hpp"
#include "tests/support/frames.hpp"

namespace bookgen {
namespace {

struct CoverProof {
  CoverProof(const std::string& keys, int pages,
             const std::string& rest =
                 "title: Rainy Days\npage: {size: 6x9in}\nsections: [{kind: calcudoku, size: 5}]")
      : proof(keys + "\n" + rest),
        cover(lay_out_cover(proof.kit, proof.book_spec().cover.value(), proof.book_spec().design,
                            proof.spec.printer, proof.records, pages)),
        frame(cover.sheet.compose(1)),
        with_bleed(Rect::at({}, frame.size).inset(-proof.spec.printer.cover.bleed)) {}

  ProofBook proof;
  Cover cover;
  Frame frame;
  Rect with_bleed;
};

TEST(Barcode, IsNeverUnderTheLeastSizeOfTheStandard) {
  for (const std::string printer : {"kdp", "lulu", "ingramspark"}) {
    const CoverProof proof(
        "imprint: {isbn: 978-0-306-40615-7}\ncover: {price: $9.99, spine: 0.3in}\nprinter: " +
            printer,
        120);
    const Rect area = proof.cover.demands.keep_clear.value();
    std::vector<Rect> bars;
    for (const Item& item : proof.frame.items) {
      const auto* fill = std::get_if<Fill>(&item);
      if (fill == nullptr || fill->ink != Ink{} || !area.holds(fill->path.bounds())) continue;
      const auto& points = fill->path.points();
      for (std::size_t i = 0; i + 3 < points.size(); i += 4)
        bars.push_back(Rect::at(points[i], {}).joined(Rect::at(points[i + 2], {})));
    }
    // The price's own bars are shorter by its figures.
    ASSERT_EQ(bars.size(), 30U + 16U) << printer;
    std::ranges::sort(bars, {}, &Rect::left);
    for (const Rect& bar : std::span(bars).first(30)) {
      EXPECT_GE(bar.width().mm(), 0.264) << printer;
      EXPECT_GE(bar.height().mm(), 18.28) << printer;
    }
  }
}

TEST(CoverSize, KdpOf120WhitePages) {
  const CoverProof kdp("printer: kdp\ncover: true", 120);
  EXPECT_NEAR(kdp.with_bleed.width().inches(), 12.520, 0.0005);
  EXPECT_NEAR(kdp.with_bleed.height().inches(), 9.25, 0.0005);
}

TEST(CoverSize, LuluOf210Pages) {
  const CoverProof lulu("printer: lulu\ncover: true", 210);
  EXPECT_NEAR(lulu.with_bleed.width().points(), 920, 0.5);
  EXPECT_NEAR(lulu.with_bleed.height().points(), 666, 0.01);
}

TEST(CoverSize, FollowsThePaperOrAGivenSpine) {
  EXPECT_NEAR(CoverProof("printer: kdp\ncover: {paper: cream}", 200).cover.spine.inches(), 0.5,
              1e-9);
  EXPECT_EQ(CoverProof("printer: ingramspark\ncover: {spine: 0.75in}", 200).cover.spine, 0.75_in);
}

TEST(CoverSize, OfAHardcoverTakesInTheWrapAndTheBoards) {
  const CoverProof kdp("printer: kdp\nbinding: hardcover\ncover: true", 130);
  EXPECT_NEAR(kdp.with_bleed.width().inches(), 14.058, 0.0005);
  EXPECT_NEAR(kdp.with_bleed.height().inches(), 10.418, 0.0005);
  const Rect barcode = kdp.cover.demands.keep_clear.value();
  EXPECT_NEAR(barcode.right.inches(), 6.197 - 0.644, 1e-6);
  for (const auto& [pages, spine] : {std::pair{84, 0.25}, {86, 0.5}, {224, 0.813}, {800, 2.125}}) {
    const CoverProof lulu("printer: lulu\nbinding: hardcover\ncover: true", pages);
    EXPECT_NEAR(lulu.with_bleed.width().inches(), 13.75 + spine, 1e-6) << pages;
    EXPECT_NEAR(lulu.with_bleed.height().inches(), 10.75, 1e-6);
  }
}

TEST(CoverSpine, PartsStandAtTheSameHeightsThroughASeries) {
  const auto title_top = [](const std::string& issue, int pages) {
    const CoverProof volume("printer: kdp\ncover: true\nissue: " + issue, pages);
    for (const Text& text : items_of<Text>(volume.frame, Role::heading)) {
      if (text.turn == Text::Turn::quarter && text.line->text == "Rainy Days") return text.origin.y;
    }
    throw std::runtime_error("no title on the spine");
  };
  EXPECT_EQ(title_top("1", 130), title_top("10", 300));
}

TEST(CoverFront, ShowsWhatTheBookIsMostlyMadeOf) {
  const std::string book =
      "sections: [{kind: calcudoku, count: 1}, {kind: sudoku, size: 6, count: 40, difficulty: "
      "kids}]";
  const auto has_cages = [](const CoverProof& proof) {
    return all_words(proof.cover.front).find('+') != std::string::npos ||
           all_words(proof.cover.front).find("×") != std::string::npos;
  };
  const CoverProof usual("cover: true", 40, book);
  EXPECT_FALSE(has_cages(usual));
  EXPECT_THAT(all_words(usual.cover.front), testing::HasSubstr("41 puzzles · Beginner to Medium"));
  const CoverProof own("cover: {puzzle: 1, tagline: false}", 40, book);
  EXPECT_TRUE(has_cages(own));
  EXPECT_THAT(all_words(own.cover.front), testing::Not(testing::HasSubstr("41 puzzles")));
}

TEST(CoverFront, AVarietyBookIsNotLedByHalfAPicture) {
  const CoverProof proof("cover: true", 40,
                         "sections: [{kind: nonogram, count: 2}, {kind: calcudoku, count: 2}]");
  EXPECT_THAT(all_words(proof.cover.front), testing::HasSubstr("+"));
}

TEST(CoverFront, EveryDesignPassesPreflightAndHasAVolumeNumberThatReadsAsAThumbnail) {
  for (const std::string style : {"framed", "band", "numeral", "pattern", "children"}) {
    for (const std::string book :
         {"title: Go\npage: {size: 8.25x6in}",
          "title: The Really Very Big and Wonderful Book of Number Puzzles for Long Winter "
          "Evenings\n"
          "subtitle: Two hundred hours of quiet thought for adults, seniors and clever teenagers\n"
          "page: {size: 5x8in}"}) {
      const CoverProof proof(
          "printer: kdp\nissue: 12\nauthor: Example Press\nsections: [{kind: sudoku}]\ncover: "
          "{badge: Large print, style: " +
              style + "}",
          200, book);
      EXPECT_NO_THROW(Preflight(proof.cover.demands).check_page(proof.frame, 1)) << style << book;
      Length largest;
      for (const Text& text : items_of<Text>(proof.cover.front, Role::heading)) {
        if (text.line->text == "12") largest = std::max(largest, text.size);
      }
      EXPECT_GT(largest / proof.cover.front.size.width * 120, 7) << "pixels, in " << style << book;
    }
  }
}

TEST(CoverSpine, HasTextOnlyWhereAllowedAndClearOfTheFolds) {
  for (const int pages : {78, 160}) {
    const CoverProof kdp("printer: kdp\ncover: true", pages);
    const Rect spine = Rect{6.0_in, {}, 6.0_in + kdp.cover.spine, 9.0_in}.inset(0.0625_in);
    bool turned = false;
    for (const Item& item : kdp.frame.items) {
      const auto* text = std::get_if<Text>(&item);
      if (text == nullptr || text->turn == Text::Turn::none) continue;
      turned = true;
      EXPECT_TRUE(spine.holds(ink_bounds(item)));
    }
    EXPECT_EQ(turned, pages >= 80);
    EXPECT_EQ(kdp.cover.has_spine_text, turned);
  }
}

TEST(CoverSpine, TakesATallScriptInSmallerType) {
  const CoverProof kdp("printer: kdp\ncover: true\nfallback_fonts: [Lohit Devanagari]", 160,
                       "title: सुडोकू पहेलियाँ\npage: {size: 6x9in}\nsections: [{kind: sudoku}]");
  const Rect spine = Rect{6.0_in, {}, 6.0_in + kdp.cover.spine, 9.0_in}.inset(0.0625_in);
  ASSERT_TRUE(kdp.cover.has_spine_text);
  for (const Item& item : kdp.frame.items) {
    const auto* text = std::get_if<Text>(&item);
    if (text == nullptr || text->turn == Text::Turn::none) continue;
    EXPECT_TRUE(spine.holds(ink_bounds(item)));
  }
}

TEST(CoverArt, IsAPuzzleOfTheBookOnAColourThatFillsTheBleed) {
  const CoverProof kdp(
      "printer: kdp\ncover: {colour: 'cmyk(10, 80, 70, 20)', back_text: For wet afternoons.}", 120);
  Rect coloured = Rect::at({6.0_in, 4.0_in}, {});
  for (const Fill& fill : items_of<Fill>(kdp.frame, Role::background)) {
    if (fill.ink == Ink{0.1, 0.8, 0.7, 0.2}) coloured = coloured.joined(fill.path.bounds());
  }
  EXPECT_TRUE(coloured.holds(kdp.with_bleed));
  EXPECT_THAT(all_words(kdp.frame), testing::HasSubstr("For wet afternoons."));

  std::vector<std::string> clues;
  for_each_clue<Cage>(digits_of(kdp.proof.records.front().graded.puzzle), [&](const Cage& cage) {
    clues.push_back(clue_text(kdp.proof.kit.theme, cage.operation, cage.target));
  });
  EXPECT_THAT(words_of(kdp.cover.front, Role::background), testing::IsSupersetOf(clues));

  const Rect barcode = kdp.cover.demands.keep_clear.value();
  EXPECT_GE(barcode.width(), 2.0_in - hair);
  EXPECT_GE(barcode.height(), 1.2_in - hair);
  EXPECT_LE(barcode.right, 5.75_in + hair);
  EXPECT_NO_THROW(Preflight(kdp.cover.demands).check_page(kdp.frame, 1));
}

}  // namespace
}  // namespace bookgen
