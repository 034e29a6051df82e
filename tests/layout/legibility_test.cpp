#include <cmath>
#include <set>

#include <gtest/gtest.h>
#include <png.h>

#include "layout/figures/draw_figure.hpp"
#include "layout/render/render.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/inputs.hpp"

namespace bookgen {
namespace {

// The pixels that come out black where a printer has no greys.
std::set<Cell> black_pixels(const Frame& frame, int dpi) {
  const std::string png = render_png(frame, dpi);
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  EXPECT_NE(png_image_begin_read_from_memory(&image, png.data(), png.size()), 0);
  image.format = PNG_FORMAT_GRAY;
  std::vector<std::uint8_t> greys(std::size_t{image.width} * image.height);
  EXPECT_NE(png_image_finish_read(&image, nullptr, greys.data(), 0, nullptr), 0);
  std::set<Cell> black;
  const int width = static_cast<int>(image.width);
  for (int i = 0; i < std::ssize(greys); ++i) {
    if (greys[i] < 128) black.insert(black.end(), {i / width, i % width});
  }
  return black;
}

void erase_blot(std::set<Cell>& pixels, Cell at) {
  if (pixels.erase(at) == 0) return;
  for (int i = 0; i < 9; ++i) erase_blot(pixels, {at.row + i / 3 - 1, at.col + i % 3 - 1});
}

int count_blots(std::set<Cell> pixels) {
  int blots = 0;
  for (; !pixels.empty(); ++blots) erase_blot(pixels, *pixels.begin());
  return blots;
}

TEST(Legibility, TheSmallestDivisionSignKeepsItsDotsApartAt150Dpi) {
  const auto look = look_from();
  Kit kit(*look);
  const Silhouette silhouette{Board::latin_square(9).grid(), false, 99, true};
  const FigureScale scale(kit, least_puzzle_cell(kit, silhouette));
  const TextStyle style{Face::clue, cage_clue_size(kit, scale, silhouette), Role::clue};
  // A clue can fall anywhere between two pixels.
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Length shift = Length::from_inches(quarter / 4.0 / 150);
    const auto blots = [&](Operation operation) {
      Frame frame{{24_pt, 16_pt}};
      frame.add(kit.text(style, sign_text(kit.theme, operation), {4_pt + shift, 12_pt + shift}));
      return count_blots(black_pixels(frame, 150));
    };
    EXPECT_EQ(blots(Operation::add), 1) << quarter;
    EXPECT_EQ(blots(Operation::divide), 3) << quarter;
  }
}

TEST(Legibility, RoundedCagesLeaveNoPinholesWhereTheyMeet) {
  ProofBook proof(
      "theme: {corner_radius: 20%, border_weight: 3}\nsections: [{kind: sudoku, size: 4, count: "
      "1}]");
  const FigureScale scale(proof.kit, 72_pt);
  const std::set<Cell> black =
      black_pixels(figure_frame(proof.kit, proof.records[0].graded.puzzle, scale), 72);
  const int middle = static_cast<int>((scale.border / 2 + scale.cell * 2).points());
  EXPECT_TRUE(black.contains({middle, middle}));
  EXPECT_TRUE(black.contains({4, middle}));
}

TEST(Legibility, CageBordersStandOutInPureBlackAndWhiteAtSixToAPage) {
  constexpr int dpi = 300;
  const auto pixel = [](Length at) { return static_cast<int>(std::lround(at.inches() * dpi)); };
  for (const std::string printer : {"home", "kdp"}) {
    ProofBook proof(
        "printer: " + printer +
        "\nsections: [{kind: calcudoku, size: 9, max_target: 999, count: 6, per_page: 6}]");
    const Puzzle& puzzle = proof.records.front().graded.puzzle;
    const FigureScale scale = proof.book.placings->puzzle(proof.records[0]).scale.value();
    const std::set<Cell> black = black_pixels(figure_frame(proof.kit, puzzle, scale), dpi);
    std::set<int> borders;
    std::set<int> cell_lines;
    for_each_clue<Cage>(digits_of(puzzle), [&](const Cage& cage) {
      for (const Cell cell : cage.cells) {
        // Across the cell's right edge, below the clues.
        const Length edge = scale.border / 2 + scale.cell * (cell.col + 1);
        const int row = pixel(scale.cell * (cell.row + 0.8));
        int width = 0;
        for (int col = pixel(edge - scale.cell / 4); col < pixel(edge + scale.cell / 4); ++col)
          width += black.contains({row, col}) ? 1 : 0;
        const bool inner = std::ranges::count(cage.cells, Cell{cell.row, cell.col + 1}) > 0;
        (inner ? cell_lines : borders).insert(width);
      }
    });
    ASSERT_FALSE(cell_lines.empty());
    EXPECT_GE(*cell_lines.begin(), 1) << printer;
    EXPECT_GE(*borders.begin(), 2 * *cell_lines.rbegin()) << printer;
  }
}

}  // namespace
}  // namespace bookgen
