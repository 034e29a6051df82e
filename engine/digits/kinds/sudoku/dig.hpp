#pragma once

#include "engine/digits/kinds/sudoku/settings.hpp"

namespace bookgen::sudoku {

// One try at giving the houses their givens.
std::optional<GradedDigitPuzzle> dig(const Settings& settings, const DigitPuzzle& empty, Band band,
                                     Random& random, Workbench& bench);

}  // namespace bookgen::sudoku
