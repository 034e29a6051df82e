#pragma once

#include "engine/digits/setter/digit_kind.hpp"

namespace bookgen::sudoku {

const DigitKind& kind();

}  // namespace bookgen::sudoku
