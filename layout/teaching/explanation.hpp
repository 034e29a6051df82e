#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/puzzle/grade.hpp"
#include "layout/teaching/naming.hpp"

namespace bookgen {

struct CellDigit {
  Cell cell;
  Digit digit = 0;
};

struct ExplainedStep {
  Technique technique = Technique::search;
  std::string text;
  // Where to look, for a hint that holds the rest back.
  std::string pointer;
  std::vector<Cell> focus;
  std::optional<CellDigit> place;
  std::vector<CellDigit> remove;
  // What the cells that it narrows can still be.
  std::vector<std::pair<Cell, DigitSet>> pencil;
};

// From the first step to the full grid.
std::vector<ExplainedStep> explain(const Puzzle& puzzle, const Answer& answer, const Voice& voice);

// Help in three stages, for the hardest point of a puzzle.
struct Hint {
  std::string where;
  std::string idea;
  std::string digit;
};
Hint hint_for(const GradedPuzzle& graded, const Voice& voice);

// The cells whose digits would spare a beginner the most, in reading order.
std::vector<Cell> starter_cells(const GradedPuzzle& graded, int count);

}  // namespace bookgen
