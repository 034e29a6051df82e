#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "layout/frame/picture.hpp"

// Files of pixels. Each call refuses a file that is broken or too large.
namespace bookgen {

struct Bitmap {
  // Red, green, blue and opacity, or else the ink on each of the four plates.
  using Pixel = std::array<std::uint8_t, 4>;
  // As Exif numbers the eight ways in which a camera can have been held.
  using Orientation = int;

  int width = 0;
  int height = 0;
  std::vector<Pixel> pixels = {};
  bool has_plates = false;
  Orientation orientation = 1;
  // A pixel counts as a point. A JPEG may have been decoded smaller than this.
  Size stored_size = {};
  // Its colours were brought into sRGB from the space that its file names.
  bool was_converted = false;

  static Bitmap blank(std::int64_t width, std::int64_t height, const std::string& name);
  bool is_turned() const { return orientation > 4; }
};

enum class BitmapFormat : std::uint8_t { png, jpeg, webp };
std::optional<BitmapFormat> bitmap_format_of(std::string_view bytes);

// A JPEG is decoded only as large as it takes for its longer side to have `least_side` pixels.
Bitmap decode_bitmap(std::string_view bytes, const std::string& name, int least_side);
Bitmap decode_png(std::string_view bytes, const std::string& name);
Bitmap decode_jpeg(std::string_view bytes, const std::string& name, int least_side);
Bitmap decode_webp(std::string_view bytes, const std::string& name);

// Upright and on white paper, at this size.
Pixels printed(Bitmap bitmap, int width, int height);
// Upright and in sRGB, with its transparency.
std::string as_plain_png(Bitmap bitmap);

// For the decoders.
[[noreturn]] void refuse_broken(const std::string& name, std::string_view reason);
void require_within_limits(std::int64_t width, std::int64_t height, const std::string& name);
Bitmap::Orientation orientation_in(std::string_view exif);

}  // namespace bookgen
