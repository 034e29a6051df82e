#pragma once

#include "engine/digits/teaching/lesson.hpp"
#include "engine/digits/teaching/naming.hpp"
#include "engine/puzzle/lessons.hpp"

namespace bookgen {

// For the hardest point of a puzzle. All its stages lead to one digit.
Hint hint_for(const Lesson& lesson, const Voice& voice);

}  // namespace bookgen
