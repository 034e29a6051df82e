#pragma once

#include "engine/digits/setter/digit_kind.hpp"

namespace bookgen::kakuro {

const DigitKind& kind();

// After a climb.
double work_a_cell(const Ladder& ladder);
// Of that, for each band.
inline constexpr std::array<double, all_bands.size()> least_work{0, 5.5, 10, 16, 30};

}  // namespace bookgen::kakuro
