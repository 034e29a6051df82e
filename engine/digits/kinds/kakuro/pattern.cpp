#include "engine/digits/kinds/kakuro/pattern.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "engine/digits/solve/combinations.hpp"

namespace bookgen::kakuro {
namespace {

constexpr int largest_side = 20;

// One word a row, with a bit for each white cell. Rows and columns count from 1, as on the board,
// and there is a black border all round.
using Rows = std::array<std::uint32_t, largest_side + 2>;

class Pattern {
 public:
  explicit Pattern(Extent area) : area_(area) {
    for (int row = 1; row <= area.rows; ++row) rows_[row] = all_columns();
  }

  bool is_white(Cell cell) const { return ((rows_[cell.row] >> cell.col) & 1U) != 0; }

  int white_cells() const {
    int count = 0;
    for (const std::uint32_t row : rows_) count += std::popcount(row);
    return count;
  }

  // Also its twin, and every cell that this leaves alone in a row or a column.
  void blacken(Cell cell) {
    rows_[cell.row] &= ~(1U << cell.col);
    rows_[area_.rows + 1 - cell.row] &= ~(1U << (area_.cols + 1 - cell.col));
    for (Rows before{}; before != rows_;) {
      before = rows_;
      for (int row = 1; row <= area_.rows; ++row)
        rows_[row] &= (rows_[row] << 1U | rows_[row] >> 1U) & (rows_[row - 1] | rows_[row + 1]);
    }
  }

  // In one piece, and reaching every row and column.
  bool holds_together() const {
    std::uint32_t columns = 0;
    for (int row = 1; row <= area_.rows; ++row) columns |= rows_[row];
    if (rows_[1] == 0 || columns != all_columns()) return false;
    Rows reached{};
    reached[1] = rows_[1] & -rows_[1];
    for (Rows before{}; before != reached;) {
      before = reached;
      for (int row = 1; row <= area_.rows; ++row) {
        std::uint32_t spread = (reached[row] | reached[row - 1] | reached[row + 1]) & rows_[row];
        for (std::uint32_t last = 0; last != spread;) {
          last = spread;
          spread |= (spread << 1U | spread >> 1U) & rows_[row];
        }
        reached[row] = spread;
      }
    }
    return reached == rows_;
  }

  // Four black cells in a line, away from the edge, cut the grid into rooms.
  bool has_wall() const {
    Rows black{};
    for (int row = 1; row <= area_.rows; ++row) black[row] = ~rows_[row] & all_columns();
    const std::uint32_t inner_columns = all_columns() & all_columns() << 1U & all_columns() >> 1U;
    for (int row = 1; row <= area_.rows; ++row) {
      const std::uint32_t across =
          black[row] & black[row] << 1U & black[row] << 2U & black[row] << 3U;
      const std::uint32_t down =
          row > 3 ? black[row] & black[row - 1] & black[row - 2] & black[row - 3] : 0;
      if ((across != 0 && row > 1 && row < area_.rows) || (down & inner_columns) != 0) return true;
    }
    return false;
  }

  bool has_black_square() const {
    for (int row = 2; row <= area_.rows; ++row) {
      const std::uint32_t both = ~(rows_[row] | rows_[row - 1]) & all_columns();
      if ((both & both << 1U) != 0) return true;
    }
    return false;
  }

  // A cell of some all-white block of this shape, if there is one.
  std::optional<Cell> cell_in_block(Extent block, Random& random) const {
    const int tops = area_.rows - block.rows + 1;
    for (int i = 0, first = tops > 0 ? random.below(tops) : 0; i < tops; ++i) {
      const int top = 1 + (first + i) % tops;
      std::uint32_t columns = all_columns();
      for (int row = top; row < top + block.rows; ++row) columns &= rows_[row];
      std::uint32_t lefts = columns;
      for (int col = 1; col < block.cols; ++col) lefts &= columns >> col;
      if (lefts == 0) continue;
      for (int skip = random.below(std::popcount(lefts)); skip > 0; --skip) lefts &= lefts - 1;
      return Cell{top + random.below(block.rows),
                  std::countr_zero(lefts) + random.below(block.cols)};
    }
    return std::nullopt;
  }

  std::vector<Run> runs() const {
    std::vector<Run> found;
    for (const Cell step : {Cell{0, 1}, Cell{1, 0}}) {
      for (int row = 1; row <= area_.rows; ++row) {
        for (int col = 1; col <= area_.cols; ++col) {
          if (!is_white({row, col}) || is_white({row - step.row, col - step.col})) continue;
          Run& run = found.emplace_back();
          for (Cell cell{row, col}; is_white(cell);
               cell = {cell.row + step.row, cell.col + step.col})
            run.cells.push_back(cell);
        }
      }
    }
    return found;
  }

 private:
  std::uint32_t all_columns() const { return (2U << area_.cols) - 2; }

  Extent area_;
  Rows rows_{};
};

}  // namespace

Board board_for(Extent area) {
  return Board::with_clue_border(area.rows + 1, area.cols + 1);
}

std::optional<std::vector<Run>> draw_pattern(Extent area, Random& random) {
  const int cells = area.rows * area.cols;
  const int least_white = (cells * 67 + 99) / 100;
  // Small grids have few patterns, so they may be more open.
  const int wanted_white = cells * random.between(69, cells <= 36 ? 88 : 73) / 100;
  // What may not stay white: a run that is too long, and a block too open to have one solution.
  // The rest are broken up as far as the black cells go, since open blocks are slow to pin down.
  constexpr std::array<Extent, 3> forbidden{{{4, 4}, {longest_run + 1, 1}, {1, longest_run + 1}}};
  constexpr std::array<Extent, 7> unwanted{
      {{4, 3}, {3, 4}, {6, 2}, {2, 6}, {3, 3}, {4, 1}, {1, 4}}};

  // About one published grid in three has a black 2×2, and half of those that may get one do.
  const bool may_have_square = random.percent(55);

  Pattern pattern(area);
  for (int tries = 0; tries < 2 * cells + 20; ++tries) {
    std::optional<Cell> cell;
    for (const Extent block : forbidden) cell = cell ? cell : pattern.cell_in_block(block, random);
    const int white = pattern.white_cells();
    if (!cell && white <= wanted_white) break;
    for (const Extent block : unwanted)
      cell = cell || random.percent(15) ? cell : pattern.cell_in_block(block, random);
    Pattern trial = pattern;
    trial.blacken(cell.value_or(Cell{random.between(1, area.rows), random.between(1, area.cols)}));
    // Large bites make ragged edges.
    const int left = trial.white_cells();
    if (left >= least_white && white - left <= 6 && !trial.has_wall() &&
        (may_have_square || !trial.has_black_square()) && trial.holds_together())
      pattern = trial;
  }
  if (std::ranges::any_of(forbidden, [&](Extent block) {
        return pattern.cell_in_block(block, random).has_value();
      }))
    return std::nullopt;
  if (pattern.white_cells() > wanted_white + cells / 20 + 1) return std::nullopt;
  std::vector<Run> runs = pattern.runs();
  const std::size_t long_run = std::min(6, (std::max(area.rows, area.cols) + 3) / 2);
  if (std::ranges::none_of(runs, [&](const Run& run) { return run.cells.size() >= long_run; }))
    return std::nullopt;
  return runs;
}

}  // namespace bookgen::kakuro
