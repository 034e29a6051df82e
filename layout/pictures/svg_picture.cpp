// An SVG as a picture.
#include <algorithm>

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

// This measures the drawing, and is its vectors if a press can take them. The pixels that filters
// and masks make would be taken for a coarse picture.
PrintablePdf as_pdf(const PrintableSvg& svg, const std::string& name) {
  std::string text = svg.text;
  if (svg.has_filters_or_masks)
    text.insert(std::min(text.rfind("</"), text.size()),
                "<style xmlns='http://www.w3.org/2000/svg'>"
                "*{filter:none !important;mask:none !important}</style>");
  return printable_pdf(
      drawn_by_librsvg(text, name,
                       {"--format=pdf", "--width=800", "--height=800", "--keep-aspect-ratio"}),
      name);
}

}  // namespace

ReadPictures read_svg(const std::string& bytes, const std::string& name) {
  PrintableSvg svg = printable_svg(bytes, name);
  const PrintablePdf pdf = as_pdf(svg, name);
  const PrintablePdf::Sheet& sheet = pdf.pages.at(0).trimmed;
  const bool stays_vectors = sheet.findings.beyond_vectors.empty() && !svg.has_filters_or_masks;
  PixelSource source = [text = std::move(svg.text), name](int width, int height) {
    const std::string png = drawn_by_librsvg(
        text, name, {fmt::format("--width={}", width), fmt::format("--height={}", height)});
    return printed(decode_png(png, name), width, height);
  };
  Picture picture{.sort = Picture::Sort::drawing,
                  .name = name,
                  .key = key_of(bytes),
                  .size = sheet.area.size(),
                  .ink = sheet.area,
                  .pixels = remembering(std::move(source)),
                  .pdf = stays_vectors ? pdf.file : nullptr,
                  .smallest_type = sheet.findings.smallest_type,
                  .thinnest_line = sheet.findings.thinnest_line,
                  .largest_pixel = sheet.findings.largest_pixel};
  const Size glance = picture.size_within({400_pt, 400_pt});
  const auto doubts =
      doubts_of_blankness(*picture.pixels(static_cast<int>(glance.width.points()) + 1,
                                          static_cast<int>(glance.height.points()) + 1),
                          name);
  return {{std::make_shared<const Picture>(std::move(picture))}, doubts};
}

}  // namespace bookgen
