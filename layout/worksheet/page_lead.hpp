#pragma once

#include "layout/tiles/page_rules.hpp"
#include "layout/worksheet/worksheet.hpp"

namespace bookgen {

// What stands between the name lines and the puzzles of a page: the rules of just those puzzles,
// and the text of their sections. A section that has its pages to itself has its title there too.
class PageLead {
 public:
  PageLead(Kit& kit, const WorksheetDesign& design, std::span<const Section> sections);

  // With the gap under it.
  Block for_page(Records puzzles, Length width);
  // For composed pages, whose rules are among their tiles.
  Blocks title_and_text(const Section& section, Length width) const;

 private:
  Blocks title_of(const Section& section, Length width) const;
  Blocks text_of(const Section& section, Length width) const;

  Kit& kit_;
  const WorksheetDesign& design_;
  std::span<const Section> sections_;
  int step_;
  // Made when it is first needed, since each example has to be generated.
  std::optional<PageRules> with_examples_;
};

// Of sections that follow each other.
Records records_in(std::span<const Section> sections);

}  // namespace bookgen
