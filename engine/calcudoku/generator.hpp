#pragma once

#include "engine/calcudoku/settings.hpp"
#include "engine/kinds/kind.hpp"

namespace bookgen::calcudoku {

std::unique_ptr<Generator> make_generator(const Settings& settings);

}  // namespace bookgen::calcudoku
