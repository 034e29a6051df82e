#include <set>

#include <gtest/gtest.h>

#include "engine/digits/kinds/kakuro/pattern.hpp"
#include "engine/digits/puzzle/checks.hpp"
#include "engine/digits/puzzle/fingerprint.hpp"
#include "tests/support/inputs.hpp"

namespace bookgen {
namespace {

void flood_away(std::set<Cell>& cells, Cell from) {
  if (cells.erase(from) == 0) return;
  for (const Cell step : {Cell{0, 1}, Cell{0, -1}, Cell{1, 0}, Cell{-1, 0}})
    flood_away(cells, {from.row + step.row, from.col + step.col});
}

// Returns the count of white cells.
std::size_t expect_published_look(const std::vector<Run>& runs, Extent area) {
  std::multiset<Cell> uses;
  DigitPuzzle puzzle{"kakuro", kakuro::board_for(area), {}};
  for (const Run& run : runs) {
    EXPECT_GE(run.cells.size(), 2U);
    EXPECT_LE(run.cells.size(), 9U);
    uses.insert(run.cells.begin(), run.cells.end());
    puzzle.clues.emplace_back(run);
  }
  EXPECT_EQ(fault_in_shape(puzzle), std::nullopt);
  std::set<Cell> white(uses.begin(), uses.end());
  for (const Cell cell : white) {
    EXPECT_EQ(uses.count(cell), 2U) << "each cell has a run across and a run down";
    EXPECT_TRUE(white.contains({area.rows + 1 - cell.row, area.cols + 1 - cell.col}));
  }
  const std::size_t count = white.size();
  flood_away(white, *white.begin());
  EXPECT_TRUE(white.empty()) << "the grid is in pieces";
  return count;
}

TEST(KakuroPattern, IsSymmetricConnectedAndMostlyWhite) {
  for (const Extent area :
       {Extent{4, 4}, Extent{7, 7}, Extent{10, 10}, Extent{9, 17}, Extent{20, 20}}) {
    SCOPED_TRACE(size_label(kakuro::board_for(area)));
    Random random(Seed{} / "patterns");
    int drawn = 0;
    std::size_t white = 0;
    std::size_t longest = 0;
    for (int attempt = 0; attempt < 2000 && drawn < 20; ++attempt) {
      const auto runs = kakuro::draw_pattern(area, random);
      if (!runs) continue;
      ++drawn;
      white += expect_published_look(*runs, area);
      for (const bookgen::Run& run : *runs) longest = std::max(longest, run.cells.size());
    }
    ASSERT_EQ(drawn, 20);
    EXPECT_GE(static_cast<double>(white) / (drawn * area.cols * area.rows), 0.66);
    EXPECT_GE(static_cast<int>(longest), std::min(area.cols, 7));
  }
}

TEST(Kakuro, FinishedPuzzlesKeepTheLookAndDifferInLayout) {
  std::set<Fingerprint> layouts;
  std::size_t white = 0;
  for (const GradedDigitPuzzle& each :
       generated("--kind kakuro --size 6x7 --difficulty easy --count 20")) {
    std::vector<bookgen::Run> runs;
    for_each_clue<bookgen::Run>(each.puzzle, [&](const bookgen::Run& run) { runs.push_back(run); });
    EXPECT_EQ(runs.size(), each.puzzle.clues.size()) << "no digits are given";
    EXPECT_EQ(each.puzzle.board, Board::with_clue_border(8, 7));
    white += expect_published_look(runs, {6, 7});
    layouts.insert(layout_fingerprint(each.puzzle));
  }
  EXPECT_EQ(layouts.size(), 20U);
  EXPECT_GE(static_cast<double>(white) / (20 * 6 * 7), 0.66);
}

TEST(Kakuro, LayoutsReturnOnceASmallGridHasNoMore) {
  EXPECT_EQ(generated("--kind kakuro --size 4 --difficulty easy --count 30").size(), 30U);
}

}  // namespace
}  // namespace bookgen
