#include <gmock/gmock.h>

#include "tests/support/frames.hpp"
#include "tests/support/refusal.hpp"

namespace bookgen {
namespace {

// One puzzle a page.
std::string paperback(const std::string& printer, int count, const std::string& page_keys = {}) {
  return "printer: " + printer + "\npage: {size: 6x9in" + page_keys +
         "}\nsections: [{kind: sudoku, size: 4, per_page: 1, count: " + std::to_string(count) +
         "}]";
}

void expect_ink_within(const ProofBook& proof, Length inside, Length outer) {
  for (int page = 1; page <= proof.page_count(); ++page) {
    const Frame frame = proof.page(page);
    const Rect safe = Margins{outer, outer, inside, outer}.within(frame.size, page);
    for (const Item& item : frame.items)
      ASSERT_TRUE(safe.holds(ink_bounds(item))) << "page " << page;
  }
}

TEST(PageMargins, AreMirroredWithFoliosAtTheOuterEdge) {
  const ProofBook proof(
      paperback("home", 2, ", margins: {inside: 1.2in, outside: 0.5in, bottom: 0.5in}"));
  expect_ink_within(proof, 1.2_in, 0.5_in);
  for (const char* number : {"1", "2"}) {
    const int page = proof.pages_with(Role::puzzle_number, number).at(0);
    const Text folio = items_of<Text>(proof.page(page), Role::folio).at(0);
    EXPECT_EQ(folio.line->text, std::to_string(page));
    const Length edge = page % 2 == 1 ? 6.0_in - folio.origin.x - folio.width() : folio.origin.x;
    EXPECT_NEAR(edge.inches(), 0.5, 0.001);
  }
}

TEST(PageMargins, AllInkIsInThePrintersSafeAreaInShortAndLongBooks) {
  expect_ink_within(ProofBook(paperback("kdp", 3)), 0.375_in, 0.25_in);
  expect_ink_within(ProofBook(paperback("kdp", 160)), 0.5_in, 0.25_in);
  expect_ink_within(ProofBook(paperback("lulu", 3)), 0.5_in, 0.5_in);
  expect_ink_within(ProofBook(paperback("lulu", 160)), 1.0_in, 0.5_in);
  expect_ink_within(ProofBook(paperback("ingramspark", 3)), 0.5_in, 0.5_in);
  expect_ink_within(ProofBook(paperback("ingramspark", 160)), 0.5_in, 0.5_in);
}

TEST(PageMargins, TheGutterWidensPast150KdpPages) {
  const ProofBook thin(paperback("kdp", 120));
  const ProofBook thick(paperback("kdp", 150));
  ASSERT_LE(thin.page_count(), 150);
  ASSERT_GT(thick.page_count(), 150);
  EXPECT_GT(thick.book.margins.inside, thin.book.margins.inside);
  EXPECT_EQ(thin.spec.printer.least_margins(150, false).inside, 0.375_in);
  EXPECT_EQ(thin.spec.printer.least_margins(151, false).inside, 0.5_in);
}

TEST(PageMargins, AGivenGutterIsRefusedOnceTheBookOutgrowsIt) {
  const auto refusal_at = [](int count) {
    return refusal_of(
        [&] { const ProofBook proof(paperback("kdp", count, ", margins: {inside: 0.4in}")); });
  };
  EXPECT_EQ(refusal_at(120), "");
  EXPECT_THAT(refusal_at(150), testing::HasSubstr("KDP wants at least 0.5 in"));
}

TEST(PageCount, IsPaddedWithNotesToThePrintersLeast) {
  const ProofBook proof(paperback("kdp", 2));
  EXPECT_EQ(proof.page_count(), 24);
  EXPECT_GT(proof.book.filler_pages, 10);
  EXPECT_THAT(proof.pages_with(Role::heading, "Notes"), testing::SizeIs(proof.book.filler_pages));
}

TEST(PageCount, IsEvenWithABlankLastPageForIngramSpark) {
  for (const int count : {20, 21}) {
    const ProofBook proof(paperback("ingramspark", count));
    EXPECT_EQ(proof.page_count() % 2, 0);
    EXPECT_TRUE(proof.page(proof.page_count()).items.empty());
  }
}

TEST(PageCount, IsAMultipleOfFourForABooklet) {
  for (const int count : {1, 2, 3, 4})
    EXPECT_EQ(ProofBook("booklet: true\n" + paperback("home", count)).page_count() % 4, 0);
}

TEST(PageCount, OverThePrintersLimitIsRefused) {
  EXPECT_THAT(refusal_of([] { const ProofBook proof(paperback("kdp", 830)); }),
              testing::HasSubstr("at most 828"));
}

}  // namespace
}  // namespace bookgen
