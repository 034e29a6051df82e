#pragma once

#include "engine/setter/kind.hpp"

namespace bookgen {

std::span<const Kind* const> all_kinds();

// By any of its names; null for an unknown one.
const Kind* find_kind(std::string_view name);

// "calcudoku, sudoku, kakuro"
std::string list_kinds();

const Kind& kind_of(const Puzzle& puzzle);

}  // namespace bookgen
