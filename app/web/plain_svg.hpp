#pragma once

#include <optional>
#include <string>

#include <pugixml.hpp>

#include "layout/pictures/converters.hpp"

namespace bookgen::web {

// An SVG as resvg writes it out: groups, paths of four commands and pictures, with no styles, units
// or text. resvg makes no PDF, and this is little enough to hand to Cairo.
class PlainSvg {
 public:
  PlainSvg(const std::string& text, std::string name);

  // Faithful for what a press takes as vectors. The rest only has to show what sort of thing it is,
  // since the drawing then becomes pixels. Filters and masks are ignored.
  std::string as_pdf(const std::optional<SvgView>& view) const;
  // An SVG of the view's page.
  std::string seen_in(const SvgView& view) const;

 private:
  pugi::xml_document document_;
  std::string name_;
};

}  // namespace bookgen::web
