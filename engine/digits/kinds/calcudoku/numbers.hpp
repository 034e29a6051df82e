#pragma once

#include "engine/digits/kinds/calcudoku/settings.hpp"

namespace bookgen::calcudoku {

// Numbers and ranges of them, in rising order. Throws Refusal.
std::vector<int> parse_numbers(const std::vector<std::string>& words);
// Nothing where the key is absent or wrong.
std::optional<Alphabet> read_numbers(Knobs& knobs);
// Rejects an operation that no two of the numbers can be used with.
void require_operations_to_fit(const Settings& settings, Knobs& knobs);

}  // namespace bookgen::calcudoku
