#include "engine/digits/puzzle/sorts/house.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/digits/puzzle/clue_hash.hpp"
#include "engine/digits/puzzle/json.hpp"
#include "engine/digits/puzzle/kind_in_use.hpp"
#include "engine/digits/solve/model.hpp"
#include "engine/puzzle/figure.hpp"
#include "engine/puzzle/refusal.hpp"

namespace bookgen {

std::string House::label() const {
  constexpr std::array<std::string_view, 3> words{"box", "region", "shaded area"};
  return std::string(words[static_cast<int>(sort)]);
}

Fault House::fault_in_shape(const DigitPuzzle& puzzle, const std::vector<bool>& /*in_play*/) const {
  if (!puzzle.board.grids.empty() && std::ssize(cells) != puzzle.board.digits())
    return fmt::format("has {} cells; it needs {}", cells.size(), puzzle.board.digits());
  if (sort == Sort::region && !in_one_piece(cells)) return "is not in one piece";
  return std::nullopt;
}

// Boxes and regions can only be written as tilings.
Fault House::fault_in_cover(const DigitPuzzle& /*puzzle*/, const std::vector<bool>& /*in_play*/) {
  return std::nullopt;
}

bool House::is_met_by(std::span<const int> values, const Alphabet& alphabet) const {
  return all_differ(values) &&
         std::ranges::max(values) == alphabet.value(static_cast<Digit>(cells.size()));
}

void House::add_to(ClueHash& hash) const {
  const std::uint64_t shape = scramble(hash.place_of(cells) + 1);
  hash.sum += shape;
  hash.layout += shape;
  // Where houses differ in size, a low digit is not like a high one.
  if (hash.board.grids.empty()) hash.digits_are_names = false;
}

void House::add_to(Model& model) const {
  constexpr std::array shapes{Shape::box, Shape::region, Shape::shaded};
  model.add_house(shapes[static_cast<int>(sort)], model.indices_of(cells), name);
}

void House::add_to(KindInUse& use) const {
  use.boxes = use.boxes || sort == Sort::box;
  use.regions = use.regions || sort == Sort::region;
  use.shaded = use.shaded || sort == Sort::shaded;
}

void House::add_to(Figure& figure, const DigitPuzzle& /*puzzle*/) const {
  if (sort == Sort::box) figure.boxes.emplace_back(cells);
  if (sort != Sort::shaded) return figure.outline(cells);
  for (const Cell cell : cells) figure.ground[figure.grid.index(cell)] = Figure::Ground::shaded;
}

// Shaded houses follow from the kind.
void House::write_all(const DigitPuzzle& puzzle, JsonLine& line) {
  Cell box;
  Answer regions;
  std::uint8_t count = 0;
  for_each_clue<House>(puzzle, [&](const House& house) {
    if (house.sort == Sort::box) box = house.cells.back() - house.cells.front() + Cell{1, 1};
    if (house.sort != Sort::region) return;
    regions.resize(puzzle.board.cell_count());
    for (const Cell cell : house.cells) regions[puzzle.board.index(cell)] = count;
    ++count;
  });
  if (box.row > 0) line.key("box").raw("[").number(box.row).number(box.col).close(']');
  if (count > 0) write_digits(line.key("regions"), puzzle.board, regions);
}

void House::read_all(const JsonValue& json, const ClueKeys& keys, DigitPuzzle& puzzle) {
  const Digit size = puzzle.board.digits();
  if (keys.box) {
    std::array<int, 2> box = usual_box(size);
    if (json.has("box")) {
      const std::vector<JsonValue> sides = json["box"].list("\"box\"", 2);
      box = {sides[0].number("a box's rows", 1, size), sides[1].number("a box's columns", 1, size)};
    }
    if (box[0] * box[1] != size)
      throw Refusal(worded("boxes of {} by {} do not fit size {}", box[0], box[1], size));
    add_boxes(puzzle, box[0], box[1]);
  }
  if (keys.regions) {
    const Answer numbers = read_digits(json["regions"], "\"regions\"", puzzle.board, UINT8_MAX);
    add_regions(puzzle, std::vector<int>(numbers.begin(), numbers.end()));
  }
  if (keys.add_shaded_houses != nullptr) keys.add_shaded_houses(puzzle);
}

void add_regions(DigitPuzzle& puzzle, std::span<const int> numbers) {
  std::vector<std::vector<Cell>> regions = patches_of(puzzle.board, numbers);
  if (std::ssize(regions) >= most_houses)
    throw Refusal(worded("it has over {} regions", most_houses - 1));
  if (puzzle.board.grids.empty()) {
    const auto largest = std::ssize(
        std::ranges::max(regions, {}, [](const std::vector<Cell>& cells) { return cells.size(); }));
    puzzle.board.alphabet =
        Alphabet(static_cast<int>(std::min<std::ptrdiff_t>(largest, max_digit)));
  }
  for (std::vector<Cell>& cells : regions)
    puzzle.clues.emplace_back(House{std::move(cells), House::Sort::region});
}

void add_boxes(DigitPuzzle& puzzle, int box_rows, int box_cols) {
  const Board& board = puzzle.board;
  for (int top = 0; top < board.rows; top += box_rows) {
    for (int left = 0; left < board.cols; left += box_cols) {
      const auto holds_it = [&](Cell grid) { return board.grid_holds(grid, {top, left}); };
      if (std::ranges::any_of(board.grids, holds_it))
        puzzle.clues.emplace_back(House{rectangle_of_cells({top, left}, box_rows, box_cols)});
    }
  }
}

std::array<int, 2> usual_box(int size) {
  int rows = 1;
  for (int i = 2; i * i <= size; ++i) rows = size % i == 0 ? i : rows;
  return {rows, size / rows};
}

}  // namespace bookgen
