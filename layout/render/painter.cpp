#include "layout/render/painter.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <cairo-ft.h>

#include "engine/puzzle/overloaded.hpp"
#include "engine/puzzle/puzzle.hpp"
#include "engine/puzzle/refusal.hpp"
#include "layout/render/key_colour.hpp"
#include "layout/text/fonts.hpp"

namespace bookgen {
namespace {

void require_success(cairo_status_t status) {
  // Our own streams are in memory, but Cairo keeps an EPS in a temporary file as it goes.
  if (status == CAIRO_STATUS_WRITE_ERROR || status == CAIRO_STATUS_TEMP_FILE_ERROR)
    throw Refusal("cannot write a temporary file", "the disk that holds /tmp may be full");
  if (status != CAIRO_STATUS_SUCCESS)
    throw std::runtime_error(std::string("Cairo failed: ") + cairo_status_to_string(status));
}

Surface surface_of(const Image& image) {
  const std::shared_ptr<const Pixels> pixels = image.pixels();
  Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels->width, pixels->height),
                  cairo_surface_destroy);
  require_success(cairo_surface_status(surface.get()));
  const auto as_printed = [&](std::uint32_t pixel) {
    const std::uint32_t own = image.in_colour ? pixel : grey_level(pixel) * 0x010101U;
    if (image.ground == Ink::paper()) return own;
    std::uint32_t tinted = 0;
    unsigned shift = 24;
    for (const double light : image.ground_at(pixel).rgb())
      tinted = tinted << 8U |
               static_cast<std::uint32_t>(std::lround((own >> (shift -= 8) & 255U) * light));
    return tinted;
  };
  std::ranges::transform(
      pixels->rgb, reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface.get())),
      as_printed);
  cairo_surface_mark_dirty(surface.get());
  return surface;
}

}  // namespace

cairo_status_t append_to_string(void* closure, const unsigned char* data, unsigned length) {
  try {
    static_cast<std::string*>(closure)->append(reinterpret_cast<const char*>(data), length);
  } catch (const std::bad_alloc&) {
    return CAIRO_STATUS_NO_MEMORY;
  }
  return CAIRO_STATUS_SUCCESS;
}

void finish_surface(cairo_surface_t* surface) {
  cairo_surface_finish(surface);
  require_success(cairo_surface_status(surface));
}

Painter::Painter(cairo_surface_t* surface, Colours colours)
    : context_(cairo_create(surface), cairo_destroy), colours_(colours) {
  cairo_font_options_t* options = cairo_font_options_create();
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  cairo_set_font_options(context(), options);
  cairo_font_options_destroy(options);
}

void Painter::paint_paper() {
  use_ink(Ink::paper());
  cairo_paint(context());
}

void Painter::paint(const Frame& frame) {
  for (const Item& item : frame.items) {
    std::visit(Overloaded{[&](const Text& text) { queue(text); },
                          [&](const Image& image) { paint(image); },
                          [&](const Fill& fill) {
                            flush();
                            use_ink(fill.ink);
                            trace(fill.path);
                            cairo_fill(context());
                          },
                          [&](const Stroke& stroke) {
                            flush();
                            use_ink(stroke.ink);
                            cairo_set_line_width(context(), stroke.width.points());
                            cairo_set_line_join(context(), stroke.rounded ? CAIRO_LINE_JOIN_ROUND
                                                                          : CAIRO_LINE_JOIN_MITER);
                            trace(stroke.path);
                            cairo_stroke(context());
                          }},
               item);
  }
  flush();
  require_success(cairo_status(context()));
}

bool Painter::has_colour() const {
  return !std::ranges::all_of(inks_, &Ink::is_grey) || has_colour_picture_;
}

void Painter::paint(const Image& image) {
  flush();
  const Rect& rect = image.rect;
  has_colour_picture_ = has_colour_picture_ || image.in_colour;
  cairo_save(context());
  cairo_rectangle(context(), rect.left.points(), rect.top.points(), rect.width().points(),
                  rect.height().points());
  if (colours_ == Colours::keys && image.in_colour) {
    const auto [red, green, blue] = picture_key(marked_pictures_.size());
    marked_pictures_.push_back(&image);
    cairo_set_source_rgb(context(), red, green, blue);
    cairo_fill(context());
    return cairo_restore(context());
  }
  auto known = pictures_.find({image.name(), rect.width()});
  if (known == pictures_.end())
    known = pictures_.emplace(std::pair{image.name(), rect.width()}, surface_of(image)).first;
  cairo_surface_t* surface = known->second.get();
  cairo_translate(context(), rect.left.points(), rect.top.points());
  cairo_scale(context(), rect.width().points() / cairo_image_surface_get_width(surface),
              rect.height().points() / cairo_image_surface_get_height(surface));
  cairo_set_source_surface(context(), surface, 0, 0);
  cairo_fill(context());
  cairo_restore(context());
}

void Painter::use_ink(Ink ink) {
  const std::size_t index = std::ranges::find(inks_, ink) - inks_.begin();
  if (index == inks_.size()) inks_.push_back(ink);
  const auto [red, green, blue] = colours_ == Colours::as_seen ? ink.rgb() : key_colour(index);
  cairo_set_source_rgb(context(), red, green, blue);
}

void Painter::trace(const Path& path) const {
  const Point* point = path.points().data();
  for (const Path::Verb verb : path.verbs()) {
    if (verb == Path::Verb::close) {
      cairo_close_path(context());
    } else if (verb == Path::Verb::curve) {
      cairo_curve_to(context(), point[0].x.points(), point[0].y.points(), point[1].x.points(),
                     point[1].y.points(), point[2].x.points(), point[2].y.points());
      point += 3;
    } else {
      (verb == Path::Verb::move ? cairo_move_to : cairo_line_to)(context(), point->x.points(),
                                                                 point->y.points());
      ++point;
    }
  }
}

void Painter::queue(const Text& text) {
  for (const GlyphRun& run : text.line->runs) {
    if (run.font != batch_.font || text.size != batch_.size || text.ink != batch_.ink ||
        text.turn != batch_.turn || run.right_to_left || batch_.right_to_left) {
      flush();
      batch_.font = run.font;
      batch_.size = text.size;
      batch_.ink = text.ink;
      batch_.turn = text.turn;
      batch_.right_to_left = run.right_to_left;
    }
    batch_.text += run.text;
    for (const Glyph& glyph : run.glyphs) {
      const Point at = text.at(glyph.x, glyph.y);
      batch_.glyphs.push_back({glyph.index, at.x.points(), at.y.points()});
    }
    for (const Cluster cluster : run.clusters)
      batch_.clusters.push_back({cluster.bytes, cluster.glyphs});
  }
}

void Painter::flush() {
  if (!batch_.glyphs.empty()) {
    use_ink(batch_.ink);
    cairo_set_font_face(context(), face_for(*batch_.font));
    const double em = batch_.size.points() * (batch_.turn == Text::Turn::half ? -1 : 1);
    const cairo_matrix_t matrix = batch_.turn == Text::Turn::quarter
                                      ? cairo_matrix_t{0, em, -em, 0, 0, 0}
                                      : cairo_matrix_t{em, 0, 0, em, 0, 0};
    cairo_set_font_matrix(context(), &matrix);
    cairo_show_text_glyphs(
        context(), batch_.text.data(), static_cast<int>(batch_.text.size()), batch_.glyphs.data(),
        static_cast<int>(batch_.glyphs.size()), batch_.clusters.data(),
        static_cast<int>(batch_.clusters.size()),
        batch_.right_to_left ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : cairo_text_cluster_flags_t{});
  }
  batch_.text.clear();
  batch_.glyphs.clear();
  batch_.clusters.clear();
}

cairo_font_face_t* Painter::face_for(const FontFile& font) {
  auto known = faces_.find(font);
  if (known == faces_.end()) {
    const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> pattern(FcPatternCreate(),
                                                                          FcPatternDestroy);
    FcPatternAddString(pattern.get(), FC_FILE, reinterpret_cast<const FcChar8*>(font.path.c_str()));
    FcPatternAddInteger(pattern.get(), FC_INDEX, font.index);
    // FreeType 2.12 loses the slant of a variable font's style, unless it is spelt out.
    if (const std::string axes = axis_settings(font); !axes.empty())
      FcPatternAddString(pattern.get(), FC_FONT_VARIATIONS,
                         reinterpret_cast<const FcChar8*>(axes.c_str()));
    known = faces_
                .emplace(font, FontFace(cairo_ft_font_face_create_for_pattern(pattern.get()),
                                        cairo_font_face_destroy))
                .first;
  }
  return known->second.get();
}

}  // namespace bookgen
