#include "engine/digits/puzzle/sorts/sum_cage.hpp"

#include <numeric>

#include <fmt/format.h>

#include "engine/digits/puzzle/clue_hash.hpp"
#include "engine/digits/puzzle/json.hpp"
#include "engine/digits/puzzle/kind_in_use.hpp"
#include "engine/digits/solve/combinations.hpp"
#include "engine/digits/solve/model.hpp"
#include "engine/puzzle/figure.hpp"
#include "engine/puzzle/refusal.hpp"
#include "engine/text/words.hpp"

namespace bookgen {

std::string SumCage::label() const {
  return fmt::format("cage of {}", sum);
}

Fault SumCage::fault_in_shape(const DigitPuzzle& puzzle,
                              const std::vector<bool>& /*in_play*/) const {
  const Digit digits = puzzle.board.digits();
  if (digits > longest_run) return fmt::format("is in a killer of over {0}×{0}", longest_run);
  if (std::ssize(cells) > digits) return fmt::format("has more than {} cells", digits);
  if (!in_one_piece(cells)) return "is not in one piece";
  return std::nullopt;
}

Fault SumCage::fault_in_cover(const DigitPuzzle& puzzle, const std::vector<bool>& /*in_play*/) {
  return fault_in_tiling<SumCage>(puzzle, "cages");
}

bool SumCage::is_met_by(std::span<const int> values, const Alphabet& /*alphabet*/) const {
  return all_differ(values) && std::accumulate(values.begin(), values.end(), 0) == sum;
}

void SumCage::add_to(ClueHash& hash) const {
  const std::uint64_t place = hash.place_of(cells);
  const int complement = static_cast<int>(cells.size()) * (hash.board.digits() + 1) - sum;
  hash.sum += scramble(place + 10 + scramble(hash.is_complemented() ? complement : sum));
  hash.layout += scramble(place);
  hash.digits_are_names = false;
  hash.has_complement = true;
}

void SumCage::add_to(Model& model) const {
  if (cells.size() == 1) return model.add_cage(model.indices_of(cells), Operation::none, sum);
  model.add_sum_cage(model.indices_of(cells), sum);
}

void SumCage::add_to(KindInUse& use) const {
  use.needs_notes = true;
  use.largest_sum_cage = std::max(use.largest_sum_cage, static_cast<int>(cells.size()));
}

void SumCage::add_to(Figure& figure, const DigitPuzzle& /*puzzle*/) const {
  figure.dashed.emplace_back(cells);
  figure.labels.push_back({.cell = cells.front(), .target = sum});
}

void SumCage::write_all(const DigitPuzzle& puzzle, JsonLine& line) {
  write_clues<SumCage>(line, "cages", puzzle, [&](const SumCage& cage) {
    line.key("op").raw(R"("+")").key("target").number(cage.sum);
  });
}

void SumCage::read_all(const JsonValue& json, const ClueKeys& keys, DigitPuzzle& puzzle) {
  if (!keys.sum_cages) return;
  for (const JsonValue cage : json["cages"].list("\"cages\"")) {
    const std::string sign = cage.has("op") ? lower_case(trimmed(cage["op"].text("\"op\""))) : "+";
    if (sign != "=" && operation_named(sign) != Operation::add)
      throw Refusal(worded("a killer's cages are sums, and this one has \"{}\"", sign),
                    "\"op\" is +");
    puzzle.clues.emplace_back(SumCage{cage["target"].number("a cage's target", 1, 999),
                                      cage.cells(puzzle.board.extent())});
  }
  if (puzzle.clues.empty()) throw Refusal("a killer needs its cages");
}

}  // namespace bookgen
