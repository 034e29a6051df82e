// Cairo's own PNG writer knows neither resolution nor grey.
#include <algorithm>
#include <cmath>
#include <cstring>
#include <stdexcept>

#include <fmt/format.h>
#include <png.h>

#include "engine/puzzle/refusal.hpp"
#include "layout/render/painter.hpp"
#include "layout/render/render.hpp"

namespace bookgen {
namespace {

int pixels(Length length, int dpi) {
  return std::max(1, static_cast<int>(std::lround(length.inches() * dpi)));
}

// The rows follow each other without gaps.
std::string encoded(const unsigned char* rows, int width, int height, int colour_type, int dpi) {
  std::string bytes;
  struct Writer {
    png_structp png = png_create_write_struct(
        PNG_LIBPNG_VER_STRING, nullptr,
        [](png_structp /*png*/, const char* message) {
          throw std::runtime_error(std::string("libpng failed: ") + message);
        },
        nullptr);
    png_infop info = png_create_info_struct(png);
    ~Writer() { png_destroy_write_struct(&png, &info); }
  } writer;
  const auto [png, info] = std::pair{writer.png, writer.info};
  if (info == nullptr) throw std::bad_alloc();
  png_set_write_fn(
      png, &bytes,
      [](png_structp from, png_bytep data, std::size_t size) {
        static_cast<std::string*>(png_get_io_ptr(from))->append(data, data + size);
      },
      [](png_structp /*png*/) {});
  png_set_IHDR(png, info, width, height, 8, colour_type, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  const auto per_metre = static_cast<png_uint_32>(std::lround(dpi / 0.0254));
  png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
  png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
  std::string key = "Software";
  std::string maker = "bookgen";
  png_text mark{};
  mark.compression = PNG_TEXT_COMPRESSION_NONE;
  mark.key = key.data();
  mark.text = maker.data();
  png_set_text(png, info, &mark, 1);
  // Line art packs as well without filters, and several times sooner.
  png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
  png_set_compression_level(png, 3);
  png_write_info(png, info);
  for (int row = 0; row < height; ++row)
    png_write_row(png, rows + row * png_get_rowbytes(png, info));
  png_write_end(png, info);
  return bytes;
}

}  // namespace

void require_png_size(Size size, int dpi) {
  constexpr double most_pixels = 100e6;
  constexpr int longest_side = 32000;
  const int width = pixels(size.width, dpi);
  const int height = pixels(size.height, dpi);
  if (1.0 * width * height > most_pixels || std::max(width, height) > longest_side) {
    throw Refusal(
        worded("a PNG of {} × {} pixels is over the limit of 100 megapixels and {} a side", width,
               height, longest_side),
        "lower the dpi");
  }
}

std::string render_png(const Frame& frame, int dpi, Ground ground) {
  const bool is_clear = ground == Ground::none;
  require_png_size(frame.size, dpi);
  const int width = pixels(frame.size.width, dpi);
  const int height = pixels(frame.size.height, dpi);
  const Surface surface(cairo_image_surface_create(
                            is_clear ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, width, height),
                        cairo_surface_destroy);
  Painter painter(surface.get());
  cairo_scale(painter.context(), dpi / 72.0, dpi / 72.0);
  if (!is_clear) painter.paint_paper();
  painter.paint(frame);
  cairo_surface_flush(surface.get());

  // Packed in place: a pixel never grows.
  const bool grey = !painter.has_colour();
  unsigned char* const data = cairo_image_surface_get_data(surface.get());
  const std::ptrdiff_t stride = cairo_image_surface_get_stride(surface.get());
  unsigned char* packed = data;
  for (int y = 0; y < height; ++y) {
    for (std::ptrdiff_t x = 0; x < width; ++x) {
      std::uint32_t pixel = 0;
      std::memcpy(&pixel, data + y * stride + x * 4, sizeof pixel);
      // Cairo keeps each level multiplied by the opacity, and PNG does not.
      const unsigned opacity = is_clear ? pixel >> 24U : 255U;
      for (int shift = grey ? 0 : 16; shift >= 0; shift -= 8) {
        const unsigned level = pixel >> static_cast<unsigned>(shift) & 255U;
        *packed++ = static_cast<unsigned char>(
            opacity == 255 || opacity == 0 ? level : level * 255 / opacity);
      }
      if (is_clear) *packed++ = static_cast<unsigned char>(opacity);
    }
  }
  const unsigned colour_type =
      (grey ? 0U : PNG_COLOR_MASK_COLOR) | (is_clear ? PNG_COLOR_MASK_ALPHA : 0U);
  return encoded(data, width, height, static_cast<int>(colour_type), dpi);
}

}  // namespace bookgen
