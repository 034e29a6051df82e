#pragma once

#include <string_view>

#include "engine/digits/puzzle/digit_puzzle.hpp"

namespace bookgen {

// A setter's words to the solver are not printed, and may hold a rule that the grid does not show.
// This refuses any that say more than the usual rules of the puzzle's kind, in English. The field
// is where the user finds them.
void require_usual_rules(std::string_view text, std::string_view field, const DigitPuzzle& puzzle);

}  // namespace bookgen
