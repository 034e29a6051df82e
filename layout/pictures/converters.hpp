#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "layout/pictures/printable_svg.hpp"

// SVG and PDF can take any time and memory to draw, so the host has them drawn where that can be
// stopped. Each call refuses what fails, takes too long, or has a part that could not be drawn. The
// name is that of the user's file.
namespace bookgen {

// A page of so many pixels, and where on it an SVG's whole canvas is to lie.
struct SvgView {
  double page_width = 0;
  double page_height = 0;
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;
};

// Without a view, an SVG fills a page of its own shape whose longer side has this many pixels.
inline constexpr double usual_svg_side = 800;

// Without its filters and masks, whose pixels would be taken for a coarse picture.
std::string svg_as_pdf(const PrintableSvg& svg, const std::optional<SvgView>& view,
                       const std::string& name);
std::string svg_as_png(const PrintableSvg& svg, const SvgView& view, const std::string& name);

enum class PageImage : std::uint8_t { rgb_ppm, cmyk_jpeg };

// The options are pdftoppm's, and ask for one page as that image.
std::string pdf_page_as(PageImage image, const std::vector<std::string>& options,
                        std::string_view pdf, const std::string& name);

// For the hosts.
inline constexpr int seconds_to_draw = 30;
[[noreturn]] void refuse_slow_drawing(const std::string& name);
[[noreturn]] void refuse_to_draw(std::string_view messages, const std::string& name);
// Poppler leaves out what it cannot draw, and says so only in its messages.
void require_all_drawn(std::string_view messages, const std::string& name);

}  // namespace bookgen
