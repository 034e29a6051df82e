#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <memory>

#include <jpeglib.h>
// It needs the one above first.
#include <jerror.h>

#include "layout/pictures/bitmap.hpp"
#include "layout/pictures/colour_profile.hpp"

namespace bookgen {
namespace {

// libjpeg's hooks may not return from a fault, so they throw through it.
class JpegDecoder {
 public:
  explicit JpegDecoder(const std::string& name) : name_(name) {
    info_.err = jpeg_std_error(&errors_);
    errors_.error_exit = fail;
    errors_.emit_message = consider_warning;
    info_.client_data = this;
    jpeg_create_decompress(&info_);
    progress_.progress_monitor = count_scans;
    info_.progress = &progress_;
  }
  JpegDecoder(const JpegDecoder&) = delete;
  JpegDecoder& operator=(const JpegDecoder&) = delete;
  ~JpegDecoder() { jpeg_destroy_decompress(&info_); }

  Bitmap decode(std::string_view bytes, int least_side) {
    jpeg_mem_src(&info_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
    jpeg_save_markers(&info_, exif_marker, 0xFFFF);
    jpeg_save_markers(&info_, profile_marker, 0xFFFF);
    jpeg_read_header(&info_, TRUE);
    require_within_limits(info_.image_width, info_.image_height, name_);
    notices_missing_data_ = jpeg_has_multiple_scans(&info_) == FALSE && info_.arith_code == FALSE;
    const bool has_plates = info_.out_color_space == JCS_CMYK;
    if (!has_plates) info_.out_color_space = JCS_EXT_RGBA;
    // The decoder scales by eighths at no cost.
    const std::int64_t side = std::max(info_.image_width, info_.image_height);
    info_.scale_num = static_cast<unsigned>(
        std::clamp<std::int64_t>((std::int64_t{8} * least_side + side - 1) / side, 1, 8));
    info_.scale_denom = 8;
    jpeg_start_decompress(&info_);

    Bitmap bitmap = Bitmap::blank(info_.output_width, info_.output_height, name_);
    bitmap.stored_size = {Length::from_points(info_.image_width),
                          Length::from_points(info_.image_height)};
    bitmap.has_plates = has_plates;
    bitmap.orientation = orientation();
    while (info_.output_scanline < info_.output_height) {
      auto* row = reinterpret_cast<JSAMPLE*>(
          &bitmap.pixels[std::size_t{info_.output_scanline} * info_.output_width]);
      jpeg_read_scanlines(&info_, &row, 1);
    }
    if (!has_plates) {
      if (const auto profile = ColourProfile::from_icc(icc(), info_.num_components == 1, name_))
        profile->convert(bitmap);
    } else if (info_.saw_Adobe_marker != FALSE) {
      // Adobe stores each plate as the light that it leaves.
      for (Bitmap::Pixel& pixel : bitmap.pixels) {
        for (std::uint8_t& plate : pixel) plate = static_cast<std::uint8_t>(255 - plate);
      }
    }
    return bitmap;
  }

 private:
  static constexpr int exif_marker = JPEG_APP0 + 1;
  static constexpr int profile_marker = JPEG_APP0 + 2;

  static JpegDecoder& owner(j_common_ptr info) {
    return *static_cast<JpegDecoder*>(info->client_data);
  }

  [[noreturn]] static void fail(j_common_ptr info) {
    std::array<char, JMSG_LENGTH_MAX> message{};
    info->err->format_message(info, message.data());
    refuse_broken(owner(info).name_, message.data());
  }

  // Phones' files raise these, which leave every pixel as it should be. The others mean that some
  // were made up.
  static void consider_warning(j_common_ptr info, int level) {
    constexpr std::array harmless{JWRN_EXTRANEOUS_DATA, JWRN_JFIF_MAJOR, JWRN_NOT_SEQUENTIAL,
                                  JWRN_ADOBE_XFORM};
    const int code = info->err->msg_code;
    if (level >= 0 || std::ranges::count(harmless, code) > 0) return;
    // If more than the end mark is missing, another warning follows.
    if (code == JWRN_JPEG_EOF && owner(info).notices_missing_data_) return;
    fail(info);
  }

  // Each scan goes over the whole picture, so a small file could take hours.
  static void count_scans(j_common_ptr info) {
    constexpr int most_scans = 500;
    if (owner(info).info_.input_scan_number > most_scans)
      refuse_broken(owner(info).name_, "it has over 500 scans");
  }

  Bitmap::Orientation orientation() const {
    for (jpeg_saved_marker_ptr each = info_.marker_list; each != nullptr; each = each->next) {
      const std::string_view data(reinterpret_cast<const char*>(each->data), each->data_length);
      if (each->marker == exif_marker && data.starts_with("Exif")) return orientation_in(data);
    }
    return 1;
  }

  std::string icc() {
    JOCTET* data = nullptr;
    unsigned size = 0;
    if (jpeg_read_icc_profile(&info_, &data, &size) == FALSE) return {};
    const std::unique_ptr<JOCTET, decltype(&std::free)> owned(data, std::free);
    return {reinterpret_cast<const char*>(data), size};
  }

  const std::string& name_;
  jpeg_decompress_struct info_{};
  jpeg_error_mgr errors_{};
  jpeg_progress_mgr progress_{};
  bool notices_missing_data_ = false;
};

}  // namespace

Bitmap decode_jpeg(std::string_view bytes, const std::string& name, int least_side) {
  return JpegDecoder(name).decode(bytes, least_side);
}

}  // namespace bookgen
