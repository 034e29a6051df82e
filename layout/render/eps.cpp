#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <cairo-ps.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/text/words.hpp"
#include "layout/frame/separation.hpp"
#include "layout/pdf/objects.hpp"
#include "layout/render/key_colour.hpp"
#include "layout/render/painter.hpp"
#include "layout/render/render.hpp"

namespace bookgen {
namespace {

void replace_comment(std::string& eps, std::string_view key, const std::string& line) {
  const std::size_t at = eps.find(fmt::format("\n%%{}:", key));
  if (at != std::string::npos) eps.replace(at + 1, eps.find('\n', at + 1) - at, line);
}

// Cairo has one procedure set every colour but grey, and so the first key, which is black, stays.
void give_plates_to_keys(std::string& eps, const std::vector<Ink>& inks) {
  std::string plates;
  for (const Ink& ink : inks)
    plates += fmt::format("[{:.4g} {:.4g} {:.4g} {:.4g}]\n", ink.cyan, ink.magenta, ink.yellow,
                          ink.black);
  eps = replace_all(std::move(eps), "/rg { setrgbcolor } bind def",
                    fmt::format("/rg {{ 255 mul round cvi 3 1 roll pop pop [\n{}] exch get aload "
                                "pop setcmykcolor }} bind def",
                                plates));
}

// The filter is read to its end afterwards, since the picture may stop short of that.
std::string picture_in_plates(const Image& image, double down, double most_ink) {
  const std::shared_ptr<const Pixels> pixels = image.pixels();
  const Rect& rect = image.rect;
  std::string code = fmt::format(
      "gsave {0:.3f} {1:.3f} translate {2:.3f} {3:.3f} scale /DeviceCMYK setcolorspace\n"
      "currentfile /ASCIIHexDecode filter {{ << /ImageType 1 /Width {4} /Height {5}\n"
      "/BitsPerComponent 8 /Decode [0 1 0 1 0 1 0 1] /ImageMatrix [{4} 0 0 {5} 0 0] >>\n"
      "dup /DataSource 3 index /FlateDecode filter put image flushfile grestore }} exec\n",
      rect.left.points(), rect.top.points() + down, rect.width().points(), rect.height().points(),
      pixels->width, pixels->height);
  const std::string figures = QUtil::hex_encode(deflated(separated(*pixels, image, most_ink)));
  constexpr std::size_t line = 120;
  for (std::size_t at = 0; at < figures.size(); at += line)
    code.append(figures, at, line).append("\n");
  return code + ">\n";
}

void put_pictures_on_marks(std::string& eps, const std::vector<const Image*>& images, double down,
                           double most_ink) {
  std::size_t at = 0;
  for (std::size_t i = 0; i < images.size(); ++i) {
    at = eps.find(fmt::format("\n{:g} rg\n", fmt::join(picture_key(i), " ")), at);
    const std::size_t end = eps.find(" f\n", at);
    if (end == std::string::npos) throw std::runtime_error("Cairo left out a picture's mark");
    const std::string code = picture_in_plates(*images[i], down, most_ink);
    eps.replace(at + 1, end + 2 - at, code);
    at += code.size();
  }
  if (!images.empty()) replace_comment(eps, "LanguageLevel", "%%LanguageLevel: 3\n");
}

}  // namespace

std::string render_eps(const Frame& frame, double most_ink) {
  const double width = frame.size.width.points();
  const double height = frame.size.height.points();
  // Cairo flips the page about a whole number of points, so the frame is set on that page's foot.
  const double whole_width = std::ceil(width - hair.points());
  const double whole_height = std::ceil(height - hair.points());
  std::string eps;
  const Surface surface(
      cairo_ps_surface_create_for_stream(append_to_string, &eps, whole_width, whole_height),
      cairo_surface_destroy);
  cairo_ps_surface_set_eps(surface.get(), 1);
  const bool has_colour = std::ranges::any_of(frame.items, [](const Item& item) {
    const auto* image = std::get_if<Image>(&item);
    return !ink_of(item).is_grey() || (image != nullptr && image->in_colour);
  });
  Painter painter(surface.get(), has_colour ? Painter::Colours::keys : Painter::Colours::as_seen);
  painter.use_ink({});
  cairo_translate(painter.context(), 0, whole_height - height);
  painter.paint(frame);
  finish_surface(surface.get());
  if (has_colour) give_plates_to_keys(eps, painter.inks());
  put_pictures_on_marks(eps, painter.marked_pictures(), whole_height - height, most_ink);
  replace_comment(eps, "Creator", "%%Creator: bookgen\n");
  replace_comment(eps, "CreationDate", "");
  replace_comment(
      eps, "BoundingBox",
      fmt::format("%%BoundingBox: 0 0 {0} {1}\n%%HiResBoundingBox: 0 0 {2:.3f} {3:.3f}\n",
                  whole_width, whole_height, width, height));
  replace_comment(eps, "PageBoundingBox",
                  fmt::format("%%PageBoundingBox: 0 0 {} {}\n", whole_width, whole_height));
  return eps;
}

}  // namespace bookgen
