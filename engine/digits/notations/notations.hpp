// The notations that hold only puzzles of digits, and cutting a file into passages, which is mostly
// a matter of finding sudoku in it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/digits/notations/passages.hpp"
#include "engine/notations/notation.hpp"
#include "engine/puzzle/record.hpp"

namespace bookgen {

// The first line of an archive's file is the longest, with 32 bytes for each of its puzzles.
inline constexpr std::size_t longest_line_in_megabytes = 8;

// Refuses too many puzzles before it reads any.
std::vector<Passage> passages_of_file(std::string_view text, std::size_t most);

// Refuses what is no puzzle, in any notation.
void require_a_puzzle(const Passage& passage);
// Of a sudoku as text, or of JSON. Nothing for JSON that is neither ipuz nor f-puzzles.
std::optional<PuzzleText> read_digit_notation(const Passage& passage);
// As a link holds it.
PuzzleText read_packed_fpuzzles(std::string_view packed);

// Gives each full grid of digits to the sudoku that it solves.
void pair_solutions(std::vector<FileEntry>& entries);

// One line, without its line feed. Refuses a puzzle that the notation cannot hold.
std::string digits_in_notation(const GradedPuzzle& graded, Notation notation);

}  // namespace bookgen
