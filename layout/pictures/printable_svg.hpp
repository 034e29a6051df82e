#pragma once

#include <string>
#include <string_view>

namespace bookgen {

// Somebody else's SVG, rewritten so that librsvg draws it as a browser does.
struct PrintableSvg {
  std::string text;
  // librsvg turns these into pixels, at the resolution of whatever it draws on.
  bool has_filters_or_masks = false;
};

// Refuses what is broken, and whatever librsvg would leave out or draw otherwise.
PrintableSvg printable_svg(std::string_view bytes, const std::string& name);

}  // namespace bookgen
