#pragma once

#include <memory>

#include "layout/parts/display_pages.hpp"
#include "layout/parts/lessons.hpp"
#include "layout/parts/placings.hpp"

namespace bookgen {

struct BookDesign : PagedDesign {
  std::string paper = "white";
  std::vector<Part> parts;
  Imprint imprint;
  Prose introduction;
  Prose closing;
  // Unless it is given, sections get opening pages where they are long enough to earn them.
  std::optional<bool> openers;
  // It then has no spine, and takes pages four at a time.
  bool is_stapled = false;
  std::optional<int> max_pages;
};

struct Contents {
  Records records;  // numbered from 1
  std::vector<Section> sections;
  std::vector<Hint> hints;  // one for each record, or none
  // In place of the title page.
  std::optional<Frame> front = {};
  // The answers that the volume before held back.
  Records previous = {};
};

// Its documents are good for as long as its kit, its design and its contents live.
struct Book {
  struct Extent {
    std::string title;
    int first_page = 0;
    int last_page = 0;
  };

  Bound pages = {};
  std::optional<Bound> key = {};
  Margins margins;
  int filler_pages = 0;
  std::shared_ptr<Placings> placings;
  std::vector<Extent> parts = {};
};

// Paginates until the gutter and the page count agree, and that is within any `max_pages`.
// Throws PartRefusal or Refusal.
Book lay_out_book(Kit& kit, const BookDesign& design, const Printer& printer,
                  const Contents& contents);

}  // namespace bookgen
