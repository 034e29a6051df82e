#include <algorithm>
#include <span>

#include <png.h>

#include "engine/puzzle/refusal.hpp"
#include "layout/pictures/bitmap.hpp"
#include "layout/pictures/colour_profile.hpp"

namespace bookgen {
namespace {

// libpng's hook may not return from a fault, so it throws through it.
class PngDecoder {
 public:
  PngDecoder(std::string_view bytes, const std::string& name) : rest_(bytes), name_(name) {}
  PngDecoder(const PngDecoder&) = delete;
  PngDecoder& operator=(const PngDecoder&) = delete;
  ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }

  Bitmap decode() {
    if (info_ == nullptr) throw std::bad_alloc();
    png_set_read_fn(png_, this, read);
    png_set_option(png_, PNG_SKIP_sRGB_CHECK_PROFILE, PNG_OPTION_ON);
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_ALWAYS,
                                reinterpret_cast<png_const_bytep>("cICP"), 1);
    png_read_info(png_, info_);
    Bitmap bitmap =
        Bitmap::blank(png_get_image_width(png_, info_), png_get_image_height(png_, info_), name_);
    const std::optional<ColourProfile> profile = colour_profile();
    png_set_expand(png_);
    png_set_scale_16(png_);
    png_set_gray_to_rgb(png_);
    png_set_add_alpha(png_, 255, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png_);
    png_read_update_info(png_, info_);
    for (int pass = 0; pass < passes; ++pass) {
      for (std::size_t at = 0; at < bitmap.pixels.size(); at += bitmap.width)
        png_read_row(png_, reinterpret_cast<png_bytep>(&bitmap.pixels[at]), nullptr);
    }
    // The orientation may follow the pixels.
    png_read_end(png_, info_);
    png_uint_32 size = 0;
    png_bytep exif = nullptr;
    if (png_get_eXIf_1(png_, info_, &size, &exif) != 0)
      bitmap.orientation = orientation_in({reinterpret_cast<const char*>(exif), size});
    if (profile) profile->convert(bitmap);
    return bitmap;
  }

 private:
  [[noreturn]] static void fail(png_structp png, png_const_charp message) {
    refuse_broken(static_cast<PngDecoder*>(png_get_error_ptr(png))->name_, message);
  }

  static void read(png_structp png, png_bytep into, std::size_t count) {
    std::string_view& rest = static_cast<PngDecoder*>(png_get_io_ptr(png))->rest_;
    if (rest.size() < count) png_error(png, "it ends too soon");
    rest.remove_prefix(rest.copy(reinterpret_cast<char*>(into), count));
  }

  // A video's colour space, which comes without a profile where it is high dynamic range.
  void require_no_video_colours() const {
    png_unknown_chunkp chunks = nullptr;
    const int count = png_get_unknown_chunks(png_, info_, &chunks);
    constexpr std::array<png_byte, 2> srgb{1, 13};
    for (const png_unknown_chunk& chunk : std::span(chunks, count)) {
      if (chunk.size >= srgb.size() && !std::equal(srgb.begin(), srgb.end(), chunk.data))
        throw Refusal(worded("{} has the colours of a video or an HDR screen", name_),
                      "export it again, in sRGB");
    }
  }

  // In the order of precedence that the format gives.
  std::optional<ColourProfile> colour_profile() const {
    png_charp title = nullptr;
    int packing = 0;
    png_bytep icc = nullptr;
    png_uint_32 size = 0;
    const bool is_grey = (png_get_color_type(png_, info_) & PNG_COLOR_MASK_COLOR) == 0;
    if (png_get_iCCP(png_, info_, &title, &packing, &icc, &size) != 0)
      return ColourProfile::from_icc({reinterpret_cast<const char*>(icc), size}, is_grey, name_);
    require_no_video_colours();
    double encoding = 0;
    if (png_get_valid(png_, info_, PNG_INFO_sRGB) != 0 || png_get_gAMA(png_, info_, &encoding) == 0)
      return std::nullopt;
    ColourProfile::Primaries xy = ColourProfile::srgb_primaries;
    png_get_cHRM(png_, info_, xy.data(), &xy[1], &xy[2], &xy[3], &xy[4], &xy[5], &xy[6], &xy[7]);
    return ColourProfile::from_curve(1 / encoding, xy, name_);
  }

  std::string_view rest_;
  const std::string& name_;
  png_structp png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail,
                                            [](png_structp, png_const_charp) {});
  png_infop info_ = png_create_info_struct(png_);
};

}  // namespace

Bitmap decode_png(std::string_view bytes, const std::string& name) {
  return PngDecoder(bytes, name).decode();
}

}  // namespace bookgen
