// Each line of a saved game is KEY:LENGTH:VALUE. The puzzle is the game ID in CPARAMS and DESC, and
// the player's moves follow it.
#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>

#include "engine/notations/allow_list.hpp"
#include "engine/notations/tatham.hpp"
#include "engine/puzzle/refusal.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

[[noreturn]] void refuse_saved_game(std::string_view fault) {
  throw Refusal(worded("this saved game {}", fault),
                "save it again in a file of its own, or copy its game ID from Game, Specific");
}

}  // namespace

bool starts_tatham_save(std::string_view line) {
  return line.starts_with("SAVEFILE:");
}

NamedId parse_tatham_save(std::string_view text) {
  constexpr auto keys = std::to_array<std::string_view>(
      {"SAVEFILE", "VERSION", "GAME", "PARAMS", "CPARAMS", "SEED", "HEXSEED", "DESC", "PRIVDESC",
       "AUXINFO", "UI", "TIME", "NSTATES", "STATEPOS", "MOVE", "SOLVE", "RESTART"});
  std::map<std::string_view, std::string_view> records;
  for (const std::string_view raw : words_between(text, "\n")) {
    const std::string_view line = trimmed(raw);
    if (line.empty() || is_comment_or_fence(line)) continue;
    const std::size_t colon = line.find(':');
    const std::string_view key = trimmed(line.substr(0, colon));
    if (colon == std::string_view::npos || std::ranges::count(keys, key) == 0)
      refuse_saved_game("has a line that bookgen does not know: " + excerpt(line));
    records.emplace(key, line.substr(colon + 1));
  }
  const auto value_of = [&](std::string_view key) {
    const std::string_view record = records[key];
    const std::string_view value = record.substr(record.find(':') + 1);
    if (record != fmt::format("{}:{}", value.size(), value))
      refuse_saved_game(fmt::format("is damaged or cut short at its line {}", key));
    return value;
  };
  if (value_of("VERSION") != "1") refuse_saved_game("is of a version that bookgen does not know");
  const std::string_view game = value_of("GAME");
  const std::string_view parameters = value_of("CPARAMS");
  return {std::string(game), fmt::format("{}:{}", parameters, value_of("DESC"))};
}

}  // namespace bookgen
