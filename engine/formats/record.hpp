#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/puzzle/fingerprint.hpp"
#include "engine/puzzle/grade.hpp"

// JSON Lines: one puzzle a line. docs/puzzle-format.md describes it.
namespace bookgen {

// Format 2 is only for puzzles with "numbers", and 3 for those with "letters", which a reader of
// an earlier format would get wrong.
inline constexpr int record_format = 3;
inline constexpr std::string_view record_suffix = ".puzzles.jsonl";

// Where a puzzle stands in a publication. Empty fields are not written.
struct Posting {
  int number = 0;
  std::string section;
  // The section's place in the spec, from 1: titles can repeat.
  int section_number = 0;
  std::string date;
  std::string sheet;
  std::string pupil;
  std::string group;
  // Cells whose digits are printed, to give a pupil a start.
  std::vector<Cell> starters;
  // In a daily: its series' id, the paper's number for it, and a special's own title and setter.
  std::string section_id = {};
  int running_number = 0;
  std::string title = {};
  std::string author = {};
  bool operator==(const Posting&) const = default;
};

struct Record {
  GradedPuzzle graded;
  Posting posting;
  bool operator==(const Record&) const = default;
};

inline std::string id_of(const Record& record) {
  return puzzle_id(record.graded.puzzle);
}

// A puzzle as a file gives it; nothing but its shape has been checked.
struct PuzzleText {
  int line = 0;
  Puzzle puzzle;
  std::optional<Answer> answer;
  // Only from a record that bookgen wrote.
  std::optional<Grade> grade;
  Posting posting;
  // Somebody else's measure of its difficulty, a word or a number; empty without one.
  std::string label;
  // In a daily's record: the line of the puzzle whose solution was printed with this one.
  std::string previous;
  // A grid of text without a blank, which is the solution of no puzzle in its file.
  bool is_stray_solution = false;
  // So that its kind and its boxes are only assumed.
  bool is_bare_digits = false;
};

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
