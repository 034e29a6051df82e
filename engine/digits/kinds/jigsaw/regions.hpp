#pragma once

#include "engine/puzzle/random.hpp"
#include "engine/setter/symmetry.hpp"

namespace bookgen::jigsaw {

// A number for each cell. With rotational symmetry the regions have it too; with any other, none.
std::vector<int> draw_regions(int size, Symmetry symmetry, Random& random);

}  // namespace bookgen::jigsaw
