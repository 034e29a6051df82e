#include "layout/pictures/bitmap.hpp"

#include <algorithm>
#include <memory>
#include <stdexcept>

#include <cairo.h>
#include <fmt/format.h>
#include <libexif/exif-data.h>
#include <png.h>

#include "engine/puzzle/refusal.hpp"
#include "layout/frame/separation.hpp"
#include "layout/pictures/pictures.hpp"

namespace bookgen {
namespace {

// Drawing programs export the whole canvas, on which a logo or a symbol may be small.
Bitmap without_clear_margins(Bitmap bitmap) {
  if (bitmap.has_plates) return bitmap;
  int left = bitmap.width;
  int top = bitmap.height;
  int right = 0;
  int bottom = 0;
  auto pixel = bitmap.pixels.begin();
  for (int row = 0; row < bitmap.height; ++row) {
    for (int col = 0; col < bitmap.width; ++col) {
      if ((*pixel++)[3] == 0) continue;
      left = std::min(left, col);
      right = std::max(right, col + 1);
      top = std::min(top, row);
      bottom = row + 1;
    }
  }
  if (bottom == 0 || (right - left == bitmap.width && bottom - top == bitmap.height)) return bitmap;
  Bitmap inner = Bitmap::blank(right - left, bottom - top, {});
  inner.orientation = bitmap.orientation;
  for (std::ptrdiff_t row = top; row < bottom; ++row)
    std::copy_n(bitmap.pixels.begin() + row * bitmap.width + left, inner.width,
                inner.pixels.begin() + (row - top) * inner.width);
  return inner;
}

// Cairo treats a pixel's four bytes alike when it only copies, so they may as well be plates.
Bitmap upright_at(Bitmap stored, int width, int height) {
  if (stored.orientation == 1 && stored.width == width && stored.height == height) return stored;
  // From the stored picture's unit square to the upright one's.
  constexpr std::array<cairo_matrix_t, 8> turns{{{1, 0, 0, 1, 0, 0},
                                                 {-1, 0, 0, 1, 1, 0},
                                                 {-1, 0, 0, -1, 1, 1},
                                                 {1, 0, 0, -1, 0, 1},
                                                 {0, 1, 1, 0, 0, 0},
                                                 {0, 1, -1, 0, 1, 0},
                                                 {0, -1, -1, 0, 1, 1},
                                                 {0, -1, 1, 0, 0, 1}}};
  const auto surface_on = [](Bitmap& bitmap) {
    return std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>(
        cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(bitmap.pixels.data()),
                                            CAIRO_FORMAT_ARGB32, bitmap.width, bitmap.height,
                                            bitmap.width * 4),
        cairo_surface_destroy);
  };
  Bitmap result = Bitmap::blank(width, height, "the picture");
  result.has_plates = stored.has_plates;
  const auto from = surface_on(stored);
  const auto to = surface_on(result);
  const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context(cairo_create(to.get()),
                                                                   cairo_destroy);
  cairo_scale(context.get(), width, height);
  cairo_transform(context.get(), &turns[stored.orientation - 1]);
  cairo_scale(context.get(), 1.0 / stored.width, 1.0 / stored.height);
  cairo_set_operator(context.get(), CAIRO_OPERATOR_SOURCE);
  cairo_set_source_surface(context.get(), from.get(), 0, 0);
  cairo_pattern_set_extend(cairo_get_source(context.get()), CAIRO_EXTEND_PAD);
  cairo_paint(context.get());
  cairo_surface_finish(to.get());
  return result;
}

std::uint32_t as_word(Bitmap::Pixel pixel) {
  std::uint32_t word = 0;
  for (const std::uint8_t level : pixel) word = word << 8U | level;
  return word;
}

}  // namespace

void refuse_broken(const std::string& name, std::string_view reason) {
  throw Refusal(worded("{} is damaged or cut short: {}", name, reason), "export it again");
}

void require_within_limits(std::int64_t width, std::int64_t height, const std::string& name) {
  constexpr std::int64_t most_pixels = 110'000'000;
  constexpr std::int64_t longest_side = 30'000;
  if (std::max(width, height) > longest_side || width * height > most_pixels) {
    throw Refusal(worded("{} has {} × {} pixels, over the limit of 110 megapixels and {} a side",
                         name, width, height, longest_side),
                  "scale it down: 300 pixels for each printed inch are enough");
  }
}

Bitmap Bitmap::blank(std::int64_t width, std::int64_t height, const std::string& name) {
  require_within_limits(width, height, name);
  Bitmap bitmap{static_cast<int>(width), static_cast<int>(height),
                std::vector<Pixel>(static_cast<std::size_t>(width * height))};
  bitmap.stored_size = {Length::from_points(bitmap.width), Length::from_points(bitmap.height)};
  return bitmap;
}

Bitmap::Orientation orientation_in(std::string_view exif) {
  // A JPEG has this heading before the data, and the other formats may leave it out.
  constexpr std::string_view heading("Exif\0\0", 6);
  if (exif.starts_with(heading)) exif.remove_prefix(heading.size());
  const std::string block = std::string(heading).append(exif);
  const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data(
      exif_data_new_from_data(reinterpret_cast<const unsigned char*>(block.data()),
                              static_cast<unsigned>(block.size())),
      exif_data_unref);
  const ExifEntry* entry =
      data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  const int value = entry != nullptr && entry->size >= 2
                        ? exif_get_short(entry->data, exif_data_get_byte_order(data.get()))
                        : 1;
  return value >= 1 && value <= 8 ? value : 1;
}

std::optional<BitmapFormat> bitmap_format_of(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return BitmapFormat::png;
  if (bytes.starts_with("\xFF\xD8")) return BitmapFormat::jpeg;
  if (bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP")
    return BitmapFormat::webp;
  return std::nullopt;
}

Bitmap decode_bitmap(std::string_view bytes, const std::string& name, int least_side) {
  const std::optional<BitmapFormat> format = bitmap_format_of(bytes);
  if (!format)
    throw Refusal(worded("{} is not a PNG, JPEG or WebP", name), "put one of those in its place");
  return format == BitmapFormat::png    ? decode_png(bytes, name)
         : format == BitmapFormat::jpeg ? decode_jpeg(bytes, name, least_side)
                                        : decode_webp(bytes, name);
}

Pixels printed(Bitmap bitmap, int width, int height) {
  for (Bitmap::Pixel& pixel : bitmap.pixels) {
    if (bitmap.has_plates || pixel[3] == 255) continue;
    for (int channel = 0; channel < 3; ++channel)
      pixel[channel] = static_cast<std::uint8_t>(255 - (255 - pixel[channel]) * pixel[3] / 255);
  }
  bitmap = upright_at(std::move(bitmap), width, height);
  Pixels result{width, height, std::vector<std::uint32_t>(bitmap.pixels.size())};
  if (bitmap.has_plates) {
    result.plates.resize(bitmap.pixels.size());
    std::ranges::transform(bitmap.pixels, result.plates.begin(), as_word);
    // Working out a look is slow, and most pixels of a page are like the one before.
    for (std::size_t i = 0; i < result.rgb.size(); ++i)
      result.rgb[i] = i > 0 && result.plates[i] == result.plates[i - 1]
                          ? result.rgb[i - 1]
                          : look_of_plates(result.plates[i]);
  } else {
    std::ranges::transform(bitmap.pixels, result.rgb.begin(),
                           [](Bitmap::Pixel pixel) { return as_word(pixel) >> 8U; });
  }
  return result;
}

std::string as_plain_png(Bitmap bitmap) {
  const int width = bitmap.is_turned() ? bitmap.height : bitmap.width;
  const int height = bitmap.is_turned() ? bitmap.width : bitmap.height;
  bitmap = upright_at(std::move(bitmap), width, height);
  if (bitmap.has_plates) {
    for (Bitmap::Pixel& pixel : bitmap.pixels) {
      const std::uint32_t rgb = look_of_plates(as_word(pixel));
      pixel = {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
               static_cast<std::uint8_t>(rgb), 255};
    }
  }
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = width;
  image.height = height;
  image.format = PNG_FORMAT_RGBA;
  image.flags = PNG_IMAGE_FLAG_FAST;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string png(size, '\0');
  if (png_image_write_to_memory(&image, png.data(), &size, 0, bitmap.pixels.data(), 0, nullptr) ==
      0)
    throw std::runtime_error(image.message);
  png.resize(size);
  return png;
}

// It is decoded here to find any fault, and again when it is drawn, so that none is held.
ReadPictures read_bitmap(std::string bytes, const std::string& name) {
  const auto decode = [name](const std::string& file, int side) {
    return without_clear_margins(decode_bitmap(file, name, side));
  };
  constexpr int glance = 300;
  Bitmap whole = decode(bytes, glance);
  Size size = whole.stored_size;
  if (whole.is_turned()) std::swap(size.width, size.height);
  const Picture::Sort sort = bitmap_format_of(bytes) == BitmapFormat::jpeg
                                 ? Picture::Sort::photograph
                                 : Picture::Sort::bitmap;
  const std::uint64_t key = key_of(bytes);
  PixelSource source = [decode, file = std::move(bytes)](int width, int height) {
    return printed(decode(file, std::max(width, height)), width, height);
  };
  Picture picture{sort, name, key, size, Rect::at({}, size), remembering(std::move(source))};
  picture.largest_pixel = 1_pt;
  // Which way up it stands makes no difference to whether it is blank.
  whole.orientation = 1;
  const int width = whole.width;
  const int height = whole.height;
  return {{std::make_shared<const Picture>(std::move(picture))},
          doubts_of_blankness(printed(std::move(whole), width, height), name)};
}

}  // namespace bookgen
