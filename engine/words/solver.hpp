// Finds a puzzle's words as a reader would, by their text. It shares nothing with the generator.
#pragma once

#include "engine/puzzle/family.hpp"
#include "engine/words/word_search.hpp"

namespace bookgen::words {

// A word may run any of the eight ways, whichever were used to hide it. Its band follows from the
// ways that its words do run, whether they cross, and how many have a false start.
Verdict solve(const WordSearch& puzzle);

Fault fault_in(const WordSearch& puzzle, const Answer& answer);

// How much harder a word is to spot than one that runs across.
double difficulty_of(Way way);

// Of a word with so many letters, how many must appear elsewhere to lead a reader astray. None can
// in a short word.
int false_start_length(int letters);

}  // namespace bookgen::words
