#include "layout/press/finishing.hpp"

#include <utility>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "engine/farm/parallel.hpp"
#include "layout/press/bindery.hpp"

namespace bookgen {
namespace {

void add_crop_marks(Frame& frame, const Finishing& finishing) {
  const Length from = finishing.bleed + 6_pt;
  const Length to = finishing.surround() - 2_pt;
  Stroke marks{{}, finishing.printer->minimums.line, Role::background};
  for (const int x : {-1, 1}) {
    for (const int y : {-1, 1}) {
      const Point corner{x < 0 ? Length{} : frame.size.width, y < 0 ? Length{} : frame.size.height};
      marks.path.line(corner + Point{from * x, {}}, corner + Point{to * x, {}});
      marks.path.line(corner + Point{{}, from * y}, corner + Point{{}, to * y});
    }
  }
  frame.add(std::move(marks));
}

// A long document is written on several threads, a gathering each. Each embeds its own subsets of
// the fonts, so they are large: about 150 puzzles with their answers. The cuts go by the
// pages alone, never by the number of threads, so that the bytes repeat.
constexpr std::size_t items_in_a_gathering = 24'000;

// Each stage of a long book frees many small blocks, which the next one's large ones cannot use.
void give_back_free_memory([[maybe_unused]] const Document& document) {
#ifdef __GLIBC__
  if (document.page_count > 1000) malloc_trim(0);
#endif
}

struct PagesInHand {
  std::vector<Frame> frames;
  std::unique_ptr<Gathering> drawn;
};

void draw_pages(const Document& document, Length surround, Bindery& bindery) {
  int composed = 0;
  const auto compose = [&]() -> std::optional<PagesInHand> {
    if (composed == document.page_count) return std::nullopt;
    PagesInHand pages;
    // A puzzle's page has few items but long paths.
    constexpr std::size_t page_itself = 100;
    for (std::size_t items = 0; items < items_in_a_gathering && composed < document.page_count;)
      items += pages.frames.emplace_back(document.compose(++composed)).items.size() + page_itself;
    return pages;
  };
  const auto draw = [&](PagesInHand& pages) {
    pages.drawn =
        std::make_unique<Gathering>(std::exchange(pages.frames, {}), document.size, surround);
  };
  pipeline<PagesInHand>(1, compose, draw, [&](PagesInHand& pages) { bindery.add(*pages.drawn); });
}

}  // namespace

PressPdf make_pdf(const Document& document, const Demands& demands, const Finishing& finishing) {
  Preflight preflight(demands);
  std::vector<std::vector<PageLink>> links(document.page_count);
  std::vector<std::vector<Image>> images(document.page_count);
  Document checked = document;
  checked.compose = [&](int page) {
    Frame frame = document.compose(page);
    preflight.check_page(frame, page);
    links[page - 1] = std::move(frame.links);
    for (const Item& item : frame.items) {
      if (const auto* image = std::get_if<Image>(&item)) images[page - 1].push_back(*image);
    }
    if (finishing.crop_marks) add_crop_marks(frame, finishing);
    return frame;
  };
  PressPdf pdf;
  {
    Bindery bindery(document, finishing);
    draw_pages(checked, finishing.surround(), bindery);
    preflight.check_whole();
    pdf = {std::move(bindery).finish(links, images), preflight.report(),
           preflight.coarse_pictures()};
  }
  give_back_free_memory(document);
  check_pdf(pdf.bytes, document, demands, *finishing.printer);
  give_back_free_memory(document);
  return pdf;
}

Document imposed_as_booklet(const Document& book) {
  const Size sheet{book.size.width * 2, book.size.height};
  const auto compose = [book, sheet](int side) {
    const int from_end = book.page_count + 1 - side;
    const bool front = side % 2 == 1;
    Frame frame{sheet};
    frame.place(book.compose(front ? from_end : side), {});
    frame.place(book.compose(front ? side : from_end), {book.size.width, {}});
    return frame;
  };
  return {sheet, book.page_count / 2, compose, book.title, book.author};
}

}  // namespace bookgen
