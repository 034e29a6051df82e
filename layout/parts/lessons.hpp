#pragma once

#include <functional>

#include "layout/parts/rules.hpp"

// The pages that teach.
namespace bookgen {

struct Lessons {
  bool worked_example = false;
  bool hints = false;
  bool combination_tables = false;
};

// For each kind, its example solved in numbered steps, then tips and common mistakes.
Element worked_examples(Kit& kit, const std::vector<Topic>& topics);

// Each stage for all puzzles before the next stage, so that the eye does not stray to the digit.
// There is a hint for each record.
Element hints_part(Kit& kit, Records records, std::span<const Hint> hints,
                   std::function<std::string(const Record&)> label);

// Not where nothing is left to find, or the answer is held back.
bool has_help(const Hint& hint);

// The phrase of this name, and a word on the pictures if there are any.
std::string hints_lead(const Kit& kit, Records records, const std::string& key);
// Of the phrase that heads the last stage, which gives a digit or some other part of the answer.
const char* last_stage_key(Records records);
// A generous guess, for planning before there are any.
int most_pages_of_hints(const Kit& kit, Records records, Size room);

// The digit sets for each target, for the sizes and operations in use. None for sudoku.
bool has_combinations(const Kit& kit, Records records);
Element combination_tables(Kit& kit, Records records);

}  // namespace bookgen
