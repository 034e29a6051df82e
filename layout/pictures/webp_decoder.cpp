#include <memory>

#include <webp/decode.h>
#include <webp/demux.h>

#include "engine/puzzle/refusal.hpp"
#include "layout/pictures/bitmap.hpp"
#include "layout/pictures/colour_profile.hpp"

namespace bookgen {

Bitmap decode_webp(std::string_view bytes, const std::string& name) {
  const WebPData file{reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
  const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> parts(WebPDemux(&file),
                                                                       WebPDemuxDelete);
  WebPBitstreamFeatures features{};
  if (!parts || WebPGetFeatures(file.bytes, file.size, &features) != VP8_STATUS_OK)
    refuse_broken(name, "its parts cannot be told apart");
  if (features.has_animation != 0)
    throw Refusal(worded("{} is an animation", name), "export the frame that you want as a PNG");
  Bitmap bitmap = Bitmap::blank(features.width, features.height, name);
  if (WebPDecodeRGBAInto(file.bytes, file.size,
                         reinterpret_cast<std::uint8_t*>(bitmap.pixels.data()),
                         bitmap.pixels.size() * 4, bitmap.width * 4) == nullptr)
    refuse_broken(name, "its pixels cannot be read");
  const auto part = [&](const char* code) {
    WebPChunkIterator found{};
    WebPDemuxGetChunk(parts.get(), code, 1, &found);
    const std::string_view data(reinterpret_cast<const char*>(found.chunk.bytes), found.chunk.size);
    WebPDemuxReleaseChunkIterator(&found);
    return data;
  };
  bitmap.orientation = orientation_in(part("EXIF"));
  if (const auto profile = ColourProfile::from_icc(part("ICCP"), false, name))
    profile->convert(bitmap);
  return bitmap;
}

}  // namespace bookgen
