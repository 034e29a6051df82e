#pragma once

#include <string>
#include <string_view>

#include "engine/puzzle/puzzle.hpp"

// Game IDs of Simon Tatham's puzzle collection: PARAMETERS:DESCRIPTION.
namespace bookgen {

// A game that some family reads.
struct TathamGame {
  std::string_view name;
  // Takes a tidy ID, and refuses what it cannot read.
  Puzzle (*read)(std::string_view id);
};

// An ID as a link or a saved game gives it, with the name of its game.
struct NamedId {
  std::string game;
  std::string id;
};

// A random seed, PARAMETERS#SEED, looks like one too, and is refused with its own remedy.
bool looks_like_tatham_id(std::string_view line);
// Without escapes, quotes and spaces. Only its description keeps capitals, since they are Unruly's
// colours. Refuses a random seed, and parameters alone.
std::string tidy_tatham_id(std::string_view text);
// A tidy ID does not name its game, so that is told from its form.
std::string_view game_of_tatham_id(std::string_view id);

// Whether this is the first line of a saved game.
bool starts_tatham_save(std::string_view line);
// Without the player's moves.
NamedId parse_tatham_save(std::string_view text);

}  // namespace bookgen
