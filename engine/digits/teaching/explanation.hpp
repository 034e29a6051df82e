#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/digits/puzzle/digit_puzzle.hpp"
#include "engine/digits/teaching/lesson.hpp"
#include "engine/digits/teaching/naming.hpp"

namespace bookgen {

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
  // The notes that its words have the reader write, which may say less.
  std::vector<std::pair<Cell, DigitSet>> noted;
  // For running text: its words where it shares its reason with the step before, or else none; and
  // whether it takes no more than a glance.
  std::string sequel;
  bool is_at_sight = false;
};

// From the first step to the full grid.
std::vector<ExplainedStep> explain(const Lesson& lesson, const Voice& voice);

// As a person would tell them: steps that share a reason as one, and a run of plain singles in a
// line, once their techniques have been shown.
std::vector<std::string> in_passages(const Lesson& lesson, const Voice& voice);

// The cells whose digits would spare a beginner the most, in reading order.
std::vector<Cell> starter_cells(const GradedDigitPuzzle& graded, int count);

}  // namespace bookgen
