#include "engine/digits/puzzle/sorts/cage.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/digits/puzzle/clue_hash.hpp"
#include "engine/digits/puzzle/json.hpp"
#include "engine/digits/puzzle/kind_in_use.hpp"
#include "engine/digits/solve/model.hpp"
#include "engine/puzzle/figure.hpp"
#include "engine/puzzle/refusal.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

Operation read_operation(const JsonValue& value) {
  const std::string sign = lower_case(trimmed(value.text("\"op\"")));
  if (sign == "=") return Operation::none;
  if (sign == "?") return Operation::hidden;
  if (const auto operation = operation_named(sign)) return *operation;
  throw Refusal(worded("\"{}\" is not an operation", sign), "\"op\" is one of + - * / = ?");
}

}  // namespace

std::string Cage::label() const {
  return fmt::format("{}{} cage", target, sign_of(operation));
}

Fault Cage::fault_in_shape(const DigitPuzzle& puzzle, const std::vector<bool>& /*in_play*/) const {
  const bool needs_pair = operation == Operation::subtract || operation == Operation::divide;
  if (needs_pair && cells.size() != 2) return "needs exactly two cells";
  if ((operation == Operation::none) != (cells.size() == 1))
    return "must use = if it has one cell, and only then";
  if (target < 1 && puzzle.board.alphabet.is_positive()) return "needs a target of 1 or more";
  if (!in_one_piece(cells)) return "is not in one piece";
  return std::nullopt;
}

Fault Cage::fault_in_cover(const DigitPuzzle& puzzle, const std::vector<bool>& /*in_play*/) {
  return fault_in_tiling<Cage>(puzzle, "cages");
}

bool Cage::is_met_by(std::span<const int> values, const Alphabet& /*alphabet*/) const {
  // Exact as far as any target goes, and without overflow beyond.
  long double product = 1;
  Target sum = 0;
  for (const int value : values) {
    sum += value;
    product *= value;
  }
  const auto may_be = [&](Operation sign) {
    return operation == sign || operation == Operation::hidden;
  };
  const auto is_met_in_order = [&](int a, int b) {
    return (may_be(Operation::subtract) && a >= b && b + target == a) ||
           (may_be(Operation::divide) && b != 0 && b * target == a);
  };
  return (operation == Operation::none && sum == target) ||
         (may_be(Operation::add) && sum == target) ||
         (may_be(Operation::multiply) && product == static_cast<long double>(target)) ||
         (values.size() == 2 &&
          (is_met_in_order(values[0], values[1]) || is_met_in_order(values[1], values[0])));
}

void Cage::add_to(ClueHash& hash) const {
  const auto sign = static_cast<std::uint64_t>(operation) + 2;
  hash.sum += scramble(hash.place_of(cells) + sign + scramble(target));
  hash.digits_are_names = false;
}

void Cage::add_to(Model& model) const {
  model.add_cage(model.indices_of(cells), operation, target);
}

void Cage::add_to(KindInUse& use) const {
  const auto all_share = [&](int Cell::*line) {
    return std::ranges::all_of(cells, [&](Cell cell) { return cell.*line == cells[0].*line; });
  };
  use.needs_notes = true;
  use.shown_signs = use.shown_signs || is_shown(operation);
  use.bent_cages = use.bent_cages || !(all_share(&Cell::row) || all_share(&Cell::col));
  use.largest_cage = std::max(use.largest_cage, static_cast<int>(cells.size()));
}

void Cage::add_to(Figure& figure, const DigitPuzzle& /*puzzle*/) const {
  figure.outline(cells);
  figure.labels.push_back({.cell = cells.front(), .target = target, .operation = operation});
}

void Cage::write_all(const DigitPuzzle& puzzle, JsonLine& line) {
  write_clues<Cage>(line, "cages", puzzle, [&](const Cage& cage) {
    const std::array<char, 3> sign{'"', sign_of(cage.operation), '"'};
    line.key("op").raw({sign.data(), sign.size()}).key("target").number(cage.target);
  });
  if (puzzle.hidden_signs == OperationSet::all_four()) return;
  line.key("hidden_operations").raw("[");
  for (const Operation sign : four_operations) {
    if (puzzle.hidden_signs.has(sign)) line.string(std::string(1, sign_of(sign)));
  }
  line.close(']');
}

void Cage::read_all(const JsonValue& json, const ClueKeys& keys, DigitPuzzle& puzzle) {
  if (!keys.cages) return;
  constexpr Target largest_exact = Target{1} << 53U;
  for (const JsonValue cage : json["cages"].list("\"cages\"")) {
    puzzle.clues.emplace_back(
        Cage{read_operation(cage["op"]),
             cage["target"].large_number("a cage's target",
                                         puzzle.board.alphabet.is_positive() ? 1 : -largest_exact,
                                         largest_exact),
             cage.cells(puzzle.board.extent())});
  }
  if (!json.has("hidden_operations")) return;
  puzzle.hidden_signs = {};
  for (const JsonValue sign : json["hidden_operations"].list("\"hidden_operations\""))
    puzzle.hidden_signs.add(read_operation(sign));
}

}  // namespace bookgen
