#include "layout/text/data_url.hpp"

#include <memory>

#include <glib.h>

namespace bookgen {

std::string data_url(std::string_view type, std::string_view bytes) {
  const std::unique_ptr<gchar, decltype(&g_free)> encoded(
      g_base64_encode(reinterpret_cast<const guchar*>(bytes.data()), bytes.size()), g_free);
  return std::string("data:").append(type).append(";base64,").append(encoded.get());
}

std::string bytes_of_data_url(std::string_view address) {
  const std::size_t comma = address.find(',');
  if (comma == std::string_view::npos || !address.substr(0, comma).ends_with(";base64")) return {};
  std::string bytes(address.substr(comma + 1));
  gsize size = 0;
  if (bytes.size() > 1) g_base64_decode_inplace(bytes.data(), &size);
  bytes.resize(size);
  return bytes;
}

}  // namespace bookgen
