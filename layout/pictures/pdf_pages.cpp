// A PDF's pages as pictures.
#include <limits>
#include <sstream>

#include <fmt/format.h>

#include "engine/puzzle/refusal.hpp"
#include "layout/pictures/bitmap.hpp"
#include "layout/pictures/converters.hpp"
#include "layout/pictures/pictures.hpp"
#include "layout/pictures/printable_pdf.hpp"

namespace bookgen {
namespace {

// Has Poppler draw one sheet.
struct SheetPainter {
  std::shared_ptr<const std::string> file;
  std::string name;
  PrintablePdf::Sheet sheet;

  Pixels operator()(int width, int height) const {
    if (!sheet.findings.has_plates) return in_light(width, height);
    Pixels plates = in_plates(width, height);
    if (!sheet.findings.has_light) return plates;
    // Poppler turns screen colours into plates crudely, and black ink into a dark grey on screen.
    // So each drawing gives the part that it has right.
    Pixels light = in_light(width, height);
    for (std::size_t i = 0; i < std::min(light.rgb.size(), plates.rgb.size()); ++i) {
      if (plates.plates[i] >> 8U == 0) light.rgb[i] = plates.rgb[i];
    }
    return light;
  }

  std::vector<std::string> options(int width, int height) const {
    const std::string number = std::to_string(sheet.index + 1);
    // Poppler scales a page before it turns it.
    if (sheet.is_turned) std::swap(width, height);
    return {"-hide-annotations",
            "-singlefile",
            "-f",
            number,
            "-l",
            number,
            "-scale-to-x",
            std::to_string(width),
            "-scale-to-y",
            std::to_string(height)};
  }

  Pixels in_light(int width, int height) const {
    const std::string ppm = pdf_page_as(PageImage::rgb_ppm, options(width, height), *file, name);
    Pixels pixels;
    std::string format;
    std::istringstream(ppm.substr(0, 32)) >> format >> pixels.width >> pixels.height;
    pixels.rgb.resize(static_cast<std::size_t>(pixels.width) * pixels.height);
    if (pixels.rgb.empty() || ppm.size() < pixels.rgb.size() * 3)
      throw Refusal(worded("{} cannot be drawn", name), "export it again");
    auto level = ppm.end() - std::ssize(pixels.rgb) * 3;
    for (std::uint32_t& pixel : pixels.rgb) {
      for (int channel = 0; channel < 3; ++channel)
        pixel = pixel << 8U | static_cast<unsigned char>(*level++);
    }
    return pixels;
  }

  Pixels in_plates(int width, int height) const {
    std::vector<std::string> words = options(width, height);
    words.insert(words.end(), {"-jpegcmyk", "-jpegopt", "quality=100"});
    Bitmap bitmap = decode_jpeg(pdf_page_as(PageImage::cmyk_jpeg, words, *file, name), name,
                                std::numeric_limits<int>::max());
    // JPEG's rounding would put specks on bare paper, and holes in solid ink.
    constexpr int noise = 2;
    for (Bitmap::Pixel& pixel : bitmap.pixels) {
      for (std::uint8_t& plate : pixel)
        plate = plate <= noise ? std::uint8_t{0} : plate >= 255 - noise ? std::uint8_t{255} : plate;
    }
    const int drawn_width = bitmap.width;
    const int drawn_height = bitmap.height;
    return printed(std::move(bitmap), drawn_width, drawn_height);
  }
};

// To a point.
Rect ink_on(const SheetPainter& painter) {
  const Size size = painter.sheet.area.size();
  const double times = 800_pt / std::max(size.width, size.height);
  const Pixels pixels = painter.in_light(static_cast<int>(size.width.points() * times) + 1,
                                         static_cast<int>(size.height.points() * times) + 1);
  return inked_part(pixels, size);
}

// Type and lines count only inside the trim, since crop marks may reach into the bleed.
Picture picture_of(const SheetPainter& painter, const RedrawnPage& inside_trim,
                   std::string_view source) {
  const PrintablePdf::Sheet& sheet = painter.sheet;
  return {.sort = Picture::Sort::page,
          .name = painter.name,
          .key = key_of(source, sheet.index),
          .size = sheet.area.size(),
          .ink = Rect::at({}, sheet.area.size()),
          .pixels = remembering(painter),
          .pdf = sheet.findings.beyond_vectors.empty() ? painter.file : nullptr,
          .pdf_page = sheet.index,
          .smallest_type = inside_trim.smallest_type,
          .thinnest_line = inside_trim.thinnest_line,
          .largest_pixel = inside_trim.largest_pixel};
}

}  // namespace

ReadPictures read_pdf(const std::string& bytes, const std::string& name) {
  const PrintablePdf pdf = printable_pdf(bytes, name);
  ReadPictures read;
  for (const PrintablePdf::Page& page : pdf.pages) {
    const RedrawnPage& findings = page.trimmed.findings;
    const SheetPainter painter{pdf.file, page.name, page.trimmed};
    Picture picture = picture_of(painter, findings, bytes);
    picture.ink = ink_on(painter);
    if (page.with_bleed) {
      picture.with_bleed = std::make_shared<const Picture>(
          picture_of({pdf.file, page.name, *page.with_bleed}, findings, bytes));
      picture.bleed_area = page.with_bleed->area;
    }
    if (page.had_comments)
      read.doubts.push_back({worded("{} has comments, which are not printed", page.name),
                             worded("delete them there once they are dealt with")});
    if (!picture.pdf && findings.smallest_type) {
      read.doubts.push_back(
          {worded("{} has {}, so it is printed as one picture, at 300 dpi or more", page.name,
                  findings.beyond_vectors),
           worded("its text is then no longer text; a Markdown page keeps it so")});
    }
    read.pictures.push_back(std::make_shared<const Picture>(std::move(picture)));
  }
  return read;
}

}  // namespace bookgen
