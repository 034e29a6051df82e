#include "engine/digits/puzzle/sorts/less.hpp"

#include <set>

#include <fmt/format.h>

#include "engine/digits/puzzle/clue_hash.hpp"
#include "engine/digits/puzzle/json.hpp"
#include "engine/digits/puzzle/kind_in_use.hpp"
#include "engine/digits/solve/model.hpp"
#include "engine/puzzle/figure.hpp"

namespace bookgen {
namespace {

// A cell has four gaps, and two on the same side of their cells never meet.
int slot_of(const Less& sign) {
  const Cell first = std::min(sign.cells[0], sign.cells[1]);
  return sign.cells[0].row == sign.cells[1].row ? 2 + first.col % 2 : 4 + first.row % 2;
}

}  // namespace

std::string Less::label() const {
  return cells.size() == 2 && cells[0].row == cells[1].row ? "sign across" : "sign down";
}

Fault Less::fault_in_shape(const DigitPuzzle& /*puzzle*/,
                           const std::vector<bool>& /*in_play*/) const {
  if (cells.size() != 2 || !in_one_piece(cells)) return "does not join two neighbours";
  return std::nullopt;
}

Fault Less::fault_in_cover(const DigitPuzzle& puzzle, const std::vector<bool>& /*in_play*/) {
  std::set<std::pair<Cell, Cell>> gaps;
  Fault fault;
  for_each_clue<Less>(puzzle, [&](const Less& sign) {
    if (!gaps.insert(std::minmax(sign.cells[0], sign.cells[1])).second)
      fault = fmt::format("there are two signs between {} and {}",
                          cell_label(puzzle.board, sign.cells[0]),
                          cell_label(puzzle.board, sign.cells[1]));
  });
  return fault;
}

bool Less::is_met_by(std::span<const int> values, const Alphabet& /*alphabet*/) const {
  return cells.size() == 2 && values[0] < values[1];
}

void Less::add_to(ClueHash& hash) const {
  hash.sum += scramble(hash.place_of(cells) +
                       hash.place_of({&cells[hash.is_complemented() ? 1 : 0], 1}) + 12);
  hash.digits_are_names = false;
  hash.has_complement = true;
}

void Less::add_to(Model& model) const {
  model.add_distinct(Shape::less, model.indices_of(cells), slot_of(*this));
}

void Less::take_from(Model& model) const {
  model.drop_sign(model.groups_of(model.board().index(cells[0])).distinct[slot_of(*this)]);
}

void Less::add_to(KindInUse& use) {
  use.less_signs = true;
  use.needs_notes = true;
}

void Less::add_to(Figure& figure, const DigitPuzzle& /*puzzle*/) const {
  figure.signs.emplace_back(cells);
}

void Less::write_all(const DigitPuzzle& puzzle, JsonLine& line) {
  if (puzzle.board.surround != Surround::gaps) return;
  line.key("less").raw("[");
  for_each_clue<Less>(puzzle, [&](const Less& sign) { line.cell_list(sign.cells); });
  line.close(']');
}

void Less::read_all(const JsonValue& json, const ClueKeys& keys, DigitPuzzle& puzzle) {
  if (!keys.signs) return;
  for (const JsonValue sign : json["less"].list("\"less\"")) {
    const std::vector<JsonValue> pair = sign.list("a sign, [smaller, larger],", 2);
    puzzle.clues.emplace_back(
        Less{{pair[0].cell(puzzle.board.extent()), pair[1].cell(puzzle.board.extent())}});
  }
}

}  // namespace bookgen
