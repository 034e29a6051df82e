#include "layout/press/plates.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>
#include <turbojpeg.h>

#include "engine/farm/parallel.hpp"
#include "layout/frame/separation.hpp"
#include "layout/pdf/objects.hpp"
#include "layout/pictures/redraw.hpp"

namespace bookgen {
namespace {

std::string grey_jpeg(const std::string& levels, const Pixels& pixels) {
  constexpr int quality = 93;
  const std::unique_ptr<void, decltype(&tjDestroy)> encoder(tjInitCompress(), tjDestroy);
  unsigned long size = tjBufSize(pixels.width, pixels.height, TJSAMP_GRAY);
  std::string jpeg(size, '\0');
  auto* buffer = reinterpret_cast<unsigned char*>(jpeg.data());
  if (tjCompress2(encoder.get(), reinterpret_cast<const unsigned char*>(levels.data()),
                  pixels.width, 0, pixels.height, TJPF_GRAY, &buffer, &size, TJSAMP_GRAY, quality,
                  TJFLAG_NOREALLOC) != 0)
    throw std::runtime_error(tjGetErrorStr2(encoder.get()));
  return jpeg.substr(0, size);
}

struct PackedImage {
  std::string dictionary;
  std::string filter;
  std::string bytes;
};

// Four plates are kept exactly, since JPEG's noise could take them over the limit of ink.
PackedImage packed(const Image& image, double most_ink) {
  const std::shared_ptr<const Pixels> pixels = image.pixels();
  const std::string plates = separated(*pixels, image, most_ink);
  const bool as_jpeg = image.picture->sort == Picture::Sort::photograph && !image.in_colour;
  return {fmt::format("<< /Type /XObject /Subtype /Image /Width {} /Height {} /BitsPerComponent 8 "
                      "/ColorSpace /Device{} >>",
                      pixels->width, pixels->height, image.in_colour ? "CMYK" : "Gray"),
          as_jpeg ? "/DCTDecode" : "/FlateDecode",
          as_jpeg ? grey_jpeg(plates, *pixels) : deflated(plates)};
}

QPDFObjectHandle stream_of(QPDF& pdf, const PackedImage& image) {
  QPDFObjectHandle stream = QPDFObjectHandle::newStream(&pdf);
  stream.replaceDict(QPDFObjectHandle::parse(image.dictionary));
  stream.replaceStreamData(image.bytes, QPDFObjectHandle::newName(image.filter),
                           QPDFObjectHandle::newNull());
  return stream;
}

// It fills the unit square, as an image does.
QPDFObjectHandle form_of(QPDF& pdf, const Image& image, const Printer& printer) {
  const Picture& picture = *image.picture;
  const std::unique_ptr<QPDF> source = new_pdf();
  source->setImmediateCopyFrom(true);
  source->processMemoryFile(picture.name.c_str(), picture.pdf->data(), picture.pdf->size());
  QPDFPageObjectHelper page = QPDFPageDocumentHelper(*source).getAllPages().at(picture.pdf_page);
  const RedrawnPage redrawn = redraw(
      page, picture.size, image.in_colour ? std::optional(printer.cover.most_ink) : std::nullopt,
      printer.minimums.line / image.scale());
  QPDFObjectHandle form = stream_of(
      pdf, {"<< /Type /XObject /Subtype /Form /BBox [0 0 1 1] /Resources << /Font << >> >> >>",
            "/FlateDecode", deflated(redrawn.content)});
  for (const auto& [name, font] : redrawn.fonts) {
    form.getDict()
        .getKey("/Resources")
        .getKey("/Font")
        .replaceKey(name, pdf.copyForeignObject(
                              font.isIndirect() ? font : source->makeIndirectObject(font)));
  }
  return form;
}

// A drawing whose lines or type would be under the printer's least is left to pixels.
bool stays_vectors(const Image& image, const Minimums& least) {
  const Picture& picture = *image.picture;
  const auto is_under = [&](std::optional<Length> own, Length limit) {
    return own && *own * image.scale() < limit - hair;
  };
  return picture.pdf &&
         (picture.sort == Picture::Sort::page || !(is_under(picture.thinnest_line, least.line) ||
                                                   is_under(picture.smallest_type, least.type)));
}

}  // namespace

std::map<std::string, QPDFObjectHandle> embed_images(QPDF& pdf,
                                                     const std::vector<std::vector<Image>>& by_page,
                                                     const Printer& printer) {
  struct Use {
    Image largest;
    bool as_vectors = true;
    PackedImage pixels = {};
  };
  std::map<std::string, Use> uses;
  for (const std::vector<Image>& images : by_page) {
    for (const Image& image : images) {
      Use& use = uses.emplace(image.name(), Use{image}).first->second;
      if (image.scale() > use.largest.scale()) use.largest = image;
      use.as_vectors = use.as_vectors && stays_vectors(image, printer.minimums);
    }
  }
  std::vector<Use*> all;
  all.reserve(uses.size());
  for (auto& each : uses) all.push_back(&each.second);
  in_parallel(all.size(), [&](std::size_t i) {
    if (!all[i]->as_vectors) all[i]->pixels = packed(all[i]->largest, printer.cover.most_ink);
  });
  std::map<std::string, QPDFObjectHandle> objects;
  for (auto& [name, use] : uses)
    objects[name] = use.as_vectors ? form_of(pdf, use.largest, printer)
                                   : stream_of(pdf, std::exchange(use.pixels, {}));
  return objects;
}

}  // namespace bookgen
