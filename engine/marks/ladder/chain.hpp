#pragma once

#include "engine/marks/ladder/ladder.hpp"

namespace bookgen::marks {

// The steps lead from the supposed mark to a clash at that constraint. Gives those of their marks
// that the clash needs, in order. The ladder stands where the mark was supposed, and is left there.
std::vector<Choice> forced_on_the_way(Ladder& ladder, Rungs rungs, Choice supposed,
                                      std::span<const Step> steps, int clash);

}  // namespace bookgen::marks
