#pragma once

#include "layout/elements/grid.hpp"
#include "layout/parts/placings.hpp"

namespace bookgen {

struct AnswerDress {
  std::function<std::string(const Record&)> number_of;
  std::shared_ptr<Placings> placings = {};
  bool gives_puzzle_page = false;
  // Against the usual cell; 0 is as tight as is legal.
  double roominess = 1;
  // Digits alone, and of any size: nobody could take a teacher's key for the puzzles.
  bool is_for_marking = false;
  // Of the records, by index; empty for their own.
  std::vector<std::size_t> order = {};
  bool shows_held_back = false;
};

// Of the smallest answer that is still pleasant to read, and between two answers.
Length answer_width(const Kit& kit, const Grid& board);
Length answer_gap(const Kit& kit);

// Rows of compact answers that fill the width. The records must outlive it.
Element answer_rows(Kit& kit, Records records, const AnswerDress& dress);
Element answer_pages(Kit& kit, Records records, const AnswerDress& dress, PerPage per_page);

// Values of `roominess` to try for pages that are well filled.
inline constexpr std::array answer_scales{1.0, 1.12, 1.25, 1.4, 1.6, 1.8, 2.0, 2.3, 2.6, 0.9, 0.8};

}  // namespace bookgen
