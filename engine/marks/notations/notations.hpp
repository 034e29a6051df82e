// Other programs' ways to write a puzzle of marks.
#pragma once

#include <span>
#include <string>

#include "engine/notations/pzpr.hpp"
#include "engine/notations/tatham.hpp"

namespace bookgen::marks {

std::span<const TathamGame> tatham_games();
// Refuses a kind that Tatham's collection lacks.
std::string tatham_id(const Puzzle& puzzle);

std::span<const PzprKind> pzpr_kinds();

}  // namespace bookgen::marks
