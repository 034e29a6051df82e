#pragma once

#include "engine/digits/setter/digit_kind.hpp"

namespace bookgen::sudoku_x {

const DigitKind& kind();

}  // namespace bookgen::sudoku_x
