#include <cmath>

#include <gmock/gmock.h>

#include "layout/figures/dashes.hpp"
#include "layout/figures/draw_figure.hpp"
#include "layout/figures/outline.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/refusal.hpp"

namespace bookgen {
namespace {

// Positive for a clockwise loop, since rows count downwards.
std::multiset<int> areas_within(const std::vector<Cell>& cells) {
  std::multiset<int> areas;
  for (const std::vector<Cell>& loop : outlines_of(cells)) {
    int twice = 0;
    Cell from = loop.back();
    for (const Cell to : loop) {
      twice += from.col * to.row - to.col * from.row;
      from = to;
    }
    areas.insert(twice / 2);
  }
  return areas;
}

TEST(DashedCage, RunsInsideItsCellsAndLeavesItsCornerToTheSum) {
  const std::vector<Cell> bent{{1, 1}, {2, 1}, {2, 2}};
  std::vector<std::array<double, 4>> sides;
  for (const auto& [from, to] : inset_outline(bent, 10_pt, 1_pt, {4_pt, 3_pt}))
    sides.push_back({from.x.points(), from.y.points(), to.x.points(), to.y.points()});
  using Side = std::array<double, 4>;
  EXPECT_THAT(sides, testing::UnorderedElementsAre(Side{14, 11, 19, 11}, Side{19, 11, 19, 21},
                                                   Side{19, 21, 29, 21}, Side{29, 21, 29, 29},
                                                   Side{29, 29, 11, 29}, Side{11, 29, 11, 13}));
}

TEST(DashedCage, StaysInAPictureTooSmallForItsSum) {
  const std::shared_ptr<const Look> look = look_from();
  Kit kit(*look);
  const GradedPuzzle made = as_puzzle(generated("--kind killer").front());
  const auto thin_strokes = [&](std::span<const std::uint8_t> digits) {
    const FigureContent content{.answer = digits, .clues = FigureContent::Clues::where_they_fit};
    return items_of<Stroke>(figure_frame(kit, made.puzzle, {kit, 11_pt}, content), Role::cell_line)
        .size();
  };
  EXPECT_EQ(thin_strokes({}), 2U);
  EXPECT_EQ(thin_strokes(made.answer), 1U);
}

TEST(Samurai, HasNothingInItsGaps) {
  const std::shared_ptr<const Look> look = look_from();
  Kit kit(*look);
  const Frame frame =
      figure_frame(kit, as_puzzle(generated("--kind samurai").front().puzzle), {kit, 20_pt});
  const Rect gap{190_pt, 0_pt, 235_pt, 115_pt};
  for (const Item& item : frame.items) {
    const auto* stroke = std::get_if<Stroke>(&item);
    if (stroke == nullptr) {
      EXPECT_FALSE(ink_bounds(item).overlaps(gap));
    } else if (stroke->role == Role::cell_line) {
      const std::span<const Point> ends = stroke->path.points();
      for (std::size_t i = 0; i < ends.size(); i += 2)
        EXPECT_FALSE(
            (Rect{ends[i].x, ends[i].y, ends[i + 1].x, ends[i + 1].y}).inset(-1_pt).overlaps(gap));
    }
  }
}

TEST(Outline, HasOnlyCorners) {
  const std::vector<Cell> bent{{0, 0}, {1, 0}, {2, 0}, {2, 1}};
  EXPECT_THAT(outlines_of(bent),
              testing::ElementsAre(testing::UnorderedElementsAre(
                  Cell{0, 0}, Cell{0, 1}, Cell{2, 1}, Cell{2, 2}, Cell{3, 2}, Cell{3, 0})));
  EXPECT_THAT(areas_within(bent), testing::ElementsAre(4));
}

TEST(Outline, GoesRoundAHoleTheOtherWay) {
  EXPECT_THAT(areas_within({{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 2}, {2, 0}, {2, 1}, {2, 2}}),
              testing::ElementsAre(-1, 9));
}

TEST(Outline, AHoleMayTouchTheOutsideAtACorner) {
  int total = 0;
  for (const int area : areas_within({{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 2}, {2, 0}, {2, 1}}))
    total += area;
  EXPECT_EQ(total, 7);
}

class ThemedFigure : public testing::TestWithParam<std::string> {
 public:
  std::shared_ptr<const Look> look = look_from(GetParam());
  Kit kit{*look};
};

TEST_P(ThemedFigure, EachClueStaysInItsCellDownToTheSmallestCell) {
  for (const char* flags : {"--kind calcudoku --size 9 --difficulty easy --operations multiply",
                            "--kind calcudoku --size 5", "--kind sudoku --difficulty easy",
                            "--kind kakuro --size 6 --difficulty easy"}) {
    const Puzzle puzzle = as_puzzle(generated(flags).front().puzzle);
    for (const double times : {1.0, 1.3, 3.0}) {
      SCOPED_TRACE(testing::Message() << flags << " at " << times);
      const FigureScale scale(kit, least_puzzle_cell(kit, silhouette_of(kit, puzzle)) * times);
      const std::vector<Text> clues = items_of<Text>(figure_frame(kit, puzzle, scale), Role::clue);
      ASSERT_EQ(std::ssize(clues),
                std::ssize(digits_of(puzzle).clues) - count_clues<House>(digits_of(puzzle)));
      for (const Text& clue : clues) {
        const Rect ink = ink_bounds(clue);
        const auto line_before = [&](Length at) {
          return scale.border / 2 + scale.cell * std::floor((at - scale.border / 2) / scale.cell);
        };
        const Rect cell =
            Rect::at({line_before(ink.left), line_before(ink.top)}, {scale.cell, scale.cell});
        EXPECT_TRUE(cell.inset(scale.cell_line / 2).holds(ink)) << clue.line->text;
        EXPECT_TRUE(clue.confine.value().holds(ink)) << clue.line->text;
        EXPECT_GE(clue.size.points(), kit.minimums.type.points() - 0.001);
      }
    }
  }
}

TEST_P(ThemedFigure, BordersAreTwoAndAHalfTimesAsHeavyAsCellLines) {
  const Puzzle puzzle = as_puzzle(generated("--kind calcudoku --size 4").front().puzzle);
  for (const Length cell : {10_pt, 20_pt, 40_pt, 120_pt}) {
    const Frame frame =
        figure_frame(kit, puzzle, FigureScale(kit, cell), {.clues = FigureContent::Clues::none});
    const Length line = items_of<Stroke>(frame, Role::cell_line).at(0).width;
    EXPECT_GE(line, kit.minimums.line);
    EXPECT_GE(items_of<Stroke>(frame, Role::border).at(0).width / line, 2.5);
  }
}

INSTANTIATE_TEST_SUITE_P(Looks, ThemedFigure,
                         testing::Values("theme: classic", "theme: modern", "theme: playful",
                                         "printer: kdp", "large_print: true"));

TEST(Figure, APuzzleIsNeverDrawnWithoutItsClues) {
  const auto look = look_from();
  Kit kit(*look);
  for (const char* flags : {"--kind calcudoku --size 5", "--kind kakuro --size 4"}) {
    const Puzzle puzzle = as_puzzle(generated(flags).front().puzzle);
    EXPECT_THAT(refusal_of([&] { figure_frame(kit, puzzle, FigureScale(kit, 11_pt)); }),
                testing::HasSubstr("too small for its clues"));
  }
}

TEST(Figure, CluesUseTrueSigns) {
  Theme theme;
  EXPECT_EQ(clue_text(theme, Operation::subtract, 2), "2−");
  EXPECT_EQ(clue_text(theme, Operation::multiply, 40), "40×");
  EXPECT_EQ(clue_text(theme, Operation::divide, 3), "3÷");
  EXPECT_EQ(clue_text(theme, Operation::hidden, 7), "7");
  EXPECT_EQ(clue_text(theme, Operation::none, 5), "5");
  theme.equals_on_singles = true;
  EXPECT_EQ(clue_text(theme, Operation::none, 5), "5=");
}

TEST(Figure, AnAnswerShowsEachDigitInReadingOrder) {
  const auto look = look_from();
  Kit kit(*look);
  for (const char* flags : {"--kind calcudoku --size 5", "--kind kakuro --size 4x6"}) {
    const GradedPuzzle made = as_puzzle(generated(flags).front());
    std::vector<std::string> digits;
    for (const int digit : made.answer) {
      if (digit != 0) digits.push_back(std::to_string(digit));
    }
    Frame frame;
    draw_answer(frame, kit, {made, {}}, {}, FigureScale(kit, 12_pt));
    EXPECT_EQ(words_of(frame, Role::answer), digits);
    EXPECT_THAT(words_of(figure_frame(kit, made.puzzle, FigureScale(kit, 40_pt)), Role::answer),
                testing::IsEmpty());
  }
}

}  // namespace
}  // namespace bookgen
