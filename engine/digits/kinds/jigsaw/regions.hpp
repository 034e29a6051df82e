#pragma once

#include "engine/digits/setter/symmetry.hpp"
#include "engine/puzzle/random.hpp"

namespace bookgen::jigsaw {

// A number for each cell. With rotational symmetry the regions have it too; with any other, none.
std::vector<int> draw_regions(int size, Symmetry symmetry, Random& random);

}  // namespace bookgen::jigsaw
