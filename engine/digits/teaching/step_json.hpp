#pragma once

#include "engine/digits/teaching/explanation.hpp"

namespace bookgen {

// A JSON list of {technique, text, pointer, focus, place, remove, left, needs}.
std::string steps_json(const Lesson& lesson, const Voice& voice);

std::string hint_json(const Lesson& lesson, const Voice& voice);

}  // namespace bookgen
