#include "layout/book/book.hpp"

#include <fmt/format.h>

#include "layout/book/book_tree.hpp"
#include "layout/parts/chapter.hpp"

namespace bookgen {
namespace {

struct Trial {
  Book book;
  // With a generous guess at hints that are still to come, which must not make the cells smaller
  // than they were planned.
  int pages = 0;
};

Trial with_its_gutter(Kit& kit, const BookDesign& design, const Printer& printer,
                      const Contents& contents, Economy economy) {
  // The gutter only ever widens here, so the loop ends.
  for (Margins margins = design.page.margins(printer, printer.least_pages);;) {
    Trial trial{bind_book(kit, design, printer, contents, margins, economy)};
    const int bound = trial.pages = trial.book.pages.page_count;
    if (design.lessons.hints && contents.hints.empty())
      trial.pages += most_pages_of_hints(
          kit, contents.records,
          PageFormat::of(design, margins).body(kit, Chapter::Head::title, 1).size());
    // A book that is too long is not the margin's fault.
    if (bound > printer.page_limit(design.page.size, design.paper) ||
        bound > design.max_pages.value_or(bound))
      return trial;
    const Margins needed = design.page.margins(printer, design.page.inside ? bound : trial.pages);
    if (needed.inside <= margins.inside) return trial;
    margins = needed;
  }
}

Book within_max_pages(Kit& kit, const BookDesign& design, const Printer& printer,
                      const Contents& contents, int most) {
  constexpr std::array ladder{3.0, 2.4,  2.0,  1.7,  1.5, 1.35, 1.2, 1.1,
                              1.0, 0.92, 0.85, 0.78, 0.7, 0.6,  0.52};
  for (const double roominess : ladder) {
    for (const bool is_tight : {false, true}) {
      // Large puzzles are not worth the smallest answers.
      if (is_tight && roominess > 1) continue;
      Trial trial = with_its_gutter(kit, design, printer, contents, {roominess, is_tight});
      if (trial.pages <= most) return std::move(trial.book);
    }
  }
  // The smallest cells that are legal, and so no more pages than any per_page gives.
  Book tightest = with_its_gutter(kit, design, printer, contents, {0, true}).book;
  if (tightest.pages.page_count <= most) return tightest;
  throw PartRefusal({.is_page_count = true},
                    Refusal(worded("the book needs {} pages at the least, and max_pages is {}",
                                   tightest.pages.page_count, most),
                            worded("allow more; or leave out some puzzles, the running heads, the "
                                   "captions or per_page")
                                .with_fix("max_pages", std::to_string(tightest.pages.page_count))));
}

}  // namespace

Book lay_out_book(Kit& kit, const BookDesign& design, const Printer& printer,
                  const Contents& contents) {
  const int limit = printer.page_limit(design.page.size, design.paper);
  Book book = design.max_pages ? within_max_pages(kit, design, printer, contents,
                                                  std::min(*design.max_pages, limit))
                               : with_its_gutter(kit, design, printer, contents, {}).book;
  if (book.pages.page_count > limit) {
    throw Refusal(worded("the book has {} pages, and {} takes at most {} at this size on {} paper",
                         book.pages.page_count, printer.name, limit, own_word(design.paper)),
                  worded("add max_pages: {}, or split the book into volumes", limit)
                      .with_fix("max_pages", std::to_string(limit)));
  }
  return book;
}

}  // namespace bookgen
