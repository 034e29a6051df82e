#include "layout/press/finishing.hpp"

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

}  // namespace

PressPdf make_pdf(const Document& document, const Demands& demands, const Finishing& finishing) {
  Preflight preflight(demands);
  std::vector<std::vector<PageLink>> links(document.page_count);
  Document checked = document;
  checked.compose = [&](int page) {
    Frame frame = document.compose(page);
    preflight.check_page(frame, page);
    links[page - 1] = std::move(frame.links);
    if (finishing.crop_marks) add_crop_marks(frame, finishing);
    return frame;
  };
  PressPdf pdf{finish_pdf(render_pdf(checked, finishing.surround()), document, links, finishing),
               preflight.report()};
  preflight.check_whole();
  check_pdf(pdf.bytes, document, demands, *finishing.printer);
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
