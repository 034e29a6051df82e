// Other programs' ways to write a puzzle of digits, as the rest of the program uses them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/digits/notations/passages.hpp"
#include "engine/puzzle/record.hpp"

namespace bookgen {

// The first line of an archive's file is the longest, with 32 bytes for each of its puzzles.
inline constexpr std::size_t longest_line_in_megabytes = 8;

// Refuses too many puzzles before it reads any.
std::vector<Passage> passages_of_file(std::string_view text, std::size_t most);

// Nothing for a line of JSON that is in none of these notations. Refuses what is no puzzle.
std::optional<PuzzleText> read_notation(const Passage& passage);

// Gives each full grid of digits to the sudoku that it solves.
void pair_solutions(std::vector<FileEntry>& entries);

enum class Notation : std::uint8_t { keen, tatham, line, ipuz };

// One line, without its line feed. Refuses a puzzle that the notation cannot hold.
std::string in_notation(const GradedPuzzle& graded, Notation notation);

}  // namespace bookgen
