#include <algorithm>
#include <map>

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <fmt/format.h>
#include <glib.h>
#include <zlib.h>

#include "engine/puzzle/fingerprint.hpp"
#include "engine/puzzle/random.hpp"
#include "engine/text/words.hpp"
#include "layout/render/painter.hpp"
#include "layout/render/render.hpp"

namespace bookgen {
namespace {

// Cairo numbers its surfaces across all threads, so the numbers depend on timing. Release 1.16
// calls them surfaces and images, and 1.18 sources.
void renumber_surfaces(std::string& svg) {
  std::map<std::string, std::size_t> numbers;
  for (const std::string_view marker :
       {"id=\"surface", "id=\"image", "href=\"#image", "id=\"source-", "href=\"#source-"}) {
    for (std::size_t at = svg.find(marker); at != std::string::npos; at = svg.find(marker, at)) {
      at += marker.size();
      const std::size_t length = svg.find('"', at) - at;
      svg.replace(at, length,
                  std::to_string(
                      numbers.emplace(svg.substr(at, length), numbers.size() + 1).first->second));
    }
  }
}

// Cairo gives the same ids in every file, and a web page that holds two has only one set of ids.
std::string with_own_ids(std::string svg, std::string_view file_name) {
  const uLong crc = crc32_z(0, reinterpret_cast<const Bytef*>(svg.data()), svg.size());
  const std::string prefix = fmt::format("b{}-", short_code((Seed{} / file_name / crc).value(), 8));
  for (const std::string_view mention : {" id=\"", "href=\"#", "url(#"})
    svg = replace_all(std::move(svg), mention, std::string(mention).append(prefix));
  return svg;
}

}  // namespace

bool has_makers_mark(std::string_view file_start) {
  using namespace std::string_view_literals;
  return std::ranges::any_of(
      std::array{"/Producer (bookgen)"sv, "<!-- Creator: bookgen -->"sv, "%%Creator: bookgen\n"sv,
                 "Software\0bookgen"sv, R"(<meta name="generator" content="bookgen">)"sv},
      [&](std::string_view mark) { return file_start.find(mark) != std::string_view::npos; });
}

std::string escape_markup(std::string_view text) {
  const std::unique_ptr<char, decltype(&g_free)> escaped(
      g_markup_escape_text(text.empty() ? "" : text.data(), std::ssize(text)), g_free);
  return escaped.get();
}

std::string escape_address(const std::string& text) {
  const std::unique_ptr<char, decltype(&g_free)> escaped(
      g_uri_escape_string(text.c_str(), nullptr, FALSE), g_free);
  return escaped.get();
}

std::string render_pdf(std::span<const Frame> pages, Size size) {
  std::string pdf;
  const Surface surface(cairo_pdf_surface_create_for_stream(
                            append_to_string, &pdf, size.width.points(), size.height.points()),
                        cairo_surface_destroy);
  cairo_pdf_surface_restrict_to_version(surface.get(), CAIRO_PDF_VERSION_1_4);
  Painter painter(surface.get());
  for (const Frame& page : pages) {
    painter.paint(page);
    cairo_show_page(painter.context());
  }
  finish_surface(surface.get());
  return pdf;
}

std::string render_svg(const Frame& frame, const std::string& title, std::string_view file_name,
                       Ground ground) {
  std::string svg;
  const Surface surface(
      cairo_svg_surface_create_for_stream(append_to_string, &svg, frame.size.width.points(),
                                          frame.size.height.points()),
      cairo_surface_destroy);
  cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PT);
  Painter painter(surface.get());
  if (ground == Ground::paper) painter.paint_paper();
  painter.paint(frame);
  finish_surface(surface.get());
  renumber_surfaces(svg);
  svg = with_own_ids(std::move(svg), file_name);
  return svg.insert(svg.find('>', svg.find("<svg")) + 1,
                    "\n<!-- Creator: bookgen -->\n<title>" + escape_markup(title) + "</title>");
}

}  // namespace bookgen
