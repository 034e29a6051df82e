#pragma once

#include "engine/digits/kinds/sudoku/settings.hpp"
#include "engine/digits/setter/digit_kind.hpp"

namespace bookgen::sudoku {

std::unique_ptr<DigitGenerator> make_generator(const Settings& settings);

}  // namespace bookgen::sudoku
