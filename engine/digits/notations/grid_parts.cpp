#include "engine/digits/notations/grid_parts.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/digits/puzzle/checks.hpp"
#include "engine/digits/setter/digit_kind.hpp"
#include "engine/notations/allow_list.hpp"
#include "engine/puzzle/refusal.hpp"

namespace bookgen {
namespace {

std::set<CellGroup> houses_in(const DigitPuzzle& puzzle, House::Sort sort) {
  std::set<CellGroup> houses;
  for_each_clue<House>(puzzle, [&](const House& house) {
    if (house.sort == sort) houses.emplace(house.cells.begin(), house.cells.end());
  });
  return houses;
}

// Only if all of them are there.
bool take_zones(std::set<CellGroup>& zones, const std::set<CellGroup>& wanted) {
  if (!std::ranges::includes(zones, wanted)) return false;
  for (const CellGroup& zone : wanted) zones.erase(zone);
  return true;
}

std::optional<std::array<int, 2>> take_boxes(std::set<CellGroup>& zones, int size) {
  for (int rows = 2; rows < size; ++rows) {
    if (size % rows != 0) continue;
    DigitPuzzle boxed{{}, Board::latin_square(size), {}};
    add_boxes(boxed, rows, size / rows);
    if (take_zones(zones, houses_in(boxed, House::Sort::box))) return {{rows, size / rows}};
  }
  return std::nullopt;
}

// A number for each cell; nothing without zones.
std::vector<int> regions_from(const std::set<CellGroup>& zones, const Board& board) {
  if (zones.empty()) return {};
  std::vector<int> numbers(board.cell_count());
  int number = 0;
  bool is_tiling = std::ssize(zones) == board.digits();
  for (const CellGroup& zone : zones) {
    ++number;
    for (const Cell cell : zone) {
      is_tiling = is_tiling && board.holds(cell) && numbers[board.index(cell)] == 0;
      if (is_tiling) numbers[board.index(cell)] = number;
    }
  }
  if (!is_tiling || std::ranges::count(numbers, 0) > 0)
    throw Refusal(
        "this puzzle has areas that are neither regions that fill the grid, both diagonals nor a "
        "hyper's windows",
        "bookgen cannot print other areas, so leave the puzzle out");
  return numbers;
}

void add_killer_cages(DigitPuzzle& puzzle, std::vector<Cage> cages) {
  constexpr Target largest_sum = 999;
  for (Cage& cage : cages) {
    if (is_shown(cage.operation) && cage.operation != Operation::add)
      refuse_feature(fmt::format("boxes and a cage with the sign {}", sign_of(cage.operation)));
    if (cage.target < 1 || cage.target > largest_sum)
      throw Refusal(worded("a killer's cage cannot add up to {}", cage.target));
    puzzle.clues.emplace_back(SumCage{static_cast<int>(cage.target), std::move(cage.cells)});
  }
}

// A Calcudoku prints a given as a cage of one cell.
void add_calcudoku_cages(DigitPuzzle& puzzle, std::vector<Cage> cages, const Answer& givens) {
  for (int i = 0; i < puzzle.board.cell_count(); ++i) {
    if (givens[i] == 0) continue;
    const Cage single{
        Operation::none, puzzle.board.alphabet.value(givens[i]), {puzzle.board.cell(i)}};
    if (std::ranges::count(cages, single) == 0) cages.push_back(single);
  }
  for (Cage& cage : cages) puzzle.clues.emplace_back(std::move(cage));
}

// What sets a kind apart from plain sudoku.
struct Trait {
  bool is_present;
  std::string_view words;
  std::string_view kind_with_boxes;
  std::string_view kind_without;
};

std::string_view kind_with(std::span<const Trait> traits, bool has_boxes) {
  std::string_view kind = has_boxes ? "sudoku" : "";
  std::vector<std::string_view> present;
  for (const Trait& trait : traits) {
    if (!trait.is_present) continue;
    present.push_back(trait.words);
    kind = has_boxes ? trait.kind_with_boxes : trait.kind_without;
  }
  if (present.size() <= 1 && !kind.empty()) return kind;
  present.emplace_back(has_boxes ? "boxes" : "no boxes");
  throw Refusal(worded("a grid with {} is none of bookgen's kinds", fmt::join(present, " and ")),
                worded("leave the puzzle out; the kinds are {}", list_digit_kinds()));
}

}  // namespace

std::set<CellGroup> shaded_houses_of(std::string_view kind, int size) {
  DigitPuzzle shaded{{}, Board::latin_square(size), {}};
  find_digit_kind(kind)->clue_keys().add_shaded_houses(shaded);
  return houses_in(shaded, House::Sort::shaded);
}

DigitPuzzle puzzle_of(GridParts parts) {
  const int size = parts.numbers.size();
  const bool has_diagonals = take_zones(parts.zones, shaded_houses_of("sudoku_x", size));
  const bool has_windows = size == 9 && take_zones(parts.zones, shaded_houses_of("hyper", size));
  std::optional<std::array<int, 2>> box = take_boxes(parts.zones, size);
  const std::vector<int> regions = regions_from(parts.zones, Board::latin_square(size));
  if (!box && parts.has_usual_boxes) box = usual_box(size);
  const auto traits = std::to_array<Trait>({{!regions.empty(), "irregular regions", "", "jigsaw"},
                                            {has_diagonals, "diagonals", "sudoku_x", ""},
                                            {has_windows, "windows", "hyper", ""},
                                            {!parts.cages.empty(), "cages", "killer", "calcudoku"},
                                            {!parts.signs.empty(), "signs", "", "futoshiki"}});
  const DigitKind& kind = *find_digit_kind(kind_with(traits, box.has_value()));
  const ClueKeys keys = kind.clue_keys();
  if (!keys.cages && !parts.numbers.is_plain())
    throw Refusal(worded("the numbers of a {} must run from 1", kind.name()));
  DigitPuzzle puzzle{std::string(kind.name()),
                     keys.cages ? Board::latin_square_of(parts.numbers) : keys.board(size),
                     {}};
  if (keys.cages) add_calcudoku_cages(puzzle, parts.cages, parts.givens);
  if (keys.sum_cages) add_killer_cages(puzzle, parts.cages);
  puzzle.clues.insert(puzzle.clues.end(), parts.signs.begin(), parts.signs.end());
  if (box) add_boxes(puzzle, (*box)[0], (*box)[1]);
  if (keys.regions) add_regions(puzzle, regions);
  if (keys.add_shaded_houses != nullptr) keys.add_shaded_houses(puzzle);
  if (!keys.cages) add_givens(puzzle, parts.givens);
  if (const auto fault = fault_in_shape(puzzle))
    throw Refusal(*fault, worded("bookgen prints it only as a whole {}", kind.name()));
  return puzzle;
}

void require_usual_tints(const CellGroup& tinted, const DigitPuzzle& puzzle) {
  CellGroup shaded;
  for (const CellGroup& house : houses_in(puzzle, House::Sort::shaded))
    shaded.insert(house.begin(), house.end());
  if (tinted.empty() || tinted == shaded) return;
  const auto stray =
      std::ranges::find_if(tinted, [&](Cell cell) { return !shaded.contains(cell); });
  refuse_feature("coloured or shaded cells, as at " +
                 cell_label(puzzle.board, stray == tinted.end() ? *tinted.begin() : *stray));
}

}  // namespace bookgen
