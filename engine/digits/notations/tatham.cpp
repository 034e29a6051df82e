#include "engine/digits/notations/tatham.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "engine/digits/notations/allow_list.hpp"
#include "engine/digits/notations/tatham_parts.hpp"
#include "engine/digits/puzzle/checks.hpp"
#include "engine/puzzle/refusal.hpp"
#include "engine/text/percent.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

// Its size is followed by the other side of a box, or by the j of a jigsaw.
bool is_solo_id(std::string_view id) {
  IdReader reader(id, {});
  while (reader.at_number()) reader.take();
  return reader.take('j') || (reader.take('x') && reader.at_number());
}

bool is_random_seed(std::string_view text) {
  constexpr std::size_t longest_parameters = 12;
  constexpr std::size_t shortest_seed = 4;
  const std::size_t hash = text.find('#');
  if (hash > longest_parameters) return false;
  const std::string_view seed = text.substr(hash + 1);
  const std::string_view parameters = text.substr(0, hash);
  return parameters.find_first_of("dx") != std::string_view::npos &&
         parameters.find(' ') == std::string_view::npos && seed.size() >= shortest_seed &&
         seed.find_first_not_of("0123456789") == std::string_view::npos;
}

// A spreadsheet quotes an ID for its comma, or takes it for two columns.
std::string tidy_id(std::string_view text) {
  std::string id = lower_case(percent_decoded(text.substr(0, text.find_last_not_of(",; \t") + 1)));
  std::erase_if(id, [](char c) { return c == '"' || c == ' '; });
  constexpr const char* hint =
      "use the game ID: copy the link \"by game ID\", or the text under Game, Specific";
  if (id.find('#') < id.find(':'))
    throw Refusal("this is a random seed, from which only Tatham's own program can make the puzzle",
                  hint);
  if (id.find(':') == std::string::npos)
    throw Refusal("this has a game's settings, but no puzzle", hint);
  return id;
}

DigitPuzzle with_sound_shape(DigitPuzzle puzzle) {
  if (const auto fault = fault_in_shape(puzzle)) throw Refusal(*fault);
  return puzzle;
}

}  // namespace

bool looks_like_tatham_id(std::string_view line) {
  if (line.starts_with('"')) line.remove_prefix(1);
  if (!IdReader(line, {}).at_number()) return false;
  const std::string id = percent_decoded(line);
  const std::size_t colon = id.find(':');
  return (colon <= 12 && is_solo_id(lower_case(id.substr(0, colon)))) ||
         (colon <= 6 && id.find_first_of(",/", colon) != std::string::npos) || is_random_seed(id);
}

DigitPuzzle parse_tatham_id(std::string_view text) {
  const std::string id = tidy_id(text);
  const std::string_view description = std::string_view(id).substr(id.find(':') + 1);
  const auto parse = is_solo_id(id)                                    ? parse_solo_id
                     : description.find('/') != std::string_view::npos ? parse_towers_id
                     : IdReader(description, {}).at_number()           ? parse_unequal_id
                                                                       : parse_keen_id;
  return with_sound_shape(parse(id));
}

DigitPuzzle parse_tatham_game(std::string_view game, std::string_view text) {
  using Game = std::pair<std::string_view, DigitPuzzle (*)(std::string_view)>;
  constexpr auto games = std::to_array<Game>({{"solo", parse_solo_id},
                                              {"keen", parse_keen_id},
                                              {"towers", parse_towers_id},
                                              {"unequal", parse_unequal_id}});
  const auto known = std::ranges::find(games, lower_case(game), &Game::first);
  if (known == games.end())
    throw Refusal(worded("bookgen does not have Tatham's game {}", excerpt(game)),
                  "it reads Solo, Keen, Towers and Unequal");
  return with_sound_shape(known->second(tidy_id(text)));
}

std::string tatham_id(const DigitPuzzle& puzzle) {
  if (count_clues<Cage>(puzzle) > 0) return keen_id(puzzle);
  if (count_clues<Less>(puzzle) > 0) return unequal_id(puzzle);
  if (count_clues<View>(puzzle) > 0) return towers_id(puzzle);
  if (const std::optional<std::string> id = solo_id(puzzle)) return *id;
  throw Refusal(worded("Tatham's collection has no {}", puzzle.kind), "use --as jsonl");
}

}  // namespace bookgen
