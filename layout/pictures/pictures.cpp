#include "layout/pictures/pictures.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <mutex>

#include <fmt/format.h>
#include <zlib.h>

#include "engine/puzzle/random.hpp"
#include "engine/puzzle/refusal.hpp"
#include "engine/text/words.hpp"
#include "layout/pictures/bitmap.hpp"

namespace bookgen {
namespace {

// This only words the refusal.
Refusal refusal_of_format(std::string_view start, const std::string& name) {
  using namespace std::string_view_literals;
  struct Other {
    std::size_t at;
    std::string_view mark;
    std::string_view what;
    std::string_view remedy;
  };
  constexpr std::string_view from_a_phone =
      "open it in Photos or Preview and export it as JPEG; an iPhone takes JPEGs with Settings, "
      "Camera, Formats, Most Compatible";
  constexpr std::string_view as_bitmap = "open it and save it as PNG or JPEG";
  constexpr std::string_view as_drawing = "open it and save it as SVG or PDF";
  constexpr std::array<Other, 11> others{{{4, "ftyphei", "a HEIC photograph", from_a_phone},
                                          {4, "ftypmif1", "a HEIC photograph", from_a_phone},
                                          {4, "ftypavi", "an AVIF picture", as_bitmap},
                                          {0, "GIF8", "a GIF picture", as_bitmap},
                                          {0, "II*\0"sv, "a TIFF picture", as_bitmap},
                                          {0, "MM\0*"sv, "a TIFF picture", as_bitmap},
                                          {0, "BM", "a BMP picture", as_bitmap},
                                          {0, "8BPS", "a Photoshop file", as_bitmap},
                                          {0, "%!PS", "an EPS file", as_drawing},
                                          {0, "\xC5\xD0\xD3\xC6", "an EPS file", as_drawing},
                                          {0, "\x1F\x8B", "a compressed file", as_drawing}}};
  for (const Other& other : others) {
    if (start.size() > other.at && start.substr(other.at).starts_with(other.mark))
      return Refusal(
          worded("{} is {}, which cannot be printed as it is", name, own_word(other.what)),
          own_word(other.remedy));
  }
  return Refusal(
      worded("{} is not a PNG, JPEG, WebP, SVG or PDF file, whatever its name says", name),
      "export it as one of those");
}

}  // namespace

ReadPictures read_pictures(std::string bytes, const std::string& name) {
  // A PDF may start anywhere in its first kilobyte.
  const std::string_view start = std::string_view(bytes).substr(0, 1024);
  if (bitmap_format_of(start)) return read_bitmap(std::move(bytes), name);
  if (start.find("%PDF-") != std::string_view::npos) return read_pdf(bytes, name);
  if (start.find("<svg") != std::string_view::npos ||
      (lower_case(name).ends_with(".svg") &&
       start.substr(0, 64).find('<') != std::string_view::npos))
    return read_svg(bytes, name);
  throw refusal_of_format(start, name);
}

decltype(Picture::pixels) remembering(PixelSource source) {
  struct Memory {
    std::mutex mutex;
    std::map<std::pair<int, int>, std::shared_ptr<const Pixels>> by_size;
  };
  return [make = std::move(source), memory = std::make_shared<Memory>()](int width, int height) {
    constexpr int most_kept = 2'000'000;
    const std::scoped_lock lock(memory->mutex);
    if (const auto known = memory->by_size.find({width, height}); known != memory->by_size.end())
      return known->second;
    auto pixels = std::make_shared<const Pixels>(make(width, height));
    if (width * height <= most_kept) memory->by_size[{width, height}] = pixels;
    return pixels;
  };
}

bool is_white(std::uint32_t pixel) {
  return (pixel & 0xF8F8F8U) == 0xF8F8F8U;
}

Rect inked_part(const Pixels& pixels, Size size) {
  const Size dot{size.width / pixels.width, size.height / pixels.height};
  std::optional<Rect> ink;
  auto pixel = pixels.rgb.begin();
  for (int row = 0; row < pixels.height; ++row) {
    for (int col = 0; col < pixels.width; ++col) {
      if (is_white(*pixel++)) continue;
      const Rect here = Rect::at({dot.width * (col + 0.5), dot.height * (row + 0.5)}, {});
      ink = ink ? ink->joined(here) : here;
    }
  }
  return ink.value_or(Rect::at({size.width / 2, size.height / 2}, {}));
}

std::vector<ReadPictures::Doubt> doubts_of_blankness(const Pixels& pixels,
                                                     const std::string& name) {
  if (!std::ranges::all_of(pixels.rgb, is_white)) return {};
  return {
      {worded("{} is all white or clear, so nothing of it shows", name),
       worded("pictures stand on white, even on the cover: use the version for light grounds")}};
}

std::uint64_t key_of(std::string_view bytes, int page) {
  const uLong crc = crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  return (Seed{} / crc / bytes.size() / page).value();
}

}  // namespace bookgen
