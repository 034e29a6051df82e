#pragma once

#include "engine/marks/kinds/nonogram/nonogram.hpp"

namespace bookgen::marks::nonogram {

// Each picture makes one puzzle, in their order. It reports one that cannot, and gives null then.
std::unique_ptr<Generator> generator_for_own(const std::vector<Motif>& motifs,
                                             std::optional<Extent> size,
                                             std::unique_ptr<Generator> for_practice, Knobs& knobs);

}  // namespace bookgen::marks::nonogram
