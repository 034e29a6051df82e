#pragma once

#include <span>

#include "layout/elements/block.hpp"

// The page model. A book, a worksheet and a day are each a tree of elements, and an element lays
// itself out in the regions that it is offered.
namespace bookgen {

// Larger than any page.
inline constexpr Length endless = 100'000_pt;

// What is left of this page, and then as many whole pages as it takes.
struct Regions {
  Length width;
  Length first = endless;
  Length later = endless;

  static Regions pages_of(Size size) { return {size.width, size.height, size.height}; }
  Size whole_page() const { return {width, later}; }
};

class Element {
 public:
  using LayOut = std::function<Blocks(const Regions&)>;

  // Takes no room.
  Element() = default;
  explicit Element(LayOut lay_out) : lay_out_(std::make_shared<const LayOut>(std::move(lay_out))) {}

  // Refuses regions that are too small.
  Blocks lay_out(const Regions& regions) const {
    return lay_out_ ? (*lay_out_)(regions) : Blocks();
  }
  Length height_at(Length width) const { return height_of(lay_out({width})); }
  std::vector<Blocks> pages_in(const Regions& regions) const {
    return break_into_pages(lay_out(regions), regions.later, regions.first);
  }

 private:
  std::shared_ptr<const LayOut> lay_out_;
};

// Blocks that were made for the width already.
Element fixed(Blocks blocks);
// At least so high, and with a share of what its page has to spare.
Element space(Length least, double stretch = 0);

// One under another. Each is offered what those before it leave.
Element stack(std::vector<Element> elements);
Element centred(Length most_width, Element element);
// The body starts under the lead, or on a new page where that takes over a third of this one.
Element after_lead(Element lead, Length gap, Element body);
// With the head repeated on each of the body's pages.
Element under(const Block& head, Element body);

// Of an element at several scales, the first that fills its pages well, or else the one that fills
// them best. None takes more pages than the first of all.
Element well_filled(std::span<const double> scales, std::function<Element(double scale)> at_scale);

}  // namespace bookgen
