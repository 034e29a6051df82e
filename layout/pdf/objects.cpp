#include "layout/pdf/objects.hpp"

#include <stdexcept>

#include <zlib.h>

namespace bookgen {
namespace {

class LimitedSink : public Pipeline {
 public:
  LimitedSink() : Pipeline("contents", nullptr) {}

  using Pipeline::write;
  void write(const unsigned char* data, std::size_t size) override {
    constexpr std::size_t most = std::size_t{50} << 20U;
    is_full = is_full || bytes.size() + size > most;
    // qpdf catches this and stops unpacking.
    if (is_full) throw std::runtime_error("too large");
    bytes.append(reinterpret_cast<const char*>(data), size);
  }
  void finish() override {}

  std::string bytes;
  bool is_full = false;
};

}  // namespace

std::string stream_contents(PdfObject stream) {
  LimitedSink sink;
  bool is_unpacked = false;
  const bool is_read =
      stream.isStream() && stream.pipeStreamData(&sink, &is_unpacked, 0, qpdf_dl_specialized, true);
  if (sink.is_full) throw std::runtime_error("its drawing is over the limit of 50 MB");
  if (!is_read || !is_unpacked) throw std::runtime_error("a part of its drawing is damaged");
  return std::move(sink.bytes);
}

std::string deflated(const std::string& bytes) {
  uLongf size = compressBound(bytes.size());
  std::string packed(size, '\0');
  constexpr int quick_level = 3;
  if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
                reinterpret_cast<const Bytef*>(bytes.data()), bytes.size(), quick_level) != Z_OK) {
    throw std::bad_alloc();
  }
  packed.resize(size);
  return packed;
}

}  // namespace bookgen
