#include "tests/support/brought.hpp"

#include <memory>

#include <fmt/format.h>
#include <turbojpeg.h>

namespace bookgen {
namespace {

std::string compressed_jpeg(const std::vector<unsigned char>& pixels, int width, int height,
                            int format) {
  const std::unique_ptr<void, decltype(&tjDestroy)> encoder(tjInitCompress(), tjDestroy);
  unsigned long size = tjBufSize(width, height, TJSAMP_444) * 2;
  std::string jpeg(size, '\0');
  auto* buffer = reinterpret_cast<unsigned char*>(jpeg.data());
  tjCompress2(encoder.get(), pixels.data(), width, 0, height, format, &buffer, &size, TJSAMP_444,
              100, TJFLAG_NOREALLOC);
  jpeg.resize(size);
  return jpeg;
}

}  // namespace

std::string jpeg_of(int width, int height, int orientation) {
  std::vector<unsigned char> pixels;
  for (int i = 0; i < width * height; ++i) {
    const bool red = i % width < width / 2 && i / width < height / 2;
    pixels.insert(pixels.end(), {static_cast<unsigned char>(red ? 255 : 0), 0,
                                 static_cast<unsigned char>(red ? 0 : 255)});
  }
  using namespace std::string_literals;
  return compressed_jpeg(pixels, width, height, TJPF_RGB)
      .insert(2,
              "\xFF\xE1\0\x22"
              "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s +
                  static_cast<char>(orientation) + "\0\0\0\0\0\0"s);
}

std::string cmyk_jpeg_of(std::array<std::uint8_t, 4> ink) {
  constexpr int side = 16;
  std::vector<unsigned char> pixels(std::size_t{side} * side * 4);
  for (std::size_t i = 0; i < pixels.size(); ++i)
    pixels[i] = static_cast<unsigned char>(255 - ink[i % 4]);
  return compressed_jpeg(pixels, side, side, TJPF_CMYK);
}

std::string svg_of(const std::string& drawing) {
  return R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">)" + drawing + "</svg>";
}

std::string pdf_stream(const std::string& entries, const std::string& content) {
  return fmt::format("<< {} /Length {} >>\nstream\n{}\nendstream", entries, content.size(),
                     content);
}

std::string pdf_of(const PdfParts& parts) {
  std::vector<std::string> objects{
      fmt::format("<< /Type /Catalog /Pages 2 0 R {} >>", parts.catalogue),
      "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
      fmt::format(
          "<< /Type /Page /Parent 2 0 R /MediaBox [{}] /Contents 4 0 R /Resources << {} >> {} >>",
          parts.media_box, parts.resources, parts.page),
      pdf_stream("", parts.content)};
  objects.insert(objects.end(), parts.objects.begin(), parts.objects.end());
  std::string pdf = "%PDF-1.6\n";
  std::string table = fmt::format("xref\n0 {}\n0000000000 65535 f \n", objects.size() + 1);
  for (std::size_t i = 0; i < objects.size(); ++i) {
    table += fmt::format("{:010} 00000 n \n", pdf.size());
    pdf += fmt::format("{} 0 obj\n{}\nendobj\n", i + 1, objects[i]);
  }
  return pdf + fmt::format("{}trailer\n<< /Size {} /Root 1 0 R >>\nstartxref\n{}\n%%EOF\n", table,
                           objects.size() + 1, pdf.size());
}

std::string pdf_of(const std::string& content, const std::string& resources) {
  return pdf_of(PdfParts{content, resources});
}

std::string real_file(const std::string& name) {
  return read_file(BOOKGEN_SOURCE_DIR "/tests/brought/files/" + name);
}

std::string BookWithPictures::book(const std::string& keys) {
  return "seed: 1\npage: {size: 6x9in}\nsections: [{kind: sudoku, size: 4, count: 2}]\n" + keys;
}

std::string BookWithPictures::images() const {
  return shell_output("pdfimages -list " + shell_word(out("book.pdf")));
}

std::string BookWithPictures::drawing() const {
  return shell_output("qpdf --qdf --decode-level=generalized " + shell_word(out("book.pdf")) +
                      " -");
}

}  // namespace bookgen
