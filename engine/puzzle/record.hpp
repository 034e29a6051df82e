#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/puzzle/puzzle.hpp"
#include "engine/puzzle/refusal.hpp"

namespace bookgen {

inline constexpr int most_prize_cells = 8;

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
  // Cells whose part of the answer is printed, to give a pupil a start.
  std::vector<Cell> starters;
  // In a daily: its series' id, the paper's number for it, and a special's own title and setter.
  std::string section_id = {};
  int running_number = 0;
  std::string title = {};
  std::string author = {};
  // Its answer is not given away with it.
  bool is_held_back = false;
  // Lettered from A; and what a reader should find in them.
  std::vector<Cell> prize_cells = {};
  std::string prize_entry = {};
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
  // Where the file does not say its kind: what it has been taken for, as a sentence.
  std::string assumption;
};

struct Unreadable {
  int line = 0;
  Refusal why;
};

using FileEntry = std::variant<PuzzleText, Unreadable>;

}  // namespace bookgen
