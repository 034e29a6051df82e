#pragma once

#include "layout/parts/composition.hpp"
#include "layout/parts/publication.hpp"

namespace bookgen {

// What fills a composition's tiles. All that it refers to must outlive the pages.
struct Filling {
  // Page after page, in the order of the tiles; with a card for each.
  Records records = {};
  Cards cards = {};
  // For tiles that have no say of their own.
  RulesPlace rules = RulesPlace::none;
  // Whether the usual place for rules is the page itself, as on a worksheet.
  bool has_usual_rules = false;
  // The answers that the volume before held back.
  Records previous = {};
};

// Each page is packed with the tiles. Throws PartRefusal, with what would fit.
Element composed_pages(Kit& kit, const Composition& composition, Filling filling);

// Whether any of its tiles has something to print or to keep clear.
bool has_tiles_to_show(const Composition& composition, Records previous);

}  // namespace bookgen
