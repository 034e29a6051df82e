#include "layout/cover/cover.hpp"

#include <algorithm>

#include "layout/cover/barcode.hpp"
#include "layout/cover/panel.hpp"

namespace bookgen {
namespace {

// Past the bleed, so that a rounded pixel shows nothing of what lies under the ground.
constexpr Length overshoot = 1_pt;

// So large that it covers the area, and centred on it.
void cover_with(Frame& frame, const PicturePtr& picture, const Rect& area) {
  const double times =
      std::max(area.width() / picture->size.width, area.height() / picture->size.height);
  frame.add(Image{picture,
                  area.centring({picture->size.width * times, picture->size.height * times}), true,
                  Role::background});
}

// Whether it is nearer the shape of the whole sheet than of a front.
bool is_wrap(const Picture& picture, Size face) {
  return picture.size.width / picture.size.height > face.width / face.height * 1.75;
}

Length margin_on(Size face, const Printer& printer) {
  return std::max(printer.margin + 6_pt, std::min(face.width, face.height * 0.68) * 0.08);
}

Frame front_of(const Frame& sheet, const Rect& front) {
  Frame kept{front.size()};
  std::ranges::copy_if(sheet.items, std::back_inserter(kept.items),
                       [&](const Item& item) { return ink_bounds(item).overlaps(front); });
  Frame alone{front.size()};
  alone.place(kept, Point{} - front.corner());
  return alone;
}

}  // namespace

Cover lay_out_cover(Kit& kit, const CoverDesign& design, const BookDesign& book,
                    const Printer& printer, Records records, int pages) {
  const Printer::Cover& rules = printer.cover;
  const Length width = design.spine      ? *design.spine
                       : book.is_stapled ? Length{}
                                         : printer.spine(pages, book.paper).value();
  const Size face{book.page.size.width + rules.board_extra.width,
                  book.page.size.height + rules.board_extra.height};
  Frame frame{{face.width * 2 + width, face.height}};
  const Rect sheet = Rect::at({}, frame.size).inset(-rules.bleed - overshoot);
  const Rect spine{face.width, sheet.top, face.width + width, sheet.bottom};
  const Length margin = margin_on(face, printer);
  // Nothing is lettered in the groove beside a case's spine.
  const Length inner = std::max(margin, rules.hinge + margin / 2);
  const auto panel = [&](const Rect& whole, const Rect& safe) {
    return Panel(frame, kit, design, book, records, whole, safe);
  };
  Panel front =
      panel({spine.right, sheet.top, sheet.right, sheet.bottom},
            {spine.right + inner, margin, frame.size.width - margin, face.height - margin});
  Panel back = panel({sheet.left, sheet.top, spine.left, sheet.bottom},
                     {margin, margin, spine.left - inner, face.height - margin});
  Panel edge = panel(spine, {spine.left + rules.spine_text_margin, margin,
                             spine.right - rules.spine_text_margin, face.height - margin});

  const bool wraps = design.image && is_wrap(*design.image, face);
  const bool is_lettered = !wraps || design.style != CoverDesign::Style::none;
  if (design.image) cover_with(frame, design.image, wraps ? sheet : picture_window(front));
  draw_front(front);
  // After the front, whose picture may be wider than it is.
  if (!wraps) back.fill({sheet.left, sheet.top, spine.right, sheet.bottom}, design.colour);
  const Point offset =
      rules.barcode_offset.value_or(Point{rules.barcode_margin, rules.barcode_margin});
  const Imprint& imprint = book.imprint;
  const bool has_code = !imprint.isbn.empty() || !imprint.issn.empty();
  const Size least = has_code ? least_barcode_area : Size{};
  const Size area{std::max(rules.barcode.width, least.width),
                  std::max(rules.barcode.height, least.height)};
  const Rect barcode =
      Rect::at(Point{spine.left - area.width, face.height - area.height} - offset, area);
  Cover cover{.sheet = {}, .demands = Demands::of(printer, kit.look), .spine = width, .front = {}};
  if (is_lettered) {
    if (wraps && design.style != CoverDesign::Style::plain) {
      back.fill(back.safe.inset(-margin * 0.4).joined(barcode.inset(-rules.barcode_margin / 3)),
                design.colour);
      edge.fill(spine, design.colour);
    }
    draw_back(back, barcode);
    cover.has_spine_text = pages >= rules.spine_text_from && draw_spine(edge);
  }
  if (is_lettered || has_code) back.fill(barcode, Ink::paper());
  if (has_code)
    draw_barcode(frame, kit, barcode,
                 imprint.isbn.empty() ? barcode_of_magazine(imprint.issn, book.titles.issue)
                                      : barcode_of_book(imprint.isbn, design.price));

  cover.demands.keep_clear = barcode;
  cover.demands.margins = {printer.margin, printer.margin, printer.margin, printer.margin};
  cover.demands.colour = true;
  // Large print and the limits on tints are for the inside.
  cover.demands.minimums.type = printer.minimums.type;
  cover.demands.minimums.tint = 0;
  cover.demands.darkest_tint = cover.demands.darkest_tint_behind_type = 1;
  cover.front = front_of(frame, Rect::at({spine.right, {}}, face));
  cover.sheet = Document::of(std::move(frame), book.titles.title);
  return cover;
}

Frame cover_front(Kit& kit, const CoverDesign& design, const BookDesign& book,
                  const Printer& printer, Records records) {
  Frame frame{book.page.size};
  const Rect page = Rect::at({}, frame.size);
  Panel front(frame, kit, design, book, records, page.inset(-printer.bleed - overshoot),
              page.inset(std::max(margin_on(frame.size, printer),
                                  printer.least_margins(1, true).inside + 2_pt)));
  if (design.image && is_wrap(*design.image, frame.size)) {
    cover_with(
        frame, design.image,
        {front.sheet.left - page.width(), front.sheet.top, front.sheet.right, front.sheet.bottom});
  } else if (design.image) {
    cover_with(frame, design.image, picture_window(front));
  }
  draw_front(front);
  return frame;
}

}  // namespace bookgen
