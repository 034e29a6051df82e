#include "engine/digits/puzzle/sorts/run.hpp"

#include <numeric>

#include <fmt/format.h>

#include "engine/digits/puzzle/clue_hash.hpp"
#include "engine/digits/puzzle/json.hpp"
#include "engine/digits/puzzle/kind_in_use.hpp"
#include "engine/digits/solve/model.hpp"
#include "engine/puzzle/figure.hpp"

namespace bookgen {

bool Run::reads_across(const DigitPuzzle& puzzle) const {
  if (cells.size() > 1) return cells[0].row == cells[1].row;
  const std::vector<bool> white = cells_in_play(puzzle);
  const auto is_white = [&](Cell near) {
    return puzzle.board.holds(near) && white[puzzle.board.index(near)];
  };
  return !is_white(cells[0] - Cell{0, 1}) && !is_white(cells[0] + Cell{0, 1});
}

std::string Run::label() const {
  return fmt::format("run of {}", sum);
}

Fault Run::fault_in_shape(const DigitPuzzle& puzzle, const std::vector<bool>& in_play) const {
  const Board& board = puzzle.board;
  const Cell first = cells.front();
  const int length = static_cast<int>(cells.size());
  if (length > board.digits()) return fmt::format("has more than {} cells", board.digits());
  if (first.row == 0 || first.col == 0) return "lies on the clue border";
  const auto is_white = [&](Cell cell) { return board.holds(cell) && in_play[board.index(cell)]; };
  for (const Cell step : {Cell{0, 1}, Cell{1, 0}}) {
    const auto at = [&](int i) { return first + Cell{step.row * i, step.col * i}; };
    bool whole = !is_white(at(-1)) && !is_white(at(length));
    for (int i = 0; i < length; ++i) whole = whole && cells[i] == at(i);
    if (whole) return std::nullopt;
  }
  return "is not a whole stretch of white cells in one row or column";
}

Fault Run::fault_in_cover(const DigitPuzzle& puzzle, const std::vector<bool>& in_play) {
  const Board& board = puzzle.board;
  if (!board.has_clue_border) return std::nullopt;
  std::vector<std::array<int, 2>> runs(board.cell_count());
  for_each_clue<Run>(puzzle, [&](const Run& run) {
    if (run.cells.size() == 1) return;
    for (const Cell cell : run.cells) ++runs[board.index(cell)][run.reads_across(puzzle) ? 0 : 1];
  });
  for (int i = 0; i < board.cell_count(); ++i) {
    for (int way = 0; way < 2 && in_play[i]; ++way) {
      const Cell next = board.cell(i) + Cell{way, 1 - way};
      if (board.holds(next) && in_play[board.index(next)] && runs[i][way] != 1) {
        return fmt::format("{} is in {} {} runs; it needs one", cell_label(board, board.cell(i)),
                           runs[i][way], way == 0 ? "across" : "down");
      }
    }
  }
  return std::nullopt;
}

bool Run::is_met_by(std::span<const int> values, const Alphabet& /*alphabet*/) const {
  return all_differ(values) && std::accumulate(values.begin(), values.end(), 0) == sum;
}

void Run::add_to(ClueHash& hash) const {
  const std::uint64_t place = hash.place_of(cells);
  hash.sum += scramble(place + 9 + scramble(sum));
  hash.layout += place;
  hash.digits_are_names = false;
}

void Run::add_to(Model& model) const {
  // One cell with a sum is a cage in all but name, and takes neither of the cell's run slots.
  if (cells.size() == 1) return model.add_cage(model.indices_of(cells), Operation::none, sum);
  model.add_run(model.indices_of(cells), sum);
}

void Run::add_to(KindInUse& use) {
  use.runs = use.needs_notes = true;
}

void Run::add_to(Figure& figure, const DigitPuzzle& puzzle) const {
  using Place = Figure::Label::Place;
  const bool across = reads_across(puzzle);
  figure.labels.push_back({.place = across ? Place::across : Place::down,
                           .cell = cells[0] - (across ? Cell{0, 1} : Cell{1, 0}),
                           .target = sum});
}

void Run::write_all(const DigitPuzzle& puzzle, JsonLine& line) {
  write_clues<Run>(line, "runs", puzzle, [&](const Run& run) { line.key("sum").number(run.sum); });
}

void Run::read_all(const JsonValue& json, const ClueKeys& keys, DigitPuzzle& puzzle) {
  if (!keys.runs) return;
  for (const JsonValue run : json["runs"].list("\"runs\""))
    puzzle.clues.emplace_back(
        Run{run["sum"].number("a run's sum", 1, 999), run.cells(puzzle.board.extent())});
}

}  // namespace bookgen
