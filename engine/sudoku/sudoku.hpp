#pragma once

#include "engine/kinds/kind.hpp"

namespace bookgen::sudoku {

const Kind& kind();

}  // namespace bookgen::sudoku
