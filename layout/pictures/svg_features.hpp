#pragma once

#include <string_view>

#include "layout/pictures/css.hpp"

// The parts of SVG that librsvg draws as a browser does. It passes over all others in silence, so
// anything that is not listed here is refused.
namespace bookgen {

// What cannot be drawn. Whoever knows the file and the line makes a refusal of it.
struct Undrawable {
  std::string what;
  std::string_view remedy = "export the picture as a PDF page or a large PNG";
};
inline constexpr std::string_view outline_the_text =
    "convert the text to paths (outlines), and export it again";

enum class SvgElement : std::uint8_t { unknown, drawn, never_shown };
SvgElement sort_of_svg_element(std::string_view name);

// One that a style could set as well.
bool is_svg_property(std::string_view name);

// Each throws an Undrawable. How text is set matters only where there is some.
void require_drawable_attribute(std::string_view element, std::string_view name,
                                std::string_view value, bool has_text);
void require_drawable_style(const CssDeclaration& style, bool has_text);
void require_drawable_selector(std::string_view selector);

}  // namespace bookgen
