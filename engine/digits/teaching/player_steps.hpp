#pragma once

#include <string>

#include "engine/digits/teaching/lesson.hpp"
#include "engine/digits/teaching/naming.hpp"

namespace bookgen {

// The way through a puzzle as facts, which the player words afresh for the grid that it has.
std::string player_steps_json(const Lesson& lesson, const Voice& voice);

}  // namespace bookgen
