#pragma once

#include "engine/digits/puzzle/board.hpp"
#include "engine/puzzle/random.hpp"

namespace bookgen {

// Can give any Latin square of the size, which shuffling one square's rows and columns cannot.
Answer draw_latin_square(int size, Random& random);

}  // namespace bookgen
