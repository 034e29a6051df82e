#include <algorithm>

#include <fmt/format.h>

#include "engine/digits/notations/tatham_parts.hpp"
#include "engine/digits/setter/digit_kind.hpp"
#include "engine/notations/allow_list.hpp"
#include "engine/puzzle/refusal.hpp"

namespace bookgen {
namespace {

struct SoloParameters {
  Target box_rows = 0;
  Target box_cols = 1;
  std::string_view kind = "sudoku";
};

// "3x3x", "9j" or "2x3k". Symmetry and difficulty may follow, and say nothing of the puzzle.
SoloParameters read_parameters(std::string_view text) {
  constexpr std::string_view symmetries_and_levels = "rma248dtbieu";
  IdReader reader(text, "Solo");
  SoloParameters read{reader.number("its size")};
  if (reader.take('x')) {
    read.box_cols = reader.number("a box's columns");
  } else if (text.find('j') == std::string_view::npos) {
    read.box_cols = read.box_rows;
  }
  while (!reader.at_end()) {
    const char flag = reader.take();
    const std::string_view kind = flag == 'j'   ? "jigsaw"
                                  : flag == 'x' ? "sudoku_x"
                                  : flag == 'k' ? "killer"
                                                : "";
    if (kind.empty() && symmetries_and_levels.find(flag) == std::string_view::npos)
      refuse_feature("Solo's setting " + excerpt({&flag, 1}));
    if (kind.empty()) continue;
    if (read.kind != "sudoku")
      throw Refusal("this Solo ID mixes variants",
                    "bookgen knows X, jigsaw and killer, one at a time");
    read.kind = kind;
  }
  if (std::max(read.box_rows, read.box_cols) > max_digit || read.box_rows * read.box_cols < 2 ||
      read.box_rows * read.box_cols > max_digit)
    throw Refusal(worded("a Solo ID's size must be from 2 to {}", max_digit));
  return read;
}

void read_killer_cages(IdReader& reader, DigitPuzzle& puzzle) {
  std::vector<std::vector<Cell>> patches = take_patches(reader, puzzle.board);
  const std::vector<int> sums = take_grid(reader, puzzle.board, 999);
  for (std::vector<Cell>& cells : patches) {
    const auto sum_at = [&](Cell cell) { return sums[puzzle.board.index(cell)]; };
    if (std::ranges::count(cells, 0, sum_at) + 1 != std::ssize(cells))
      throw Refusal(worded("the Solo ID needs one sum in the cage at {}",
                           cell_label(puzzle.board, cells[0])));
    const int sum = sum_at(std::ranges::max(cells, {}, sum_at));
    puzzle.clues.emplace_back(SumCage{sum, std::move(cells)});
  }
}

}  // namespace

DigitPuzzle parse_solo_id(std::string_view id) {
  const SoloParameters parameters = read_parameters(id.substr(0, id.find(':')));
  const auto rows = static_cast<int>(parameters.box_rows);
  const auto cols = static_cast<int>(parameters.box_cols);
  DigitPuzzle puzzle{std::string(parameters.kind), Board::latin_square(rows * cols), {}};
  const ClueKeys keys = kind_of(puzzle).clue_keys();
  IdReader reader(id.substr(id.find(':') + 1), "Solo");
  const std::vector<int> givens = take_grid(reader, puzzle.board, puzzle.board.digits());
  if (keys.sum_cages) read_killer_cages(reader, puzzle);
  if (keys.box) add_boxes(puzzle, rows, cols);
  if (keys.regions) {
    for (std::vector<Cell>& cells : take_patches(reader, puzzle.board))
      puzzle.clues.emplace_back(House{std::move(cells), House::Sort::region});
  }
  if (keys.add_shaded_houses != nullptr) keys.add_shaded_houses(puzzle);
  if (!reader.at_end())
    throw Refusal("the Solo ID goes on after its puzzle",
                  "a jigsaw's starts like 9j: and a killer's like 3x3k:");
  add_givens(puzzle, Answer(givens.begin(), givens.end()));
  return puzzle;
}

std::optional<std::string> solo_id(const DigitPuzzle& puzzle) {
  const Board& board = puzzle.board;
  const std::string givens = givens_text(puzzle);
  std::vector<std::span<const Cell>> patches;
  std::string box;
  for_each_clue<House>(puzzle, [&](const House& house) {
    const Cell sides = house.cells.back() - house.cells.front() + Cell{1, 1};
    if (house.sort == House::Sort::box) box = fmt::format("{}x{}", sides.row, sides.col);
    if (house.sort == House::Sort::region) patches.emplace_back(house.cells);
  });
  std::vector<int> sums(board.cell_count());
  for_each_clue<SumCage>(puzzle, [&](const SumCage& cage) {
    patches.emplace_back(cage.cells);
    sums[board.index(cage.cells[0])] = cage.sum;
  });
  if (puzzle.kind == "sudoku") return fmt::format("{}:{}", box, givens);
  if (puzzle.kind == "sudoku_x") return fmt::format("{}x:{}", box, givens);
  if (puzzle.kind == "jigsaw")
    return fmt::format("{}j:{},{}", board.digits(), givens, walls_of(board, patches));
  if (puzzle.kind == "killer")
    return fmt::format("{}k:{},{},{}", box, givens, walls_of(board, patches), grid_text(sums));
  return std::nullopt;
}

}  // namespace bookgen
