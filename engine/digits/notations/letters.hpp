#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/digits/puzzle/digit_puzzle.hpp"

// The letters of a wordoku.
namespace bookgen {

// Each character of a UTF-8 text.
std::vector<std::string> characters_of(std::string_view text);

// One for each digit from 1. Refuses a kind that needs its numbers, and letters that a reader could
// not tell apart.
void give_letters(DigitPuzzle& puzzle, std::vector<std::string> letters);

}  // namespace bookgen
