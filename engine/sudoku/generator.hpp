#pragma once

#include "engine/kinds/kind.hpp"
#include "engine/sudoku/settings.hpp"

namespace bookgen::sudoku {

std::unique_ptr<Generator> make_generator(const Settings& settings);

}  // namespace bookgen::sudoku
