// What a family can tell a reader, as data that is ready to typeset.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/puzzle/arithmetic.hpp"
#include "engine/puzzle/record.hpp"

namespace bookgen {

struct Voice;

// Puzzles of one kind that one set of rules serves. They must outlive it.
struct Subject {
  std::vector<const GradedPuzzle*> puzzles = {};
  // All of them are.
  bool is_for_a_child = false;
  // They bring different letters for their digits.
  bool has_many_letters = false;

  const Family& family() const { return puzzles.front()->family(); }
  std::string kind() const { return puzzles.front()->puzzle.kind(); }
};

// Pictured is brief, where pictures of the signs follow.
enum class Wording : std::uint8_t { full, brief, pictured };

// A kind whose puzzles are too large to show beside its rules may give a tiny one either way.
enum class Example : std::uint8_t { tiny, like_the_puzzles };

// What stands before and after the steps of a worked example.
struct Coaching {
  std::string lead;
  std::vector<std::string> tips;
  std::vector<std::string> mistakes;
};

// A scrap of a grid that shows what one sign means.
struct SignPicture {
  Puzzle puzzle;
  Answer answer;
  std::string name;
  std::string sum;
};

// The ways to make each target, to look up.
struct TableSet {
  struct Way {
    std::string numbers;
    bool repeats = false;
  };
  struct Table {
    std::string title;
    // Follows each target.
    Operation sign = Operation::hidden;
    std::map<Target, std::vector<Way>> ways;
  };

  std::string name;
  std::vector<Table> tables = {};
  // Some ways repeat a number, which takes a cage with a bend.
  bool needs_bends = false;
};

// A step's sentence, and the grid as the step leaves it.
struct StepPicture {
  std::string text;
  Answer so_far;
  // By Grid::index, or empty.
  std::vector<DigitSet> pencil = {};
  // The cells that it fills, and those that it is about.
  std::vector<Cell> news = {};
  std::vector<Cell> lit = {};
  // The dots and discs that it is about.
  std::vector<GridPoint> lit_points = {};
};

// Help in three stages, each of which gives more away. It is empty where nothing is left to find.
struct Hint {
  std::string where;
  std::string idea;
  std::string answer;
  // The step that it leads to, where the steps are numbered.
  std::optional<int> step = {};
  // Of the place, with the grid as it stands by then.
  std::optional<StepPicture> picture = {};
};

}  // namespace bookgen
