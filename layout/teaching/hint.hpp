#pragma once

#include "layout/teaching/lesson.hpp"
#include "layout/teaching/naming.hpp"

namespace bookgen {

// Help in three stages for the hardest point of a puzzle, all leading to one digit. It is empty for
// a grid that is full.
struct Hint {
  std::string where;
  std::string idea;
  std::string digit;
  // The lesson's step that places it.
  std::optional<int> step = {};
};
Hint hint_for(const Lesson& lesson, const Voice& voice);

}  // namespace bookgen
