#include "layout/press/preflight.hpp"

#include <gmock/gmock.h>

#include "layout/figures/kit.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/refusal.hpp"

namespace bookgen {
namespace {

using testing::HasSubstr;

// Each test starts from a page that passes, and spoils one thing.
class PreflightOfFrames : public testing::Test {
 public:
  void SetUp() override {
    frame.add(kit.text({Face::text, 9_pt}, "Sound", {100_pt, 100_pt}));
    ASSERT_EQ(verdict(), "");
  }

  Text& text() { return std::get<Text>(frame.items.front()); }
  void add_patch(const Rect& rect, Ink ink = {}, Role role = Role::shading) {
    frame.add(Fill{Path().rectangle(rect), role, ink});
  }

  // Of a book with the frame on so many pages, and then the blank ones.
  std::string verdict(int pages = 1, int blanks = 0) const {
    return refusal_of([&] {
      Preflight preflight(demands);
      for (int page = 1; page <= pages + blanks; ++page)
        preflight.check_page(page <= pages ? frame : Frame{frame.size}, page);
      preflight.check_whole();
    });
  }

  std::shared_ptr<const Look> look = look_from();
  Kit kit{*look};
  Frame frame{{6.0_in, 9.0_in}};
  Demands demands{{}, {20_pt, 20_pt, 40_pt, 20_pt}};
  const Rect elsewhere{200_pt, 200_pt, 220_pt, 220_pt};
};

TEST_F(PreflightOfFrames, ReportsWhatItMeasured) {
  frame.add(Stroke{Path().line({72_pt, 200_pt}, {360_pt, 200_pt}), 0.5_pt});
  Preflight preflight(demands);
  preflight.check_page(frame, 1);
  EXPECT_THAT(preflight.report(),
              testing::StartsWith("1 page, 6 × 9 in, type from 9 pt, lines from 0.5 pt, black "
                                  "plate only\nmargins 1.00 in inside, 1.00 outside"));
}

TEST_F(PreflightOfFrames, FailsSmallTypeWithPageCauseAndRemedy) {
  text().size = 6.9_pt;
  EXPECT_EQ(verdict(),
            "preflight, page 1: \"Sound\" is in 6.90 pt type, under the least of 7 pt\n"
            "hint: put fewer puzzles on a page, or use a larger page");
}

TEST_F(PreflightOfFrames, FailsSmallReversedType) {
  demands.minimums.reversed_type = 10_pt;
  EXPECT_EQ(verdict(), "");
  text().ink = Ink::paper();
  EXPECT_THAT(verdict(), HasSubstr("under the least of 10 pt"));
}

TEST_F(PreflightOfFrames, FailsAThinLine) {
  frame.add(Stroke{Path().rectangle(elsewhere), 0.2_pt});
  EXPECT_THAT(verdict(), HasSubstr("a line is 0.20 pt"));
}

TEST_F(PreflightOfFrames, FailsAClueThatLeavesItsCell) {
  text().confine = Rect{99_pt, 90_pt, 115_pt, 106_pt};
  EXPECT_THAT(verdict(), HasSubstr("\"Sound\" leaves its cell"));
}

TEST_F(PreflightOfFrames, FailsOverlappingText) {
  frame.add(kit.text({Face::text, 9_pt}, "Other", {110_pt, 102_pt}));
  EXPECT_THAT(verdict(), HasSubstr("\"Sound\" runs into \"Other\""));
}

TEST_F(PreflightOfFrames, FailsColourOnABlackPage) {
  add_patch(elsewhere, {0.1, 0, 0, 0});
  EXPECT_THAT(verdict(), HasSubstr("colour on a page for the black plate"));
}

TEST_F(PreflightOfFrames, FailsTooMuchInk) {
  demands.colour = true;
  demands.most_ink = 2.4;
  add_patch(elsewhere, {0.8, 0.8, 0.8, 0.1});
  EXPECT_THAT(verdict(), HasSubstr("250% ink, over the limit of 240%"));
}

TEST_F(PreflightOfFrames, FailsTooLightATint) {
  add_patch(elsewhere, Ink::tint(0.03));
  EXPECT_THAT(verdict(), HasSubstr("a tint of 3%"));
}

TEST_F(PreflightOfFrames, FailsTooDarkATint) {
  demands.darkest_tint = 0.6;
  add_patch(elsewhere, Ink::tint(0.7));
  EXPECT_THAT(verdict(), HasSubstr("a tint of 70%"));
}

TEST_F(PreflightOfFrames, FailsTypeOnADarkTint) {
  demands.darkest_tint_behind_type = 0.3;
  add_patch(elsewhere, Ink::tint(0.4));
  EXPECT_EQ(verdict(), "");
  add_patch(ink_bounds(text()).inset(-2_pt), Ink::tint(0.4));
  EXPECT_THAT(verdict(), HasSubstr("lies on a 40% tint"));
}

// A kakuro's black cells are one fill, and its answers stand between them.
TEST_F(PreflightOfFrames, PassesTypeBetweenTwoPatchesOfOneFill) {
  demands.darkest_tint_behind_type = 0.3;
  frame.add(Fill{Path().rectangle({50_pt, 50_pt, 70_pt, 70_pt}).rectangle(elsewhere), Role::shading,
                 Ink::tint(0.4)});
  EXPECT_EQ(verdict(), "");
}

TEST_F(PreflightOfFrames, FailsAnythingButBackgroundUnderTheBarcode) {
  demands.keep_clear = elsewhere;
  add_patch(Rect::at({}, frame.size).inset(-9_pt), Ink::tint(0.1), Role::background);
  EXPECT_EQ(verdict(), "");
  add_patch(elsewhere.inset(5_pt));
  EXPECT_THAT(verdict(), HasSubstr("barcode"));
}

TEST_F(PreflightOfFrames, FailsInkInEachMargin) {
  for (const auto& [origin, words] : {std::pair{Point{100_pt, 22_pt}, "top edge"},
                                      {{100_pt, 635_pt}, "bottom edge"},
                                      {{30_pt, 100_pt}, "inside edge"},
                                      {{400_pt, 100_pt}, "outside edge"}}) {
    text().origin = origin;
    EXPECT_THAT(verdict(), HasSubstr(words));
  }
}

TEST_F(PreflightOfFrames, FindsTheGutterOnTheRightOfAnEvenPage) {
  text().origin.x = 380_pt;
  EXPECT_THAT(verdict(2), testing::ContainsRegex("page 2: .* inside edge"));
}

TEST_F(PreflightOfFrames, FailsTooManyBlanksInARow) {
  demands.most_blanks_in_a_row = 2;
  EXPECT_EQ(verdict(1, 2), "");
  EXPECT_THAT(verdict(1, 3), HasSubstr("page 4: this is blank page 3 in a row"));
}

TEST_F(PreflightOfFrames, FailsTooFewPages) {
  demands.least_pages = 3;
  EXPECT_EQ(verdict(3), "");
  EXPECT_THAT(verdict(2), HasSubstr("least of 3 pages"));
}

TEST_F(PreflightOfFrames, FailsTooManyPages) {
  demands.most_pages = 3;
  EXPECT_EQ(verdict(3), "");
  EXPECT_THAT(verdict(4), HasSubstr("limit of 3 pages"));
}

TEST_F(PreflightOfFrames, FailsAnOddPageCount) {
  demands.page_multiple = 2;
  EXPECT_EQ(verdict(2), "");
  EXPECT_THAT(verdict(3), HasSubstr("multiple of 2"));
}

TEST_F(PreflightOfFrames, FailsAPrintedLastPage) {
  demands.last_page_blank = true;
  EXPECT_EQ(verdict(1, 1), "");
  EXPECT_THAT(verdict(2), HasSubstr("last page must be blank"));
}

}  // namespace
}  // namespace bookgen
