#include "engine/digits/puzzle/sorts/view.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/digits/clues/view/skyline.hpp"
#include "engine/digits/puzzle/clue_hash.hpp"
#include "engine/digits/puzzle/json.hpp"
#include "engine/digits/puzzle/kind_in_use.hpp"
#include "engine/digits/solve/model.hpp"
#include "engine/puzzle/figure.hpp"

namespace bookgen {
namespace {

constexpr std::array side_keys{"top", "bottom", "left", "right"};

}  // namespace

std::string View::label() const {
  return fmt::format("view of {}", count);
}

Fault View::fault_in_shape(const DigitPuzzle& puzzle, const std::vector<bool>& /*in_play*/) const {
  if (puzzle.board.digits() > most_towers)
    return fmt::format("is in a puzzle of over {0}×{0}", most_towers);
  if (count < 1 || count > puzzle.board.digits())
    return fmt::format("must be from 1 to {}", puzzle.board.digits());
  return std::nullopt;
}

// Views can only be written once for each end of a line.
Fault View::fault_in_cover(const DigitPuzzle& /*puzzle*/, const std::vector<bool>& /*in_play*/) {
  return std::nullopt;
}

bool View::is_met_by(std::span<const int> values, const Alphabet& /*alphabet*/) const {
  int seen = 0;
  for (std::size_t i = 0; i < values.size(); ++i)
    seen += std::ranges::max(values.first(i + 1)) == values[i] ? 1 : 0;
  return seen == count;
}

void View::add_to(ClueHash& hash) const {
  hash.sum +=
      scramble(hash.place_of(cells) + hash.place_of({cells.data(), 1}) + 13 + scramble(count));
  hash.digits_are_names = false;
}

// The two views of a line share a group, whose cells are in reading order.
void View::add_to(Model& model) const {
  const int slot = cells[0].row == cells[1].row ? 2 : 3;
  GroupIndex group = model.groups_of(model.board().index(cells[0])).distinct[slot];
  if (group == no_group) {
    const Group& line =
        model.group(model.groups_of(model.board().index(cells[0])).distinct[slot - 2]);
    const auto members = line.members;
    group = model.add_distinct(Shape::view, std::span(members).first(cells.size()), slot);
  }
  model.set_view(group, cells[0] < cells[1] ? 0 : 1, count);
}

void View::add_to(KindInUse& use) {
  use.needs_notes = true;
}

void View::add_to(Figure& figure, const DigitPuzzle& /*puzzle*/) const {
  figure.labels.push_back({.place = Figure::Label::Place::rim,
                           .cell = cells[0] + cells[0] - cells[1],
                           .target = count});
}

void View::write_all(const DigitPuzzle& puzzle, JsonLine& line) {
  if (puzzle.board.surround != Surround::rim) return;
  const std::vector<int> counts = view_counts(puzzle);
  auto count = counts.begin();
  line.key("views").raw("{");
  for (const char* side : side_keys) {
    line.key(side).raw("[");
    for (int i = 0; i < puzzle.board.digits(); ++i) line.number(*count++);
    line.close(']');
  }
  line.close('}');
}

void View::read_all(const JsonValue& json, const ClueKeys& keys, DigitPuzzle& puzzle) {
  if (!keys.views) return;
  const int size = puzzle.board.digits();
  std::vector<int> counts;
  for (const char* side : side_keys) {
    for (const JsonValue count : json["views"][side].list(fmt::format("\"{}\"", side), size))
      counts.push_back(count.number("a view", 0, size));
  }
  add_views(puzzle, counts);
}

std::vector<std::vector<Cell>> lines_of_sight(const Board& board) {
  const int size = board.digits();
  std::vector<std::vector<Cell>> lines;
  lines.reserve(side_keys.size() * size);
  for (std::size_t side = 0; side < side_keys.size(); ++side) {
    for (int i = 0; i < size; ++i) {
      lines.push_back(side < 2 ? rectangle_of_cells({0, i}, size, 1)
                               : rectangle_of_cells({i, 0}, 1, size));
      if (side % 2 == 1) std::ranges::reverse(lines.back());
    }
  }
  return lines;
}

void add_views(DigitPuzzle& puzzle, std::span<const int> counts) {
  std::vector<std::vector<Cell>> lines = lines_of_sight(puzzle.board);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (counts[i] != 0) puzzle.clues.emplace_back(View{counts[i], std::move(lines[i])});
  }
}

std::vector<int> view_counts(const DigitPuzzle& puzzle) {
  const std::vector<std::vector<Cell>> lines = lines_of_sight(puzzle.board);
  std::vector<int> counts(lines.size());
  for_each_clue<View>(puzzle, [&](const View& view) {
    counts[std::ranges::find(lines, view.cells) - lines.begin()] = view.count;
  });
  return counts;
}

}  // namespace bookgen
