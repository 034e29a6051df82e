#pragma once

#include <functional>

#include "layout/pages/cards.hpp"
#include "layout/pages/flow.hpp"

namespace bookgen {

// How an answer and its puzzle find each other. Each part is optional.
struct AnswerLinks {
  std::function<int(const Record&)> puzzle_page = {};
  std::function<void(const Record&, int page)> note_answer_page = {};
  // In place of the puzzle's number.
  std::function<std::string(const Record&)> label = {};
};

// Of the smallest answer that is still pleasant to read, and between two answers.
Length answer_width(const Kit& kit, const Board& board);
Length answer_gap(const Kit& kit);

// Rows of compact answers that fill the width. The records must outlive the blocks.
Blocks answer_rows(Kit& kit, Records records, Size room, const AnswerLinks& links);

// A small heading with a rule after it, to part groups of answers or hints.
Block divider(Kit& kit, const std::string& title, Length width);

}  // namespace bookgen
