#include "engine/digits/notations/tatham.hpp"

#include <array>

#include <fmt/format.h>

#include "engine/digits/notations/tatham_parts.hpp"
#include "engine/digits/puzzle/checks.hpp"
#include "engine/digits/setter/digit_kind.hpp"
#include "engine/puzzle/refusal.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

// Capitals mean nothing in these games.
template <DigitPuzzle (*parse)(std::string_view)>
Puzzle read_id_of_digits(std::string_view id) {
  DigitPuzzle puzzle = parse(lower_case(id));
  if (const auto fault = fault_in_shape(puzzle)) throw Refusal(*fault);
  return as_puzzle(std::move(puzzle));
}

}  // namespace

std::span<const TathamGame> tatham_games_of_digits() {
  static constexpr auto games =
      std::to_array<TathamGame>({{"Solo", read_id_of_digits<parse_solo_id>},
                                 {"Keen", read_id_of_digits<parse_keen_id>},
                                 {"Towers", read_id_of_digits<parse_towers_id>},
                                 {"Unequal", read_id_of_digits<parse_unequal_id>}});
  return games;
}

std::string tatham_id(const DigitPuzzle& puzzle) {
  if (count_clues<Cage>(puzzle) > 0) return keen_id(puzzle);
  if (count_clues<Less>(puzzle) > 0) return unequal_id(puzzle);
  if (count_clues<View>(puzzle) > 0) return towers_id(puzzle);
  if (const std::optional<std::string> id = solo_id(puzzle)) return *id;
  throw Refusal(worded("Tatham's collection has no {}", puzzle.kind), "use --as jsonl");
}

}  // namespace bookgen
