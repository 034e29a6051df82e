// An SVG as a picture.
#include <algorithm>
#include <cmath>

#include "layout/pictures/bitmap.hpp"
#include "layout/pictures/converters.hpp"
#include "layout/pictures/pictures.hpp"
#include "layout/pictures/printable_pdf.hpp"
#include "layout/pictures/printable_svg.hpp"

namespace bookgen {
namespace {

// The part of an SVG's canvas that is drawn.
struct SvgWindow {
  Size canvas;
  Rect part;

  // To draw it at so many pixels.
  SvgView view(double width, double height) const {
    const double across = width / part.width().points();
    const double down = height / part.height().points();
    return {.page_width = width,
            .page_height = height,
            .left = -part.left.points() * across,
            .top = -part.top.points() * down,
            .width = canvas.width.points() * across,
            .height = canvas.height.points() * down};
  }
};

// This measures the drawing, and is its vectors if a press can take them.
PrintablePdf as_pdf(const PrintableSvg& svg, const std::string& name,
                    const std::optional<SvgWindow>& window) {
  std::optional<SvgView> view;
  if (window)
    view = window->view(usual_svg_side,
                        usual_svg_side * (window->part.height() / window->part.width()));
  return printable_pdf(svg_as_pdf(svg, view, name), name);
}

Picture drawing_of(const std::shared_ptr<const PrintableSvg>& svg, const std::string& name,
                   const std::optional<SvgWindow>& window) {
  const PrintablePdf pdf = as_pdf(*svg, name, window);
  const PrintablePdf::Sheet& sheet = pdf.pages.at(0).trimmed;
  const SvgWindow seen = window.value_or(SvgWindow{sheet.area.size(), sheet.area});
  PixelSource source = [svg, name, seen](int width, int height) {
    const std::string png = svg_as_png(*svg, seen.view(width, height), name);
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
