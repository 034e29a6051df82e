#pragma once

#include "engine/digits/setter/digit_kind.hpp"

namespace bookgen::kakuro {

// The playing area, without the clue border.
std::unique_ptr<DigitGenerator> make_generator(Extent area);

}  // namespace bookgen::kakuro
