// An SVG as a picture.
#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "layout/pictures/bitmap.hpp"
#include "layout/pictures/converter.hpp"
#include "layout/pictures/pictures.hpp"
#include "layout/pictures/printable_pdf.hpp"
#include "layout/pictures/printable_svg.hpp"

namespace bookgen {
namespace {

// What comes on standard input has no address, so librsvg lets it refer to nothing outside itself.
// Its limits on size guard against entities, of which ours have none left.
std::string drawn_by_librsvg(std::string_view svg, const std::string& name,
                             std::vector<std::string> options) {
  options.insert(options.begin(), {"rsvg-convert", "--unlimited"});
  return convert(options, svg, name);
}

// The part of an SVG's canvas that is drawn.
struct SvgWindow {
  Size canvas;
  Rect part;

  // To draw it at so many pixels.
  std::vector<std::string> options(double width, double height) const {
    const double across = width / part.width().points();
    const double down = height / part.height().points();
    return {fmt::format("--page-width={:.3f}", width),
            fmt::format("--page-height={:.3f}", height),
            fmt::format("--width={:.3f}", canvas.width.points() * across),
            fmt::format("--height={:.3f}", canvas.height.points() * down),
            fmt::format("--left={:.3f}", -part.left.points() * across),
            fmt::format("--top={:.3f}", -part.top.points() * down)};
  }
};

// This measures the drawing, and is its vectors if a press can take them. The pixels that filters
// and masks make would be taken for a coarse picture.
PrintablePdf as_pdf(const PrintableSvg& svg, const std::string& name,
                    const std::optional<SvgWindow>& window) {
  std::string text = svg.text;
  if (svg.has_filters_or_masks)
    text.insert(std::min(text.rfind("</"), text.size()),
                "<style xmlns='http://www.w3.org/2000/svg'>"
                "*{filter:none !important;mask:none !important}</style>");
  std::vector<std::string> options{"--width=800", "--height=800", "--keep-aspect-ratio"};
  if (window) options = window->options(800, 800 * (window->part.height() / window->part.width()));
  options.emplace_back("--format=pdf");
  return printable_pdf(drawn_by_librsvg(text, name, options), name);
}

Picture drawing_of(const std::shared_ptr<const PrintableSvg>& svg, const std::string& name,
                   const std::optional<SvgWindow>& window) {
  const PrintablePdf pdf = as_pdf(*svg, name, window);
  const PrintablePdf::Sheet& sheet = pdf.pages.at(0).trimmed;
  const SvgWindow seen = window.value_or(SvgWindow{sheet.area.size(), sheet.area});
  PixelSource source = [svg, name, seen](int width, int height) {
    const std::string png = drawn_by_librsvg(svg->text, name, seen.options(width, height));
    return printed(decode_png(png, name), width, height);
  };
  const bool stays_vectors = sheet.findings.beyond_vectors.empty() && !svg->has_filters_or_masks;
  return {.sort = Picture::Sort::drawing,
          .name = name,
          .key = key_of(svg->text, window ? 1 : 0),
          .size = sheet.area.size(),
          .ink = sheet.area,
          .pixels = remembering(std::move(source)),
          .pdf = stays_vectors ? pdf.file : nullptr,
          .smallest_type = sheet.findings.smallest_type,
          .thinnest_line = sheet.findings.thinnest_of_all(),
          .largest_pixel = sheet.findings.largest_pixel};
}

// A new drawing starts on one of A4 or Letter, and is often saved with it.
bool is_like_a_sheet(Size canvas) {
  const double shape = std::max(canvas.width / canvas.height, canvas.height / canvas.width);
  return std::abs(shape - 297.0 / 210) < 0.004 || std::abs(shape - 11 / 8.5) < 0.004;
}

}  // namespace

ReadPictures read_svg(const std::string& bytes, const std::string& name) {
  const auto svg = std::make_shared<const PrintableSvg>(printable_svg(bytes, name));
  Picture picture = drawing_of(svg, name, std::nullopt);
  const Size canvas = picture.size;
  const std::shared_ptr<const Pixels> glance = picture.pixels(
      static_cast<int>(canvas.width.points()) + 1, static_cast<int>(canvas.height.points()) + 1);
  const Rect ink = inked_part(*glance, canvas);
  const double covered = (ink.width() / canvas.width) * (ink.height() / canvas.height);
  if (is_like_a_sheet(canvas) && covered < 0.5 && std::min(ink.width(), ink.height()) > 5_pt)
    picture.without_sheet =
        std::make_shared<const Picture>(drawing_of(svg, name, SvgWindow{canvas, ink.inset(-1_pt)}));
  return {{std::make_shared<const Picture>(std::move(picture))},
          doubts_of_blankness(*glance, name)};
}

}  // namespace bookgen
