#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/puzzle/record.hpp"

// JSON Lines: one puzzle a line. docs/puzzle-format.md describes it.
namespace bookgen {

// The latest. A record has the earliest format whose readers would get it right.
inline constexpr int record_format = 3;
inline constexpr std::string_view record_suffix = ".puzzles.jsonl";

// Refuses a line that is not a well-formed puzzle.
PuzzleText parse_record(std::string_view line);

// Each gives one line, with its line feed.
std::string record_line(const GradedPuzzle& graded, const Posting& posting = {},
                        const Record* previous = nullptr);
// For `bookgen solve`: with the count of solutions, which is left out where it is not known.
std::string solved_line(const GradedPuzzle& graded);
std::string unsolved_line(const Puzzle& puzzle, std::optional<int> solutions,
                          std::string_view reason);
std::string unreadable_line(int line, std::string_view reason);

}  // namespace bookgen
