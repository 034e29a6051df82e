#pragma once

#include "layout/parts/chapter.hpp"

namespace bookgen {

// What a page of the user's own can speak of. The pages must not outlive what it refers to.
struct Occasion {
  const PagedDesign& design;
  const Printer& printer;
  Records records;
  // Whose they are; empty leaves a line to write on.
  std::string reader = {};
  // The answers that the volume before held back.
  Records previous = {};
};

Chapter own_chapter(Kit& kit, const OwnPage& page, const Occasion& occasion);

// Not one for earlier solutions, where there are none.
bool has_something_to_show(const OwnPage& page, Records previous);

// Whether a PDF's page is printed at its own size: that of the trim, perhaps with bleed.
bool has_size_of(const Picture& page, Size trim);

// Ruled for working, in whatever is left of the page.
Element ruled_lines(Kit& kit);

// The designs.
Element belongs_to_page(Kit& kit, const Occasion& occasion, const std::string& title);
Element certificate_page(Kit& kit, const Occasion& occasion, const std::string& title);
Element tracker(Kit& kit, std::size_t puzzles);

}  // namespace bookgen
