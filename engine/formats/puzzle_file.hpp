#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "engine/formats/record.hpp"
#include "engine/puzzle/refusal.hpp"

namespace bookgen {

struct Unreadable {
  int line = 0;
  Refusal why;
};

// Every puzzle in a UTF-8 text of JSON Lines, Keen IDs and sudoku text in any mix. Empty lines and
// lines that start with # are passed over. A bad puzzle does not hide those after it.
std::vector<std::variant<PuzzleText, Unreadable>> parse_puzzle_file(std::string_view text);

}  // namespace bookgen
