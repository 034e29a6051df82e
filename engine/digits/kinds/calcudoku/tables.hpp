#pragma once

#include "engine/digits/kinds/calcudoku/settings.hpp"
#include "engine/digits/setter/digit_kind.hpp"

namespace bookgen::calcudoku {

// Gives the settings their tables, their size unless one was given, and numbers that stand for all.
void read_tables(Knobs& knobs, bool has_size, Settings& settings);

// Some of the tables and some others from 1 to 12. Both are dealt from a shuffled pack, so that
// puzzles in a row practise different facts.
Alphabet numbers_for(const Settings& settings, Turn turn);

// Whether two numbers make a fact of the tables: 6 × 9 and 12 ÷ 6 are of the six times table.
bool is_fact(std::span<const int> tables, Operation operation, int a, int b);

}  // namespace bookgen::calcudoku
