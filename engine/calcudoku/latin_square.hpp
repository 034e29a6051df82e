#pragma once

#include "engine/puzzle/puzzle.hpp"
#include "engine/puzzle/random.hpp"

namespace bookgen::calcudoku {

// Can give any Latin square of the size, which shuffling one square's rows and columns cannot.
Answer draw_latin_square(int size, Random& random);

}  // namespace bookgen::calcudoku
