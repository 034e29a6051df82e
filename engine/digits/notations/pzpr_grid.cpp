#include "engine/digits/notations/pzpr_grid.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "engine/digits/puzzle/checks.hpp"
#include "engine/digits/setter/digit_kind.hpp"
#include "engine/notations/allow_list.hpp"
#include "engine/puzzle/refusal.hpp"

namespace bookgen {
namespace {

// In the order of PzprGrid::Kind.
constexpr std::array<std::string_view, 5> our_names_for_pzpr{"sudoku", "kakuro", "skyscrapers",
                                                             "futoshiki", "calcudoku"};

std::string_view our_name(PzprGrid::DigitKind kind) {
  return our_names_for_pzpr[static_cast<int>(kind)];
}

Board board_for(PzprGrid::DigitKind kind, int rows, int cols) {
  const bool is_kakuro = kind == PzprGrid::DigitKind::kakuro;
  // At other sizes, pzpr's boxes do not fill the grid.
  const bool fits = kind == PzprGrid::DigitKind::sudoku
                        ? rows == 4 || rows == 6 || rows == 9 || rows == 16
                        : std::min(rows, cols) >= 2 &&
                              std::max(rows, cols) <= (is_kakuro ? max_board_side - 1 : max_digit);
  if (!fits || (!is_kakuro && rows != cols)) refuse_size(our_name(kind), {cols, rows});
  const ClueKeys keys = find_digit_kind(our_name(kind))->clue_keys();
  return is_kakuro ? keys.board_of(rows + 1, cols + 1) : keys.board(rows);
}

// With 0 for a blank.
std::vector<int> digits_among(std::span<const int> numbers, const Board& board) {
  std::vector<int> digits;
  for (const int number : numbers) {
    require_pzpr_clue(number, 1, board.digits(), {board.cols, board.rows});
    digits.push_back(std::max(number, 0));
  }
  return digits;
}

void add_pzpr_signs(DigitPuzzle& puzzle, const PzprGrid& grid) {
  const auto pairs = pzpr_edges(grid.size());
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    const auto [first, second] = pairs[i];
    if (grid.edges[i] == PzprGrid::Edge::first_is_less)
      puzzle.clues.emplace_back(Less{{first, second}});
    if (grid.edges[i] == PzprGrid::Edge::second_is_less)
      puzzle.clues.emplace_back(Less{{second, first}});
  }
}

void add_products(DigitPuzzle& puzzle, const PzprGrid& grid) {
  const auto number_at = [&](Cell cell) { return grid.numbers[grid.board.index(cell)]; };
  for (std::vector<Cell>& cells : grid.rooms()) {
    const int product = number_at(std::ranges::max(cells, {}, number_at));
    if (product < 1 || std::ranges::count(cells, pzpr_blank, number_at) + 1 != std::ssize(cells))
      refuse_feature("a room without exactly one product, at " + cell_label(grid.board, cells[0]));
    puzzle.clues.emplace_back(
        Cage{cells.size() == 1 ? Operation::none : Operation::multiply, product, std::move(cells)});
  }
}

void add_pzpr_runs(DigitPuzzle& puzzle, const PzprGrid& grid) {
  const Board& board = grid.board;
  const auto is_white = [&](Cell cell) {
    return board.holds(cell) && !grid.blacks[board.index(cell)];
  };
  for (const Cell step : {Cell{0, 1}, Cell{1, 0}}) {
    for (int i = 0; i < board.cell_count(); ++i) {
      const std::optional<PzprGrid::Sums> sums = grid.blacks[i];
      if (!sums) continue;
      Run run{step.col == 1 ? sums->across : sums->down, {}};
      for (Cell cell = board.cell(i) + step; is_white(cell); cell = cell + step)
        run.cells.push_back(cell);
      if (run.sum < 1 && run.cells.size() > 1)
        refuse_feature("a run without a sum, at " + cell_label(board, run.cells[0]));
      if (run.sum >= 1 && !run.cells.empty()) puzzle.clues.emplace_back(std::move(run));
    }
  }
  // We would print it black.
  const std::vector<bool> in_a_run = cells_in_play(puzzle);
  for (int i = 0; i < board.cell_count(); ++i) {
    if (!grid.blacks[i] && !in_a_run[i])
      refuse_feature("a white cell that is in no run, at " + cell_label(board, board.cell(i)));
  }
}

}  // namespace

PzprGrid::PzprGrid(DigitKind its_kind, int its_rows, int its_cols)
    : kind(its_kind),
      board(board_for(its_kind, its_rows, its_cols)),
      numbers(board.cell_count(), pzpr_blank),
      blacks(board.cell_count()) {}

std::vector<std::vector<Cell>> PzprGrid::rooms() const {
  std::vector<bool> is_wall(edges.size());
  for (std::size_t i = 0; i < edges.size(); ++i) is_wall[i] = edges[i] == Edge::wall;
  return patches_of(board, pzpr_rooms(size(), is_wall));
}

DigitPuzzle PzprGrid::puzzle() const {
  DigitPuzzle made{std::string(our_name(kind)), board, {}};
  switch (kind) {
    case DigitKind::sudoku: {
      const auto [box_rows, box_cols] = usual_box(board.digits());
      add_boxes(made, box_rows, box_cols);
      break;
    }
    case DigitKind::kakuro:
      add_pzpr_runs(made, *this);
      break;
    case DigitKind::skyscrapers:
      add_views(made, digits_among(rim, board));
      break;
    case DigitKind::minarism:
      add_pzpr_signs(made, *this);
      break;
    case DigitKind::factors:
      add_products(made, *this);
      break;
  }
  if (kind == DigitKind::sudoku || kind == DigitKind::skyscrapers) {
    const std::vector<int> givens = digits_among(numbers, board);
    add_givens(made, Answer(givens.begin(), givens.end()));
  }
  if (const auto fault = fault_in_shape(made)) throw Refusal(*fault);
  return made;
}

void refuse_pzpr_differences() {
  refuse_feature("circles between cells for their difference");
}

}  // namespace bookgen
