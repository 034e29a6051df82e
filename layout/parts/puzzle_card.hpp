#pragma once

#include "layout/elements/card.hpp"
#include "layout/parts/placings.hpp"

namespace bookgen {

struct CardDress {
  // Unless the spec gives others.
  Captions usual_captions;
  std::string play_url;
  std::shared_ptr<Placings> placings;
  std::function<std::string(const Record&)> number_of;
  // The key of the phrase that gives an answer's page; empty for none.
  std::string answer_phrase = {};
  bool links_to_answers = false;
  int last_page = 888;
  // Children need more room to write than the clues do, and less than a book gives.
  bool for_pupils = false;
  // The section that has the first accent.
  int first_section = 1;
  // Hints will count the rows and columns, so a child's grids have their numbers.
  bool has_hints = false;
  // For the links to the play edition, where other sheets have the same puzzles.
  std::string sheet = {};
  // Stands for the number where the grid is wide enough, as a date in full does.
  std::function<std::string(const Record&)> in_full = {};
  // Above a grid that has no title of its own.
  std::function<std::string(const Record&)> title_of = {};
};

// The number and band above each grid and the rest below, or all at its side. The records must
// outlive the cards.
Cards puzzle_cards(Kit& kit, Records records, CardDress dress);

// A card for each record, with nothing to draw yet. Those of one section, kind and size share a
// form, which is measured for the silhouette that needs the most.
Cards blank_cards(Kit& kit, Records records,
                  const std::function<CardForm(const Silhouette&, const Record& example)>& measure);

}  // namespace bookgen
