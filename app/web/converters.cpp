// resvg draws SVG, and Poppler's pdftoppm draws PDF. Each is a WebAssembly program of its own.
#include "layout/pictures/converters.hpp"

#include "app/web/outside.hpp"
#include "app/web/plain_svg.hpp"
#include "app/web/svg_for_resvg.hpp"

namespace bookgen {
namespace {

std::string converted(const char* service, nlohmann::json details, std::string_view bytes,
                      const std::string& name) {
  details["name"] = name;
  details["seconds"] = seconds_to_draw;
  try {
    return web::ask(service, std::move(details), bytes);
  } catch (const web::FailedOutside& why) {
    if (why.what() == std::string_view("too slow")) refuse_slow_drawing(name);
    refuse_to_draw(why.what(), name);
  }
}

// Paths, pictures and groups alone, with every style and every letter worked out.
std::string plain_svg_of(const PrintableSvg& svg, const std::string& name) {
  const auto [text, fonts] = web::svg_for_resvg(svg.text, name);
  return converted("simplifySvg", {{"fonts", fonts}}, text, name);
}

}  // namespace

std::string svg_as_pdf(const PrintableSvg& svg, const std::optional<SvgView>& view,
                       const std::string& name) {
  return web::PlainSvg(plain_svg_of(svg, name), name).as_pdf(view);
}

std::string svg_as_png(const PrintableSvg& svg, const SvgView& view, const std::string& name) {
  return converted("drawSvg", {}, web::PlainSvg(plain_svg_of(svg, name), name).seen_in(view), name);
}

std::string pdf_page_as(PageImage image, const std::vector<std::string>& options,
                        std::string_view pdf, const std::string& name) {
  const char* ending = image == PageImage::rgb_ppm ? ".ppm" : ".jpg";
  std::string page = converted("drawPdf", {{"options", options}, {"ending", ending}}, pdf, name);
  require_all_drawn(web::ask("popplersMessages"), name);
  return page;
}

}  // namespace bookgen
