#include "app/web/plain_svg.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <map>
#include <memory>
#include <sstream>
#include <vector>

#include <cairo-pdf.h>
#include <fmt/format.h>

#include "engine/text/words.hpp"
#include "layout/pictures/bitmap.hpp"
#include "layout/render/painter.hpp"
#include "layout/text/data_url.hpp"

namespace bookgen::web {
namespace {

using Element = pugi::xml_node;

std::string_view word_of(Element element, const char* attribute, const char* usual = "") {
  return element.attribute(attribute).as_string(usual);
}

std::vector<double> numbers_in(std::string_view text) {
  std::vector<double> numbers;
  for (const std::string_view word : words_between(text.substr(text.find('(') + 1), " )"))
    numbers.push_back(std::strtod(std::string(word).c_str(), nullptr));
  return numbers;
}

// Maps a box of this size into that of the element, as its preserveAspectRatio says.
cairo_matrix_t fitting(Element element, double width, double height) {
  const std::string_view rule = word_of(element, "preserveAspectRatio", "xMidYMid");
  const double room_across = element.attribute("width").as_double();
  const double room_down = element.attribute("height").as_double();
  double across = room_across / width;
  double down = room_down / height;
  const auto says = [&](const char* word) { return rule.find(word) != std::string_view::npos; };
  if (!says("none"))
    across = down = says("slice") ? std::max(across, down) : std::min(across, down);
  const double left = says("xMax") ? 1 : says("xMid") ? 0.5 : 0;
  const double top = says("YMax") ? 1 : says("YMid") ? 0.5 : 0;
  return {
      across, 0, 0, down, left * (room_across - width * across), top * (room_down - height * down)};
}

// From the drawing's own coordinates to the view's page.
cairo_matrix_t onto_page(Element root, const SvgView& view) {
  std::vector<double> box = numbers_in(word_of(root, "viewBox"));
  box.resize(4);
  cairo_matrix_t matrix = fitting(root, box[2], box[3]);
  cairo_matrix_translate(&matrix, -box[0], -box[1]);
  const cairo_matrix_t placing{
      view.width / root.attribute("width").as_double(),   0,         0,
      view.height / root.attribute("height").as_double(), view.left, view.top};
  cairo_matrix_multiply(&matrix, &matrix, &placing);
  return matrix;
}

// Cairo's pixels have their opacity multiplied in.
Surface surface_of(const Bitmap& bitmap) {
  Surface surface(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, bitmap.width, bitmap.height),
                  cairo_surface_destroy);
  auto* words = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface.get()));
  if (words == nullptr) throw std::bad_alloc();
  for (const Bitmap::Pixel& pixel : bitmap.pixels) {
    std::uint32_t word = pixel[3];
    for (int channel = 0; channel < 3; ++channel)
      word = word << 8U | (pixel[channel] * pixel[3] + 127U) / 255U;
    *words++ = word;
  }
  cairo_surface_mark_dirty(surface.get());
  return surface;
}

class SvgPainter {
 public:
  SvgPainter(cairo_t* cairo, Element root, const std::string& name) : cairo_(cairo), name_(name) {
    for (const Element clip : root.child("defs").children("clipPath"))
      clips_[fmt::format("url(#{})", word_of(clip, "id"))] = clip;
  }

  void paint_children(Element parent) {
    for (const Element element : parent.children()) {
      const std::string_view sort = element.name();
      if (word_of(element, "visibility", "visible") != "visible") continue;
      cairo_save(cairo_);
      transform_by(element);
      if (sort == "g") paint_group(element);
      if (sort == "path") paint_path(element);
      if (sort == "image") paint_picture(element);
      cairo_restore(cairo_);
    }
  }

 private:
  void transform_by(Element element) {
    const std::vector<double> m = numbers_in(word_of(element, "transform"));
    if (m.size() != 6) return;
    const cairo_matrix_t matrix{m[0], m[1], m[2], m[3], m[4], m[5]};
    cairo_transform(cairo_, &matrix);
  }

  void trace(Element path) {
    const char* at = path.attribute("d").value();
    const auto next = [&] {
      char* end = nullptr;
      const double number = std::strtod(at, &end);
      at = end;
      return number;
    };
    while (*at != 0) {
      const char command = *at++;
      if (command == 'Z') cairo_close_path(cairo_);
      if (command == 'M' || command == 'L') {
        const std::array to{next(), next()};
        (command == 'M' ? cairo_move_to : cairo_line_to)(cairo_, to[0], to[1]);
      } else if (command == 'C') {
        const std::array p{next(), next(), next(), next(), next(), next()};
        cairo_curve_to(cairo_, p[0], p[1], p[2], p[3], p[4], p[5]);
      } else if (command == 'Q') {
        double x = 0;
        double y = 0;
        cairo_get_current_point(cairo_, &x, &y);
        const std::array p{next(), next(), next(), next()};
        cairo_curve_to(cairo_, (x + 2 * p[0]) / 3, (y + 2 * p[1]) / 3, (p[2] + 2 * p[0]) / 3,
                       (p[3] + 2 * p[1]) / 3, p[2], p[3]);
      }
    }
  }

  void use_rule(Element element, const char* attribute) {
    cairo_set_fill_rule(cairo_, word_of(element, attribute) == "evenodd" ? CAIRO_FILL_RULE_EVEN_ODD
                                                                         : CAIRO_FILL_RULE_WINDING);
  }

  void trace_clip(Element parent) {
    for (const Element shape : parent.children()) {
      cairo_save(cairo_);
      transform_by(shape);
      trace(shape);
      trace_clip(shape);
      cairo_restore(cairo_);
      if (std::string_view(shape.name()) == "path") use_rule(shape, "clip-rule");
    }
  }

  void paint_group(Element group) {
    const auto clip = clips_.find(word_of(group, "clip-path"));
    // A clip in shares of its object's box is left to resvg, as transparency is.
    const bool is_clip_beyond =
        clip != clips_.end() && word_of(clip->second, "clipPathUnits") == "objectBoundingBox";
    if (clip != clips_.end() && !is_clip_beyond) {
      cairo_matrix_t before{};
      cairo_get_matrix(cairo_, &before);
      transform_by(clip->second);
      trace_clip(clip->second);
      cairo_set_matrix(cairo_, &before);
      cairo_clip(cairo_);
    }
    const bool is_blended = word_of(group, "style").find("mix-blend-mode") != std::string::npos &&
                            word_of(group, "style").find("mode:normal") == std::string::npos;
    if (group.attribute("opacity").as_double(1) == 1 && !is_blended && !is_clip_beyond)
      return paint_children(group);
    cairo_push_group(cairo_);
    paint_children(group);
    cairo_pop_group_to_source(cairo_);
    cairo_paint_with_alpha(cairo_, 0.5);
  }

  // False for none. A gradient or a pattern is given as transparency.
  bool use_paint(Element path, const char* paint, const char* opacity) {
    const std::string_view value = word_of(path, paint, "none");
    if (value == "none") return false;
    const bool is_plain = value.starts_with('#');
    const unsigned long rgb = is_plain ? std::strtoul(value.data() + 1, nullptr, 16) : 0;
    const auto level = [&](unsigned shift) {
      return static_cast<double>((rgb >> shift) & 255U) / 255;
    };
    cairo_set_source_rgba(cairo_, level(16), level(8), level(0),
                          is_plain ? path.attribute(opacity).as_double(1) : 0.5);
    return true;
  }

  void stroke(Element path) {
    if (!use_paint(path, "stroke", "stroke-opacity")) return;
    const std::string_view cap = word_of(path, "stroke-linecap");
    const std::string_view join = word_of(path, "stroke-linejoin");
    const std::vector<double> dashes = numbers_in(word_of(path, "stroke-dasharray"));
    cairo_set_line_width(cairo_, path.attribute("stroke-width").as_double(1));
    cairo_set_miter_limit(cairo_, path.attribute("stroke-miterlimit").as_double(4));
    if (cap == "round") cairo_set_line_cap(cairo_, CAIRO_LINE_CAP_ROUND);
    if (cap == "square") cairo_set_line_cap(cairo_, CAIRO_LINE_CAP_SQUARE);
    if (join == "round") cairo_set_line_join(cairo_, CAIRO_LINE_JOIN_ROUND);
    if (join == "bevel") cairo_set_line_join(cairo_, CAIRO_LINE_JOIN_BEVEL);
    cairo_set_dash(cairo_, dashes.data(), static_cast<int>(dashes.size()),
                   path.attribute("stroke-dashoffset").as_double());
    cairo_stroke_preserve(cairo_);
  }

  void paint_path(Element path) {
    trace(path);
    const bool is_stroked_first = word_of(path, "paint-order") == "stroke";
    if (is_stroked_first) stroke(path);
    use_rule(path, "fill-rule");
    if (use_paint(path, "fill", "fill-opacity")) cairo_fill_preserve(cairo_);
    if (!is_stroked_first) stroke(path);
    cairo_new_path(cairo_);
  }

  void paint_picture(Element picture) {
    const Bitmap bitmap = decode_bitmap(bytes_of_data_url(word_of(picture, "xlink:href")),
                                        "a picture in " + name_, std::numeric_limits<int>::max());
    cairo_translate(cairo_, picture.attribute("x").as_double(), picture.attribute("y").as_double());
    cairo_rectangle(cairo_, 0, 0, picture.attribute("width").as_double(),
                    picture.attribute("height").as_double());
    cairo_clip(cairo_);
    const cairo_matrix_t matrix = fitting(picture, bitmap.width, bitmap.height);
    cairo_transform(cairo_, &matrix);
    cairo_set_source_surface(cairo_, surface_of(bitmap).get(), 0, 0);
    cairo_paint(cairo_);
  }

  cairo_t* cairo_;
  const std::string& name_;
  std::map<std::string, Element, std::less<>> clips_;
};

}  // namespace

PlainSvg::PlainSvg(const std::string& text, std::string name) : name_(std::move(name)) {
  const pugi::xml_parse_result parsed = document_.load_buffer(text.data(), text.size());
  if (!parsed) refuse_to_draw(parsed.description(), name_);
}

std::string PlainSvg::as_pdf(const std::optional<SvgView>& view) const {
  const Element root = document_.document_element();
  const double shape = root.attribute("width").as_double() / root.attribute("height").as_double();
  const double width = usual_svg_side * std::min(1.0, shape);
  const SvgView seen = view.value_or(SvgView{width, width / shape, 0, 0, width, width / shape});
  constexpr double points_in_a_pixel = 0.75;
  std::string pdf;
  const Surface surface(cairo_pdf_surface_create_for_stream(append_to_string, &pdf,
                                                            seen.page_width * points_in_a_pixel,
                                                            seen.page_height * points_in_a_pixel),
                        cairo_surface_destroy);
  const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> cairo(cairo_create(surface.get()),
                                                                 cairo_destroy);
  cairo_scale(cairo.get(), points_in_a_pixel, points_in_a_pixel);
  const cairo_matrix_t matrix = onto_page(root, seen);
  cairo_transform(cairo.get(), &matrix);
  SvgPainter(cairo.get(), root, name_).paint_children(root);
  const cairo_status_t status = cairo_status(cairo.get());
  if (status != CAIRO_STATUS_SUCCESS) refuse_to_draw(cairo_status_to_string(status), name_);
  finish_surface(surface.get());
  return pdf;
}

std::string PlainSvg::seen_in(const SvgView& view) const {
  const Element root = document_.document_element();
  const cairo_matrix_t m = onto_page(root, view);
  std::ostringstream svg;
  svg << fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
      R"-(width="{}" height="{}"><g transform="matrix({} 0 0 {} {} {})">)-",
      std::lround(view.page_width), std::lround(view.page_height), m.xx, m.yy, m.x0, m.y0);
  for (const Element child : root.children()) child.print(svg, "", pugi::format_raw);
  svg << "</g></svg>";
  return std::move(svg).str();
}

}  // namespace bookgen::web
