#pragma once

#include <map>
#include <set>

#include "layout/tiles/rules_tile.hpp"

namespace bookgen {

// Short rules with solved examples, in columns across the head of a page of cards.
class PageRules {
 public:
  // A kind has the same words on all the pages of these records.
  PageRules(Kit& kit, Records all);

  // For those of the records that a page has.
  Block for_page(const std::vector<const Record*>& puzzles, Length width);

 private:
  Kit& kit_;
  std::vector<ShortRules> rules_;
  std::map<const GradedPuzzle*, std::size_t> rules_of_;
  std::map<std::pair<std::set<std::size_t>, Length>, Block> known_;
};

}  // namespace bookgen
