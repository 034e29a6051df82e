#pragma once

#include <optional>
#include <string>

#include "engine/digits/puzzle/digit_puzzle.hpp"

namespace bookgen {

// What another program's notation gives. Nothing but its shape has been checked.
struct DigitText {
  DigitPuzzle puzzle;
  std::optional<Answer> answer;
  // That program's measure of its difficulty; empty without one.
  std::string label;
};

}  // namespace bookgen
