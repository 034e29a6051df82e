#pragma once

#include "layout/book/book.hpp"
#include "layout/press/preflight.hpp"

namespace bookgen {

struct CoverDesign {
  enum class Style : std::uint8_t { framed, band, numeral, pattern, children, plain, none };

  Style style = Style::framed;
  Ink colour{0.92, 0.42, 0.24, 0.30};
  // The front, or the whole wrap if it has that shape.
  PicturePtr image;
  std::string badge;
  // In place of the kinds, the count and the levels; empty for no such lines.
  std::optional<std::string> tagline;
  // The number of the one to show.
  std::optional<int> puzzle;
  Prose back_text;
  // The five figures of the barcode's add-on.
  std::string price;
  // In place of the printer's formula.
  std::optional<Length> spine;
};

// Back, spine and front as one page, to be finished with the printer's cover bleed.
struct Cover {
  Document sheet;
  Demands demands;
  Length spine;
  bool has_spine_text = false;
  // Alone, as a shop shows it.
  Frame front;
};

Cover lay_out_cover(Kit& kit, const CoverDesign& design, const BookDesign& book,
                    const Printer& printer, Records records, int pages);

// For loose sheets, which have no back or spine.
Frame cover_front(Kit& kit, const CoverDesign& design, const BookDesign& book,
                  const Printer& printer, Records records);

}  // namespace bookgen
