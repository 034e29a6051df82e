// The propagators of the rules about a whole grid.
#pragma once

#include <optional>
#include <vector>

#include "engine/marks/solve/position.hpp"

namespace bookgen::marks {

// These marks cannot all stay as they are, unless one more is ruled out.
struct Objection {
  std::vector<Mark> because;
  // `absent` where the rule is broken already.
  Mark ruled_out = absent;
};

// For a position in which no constraint is broken. So many of its marks raised none before. A full
// position that raises none keeps the rule.
std::optional<Objection> objection_to(const Position& position, int checked);

}  // namespace bookgen::marks
