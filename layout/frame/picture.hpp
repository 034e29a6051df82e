#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "layout/frame/geometry.hpp"

namespace bookgen {

// Row by row from the top, each as 0xRRGGBB, on white paper.
struct Pixels {
  int width = 0;
  int height = 0;
  std::vector<std::uint32_t> rgb = {};
  // The ink of each as 0xCCMMYYKK, if the picture was made for a press. Otherwise it is empty.
  std::vector<std::uint32_t> plates = {};
};

// From 0 for black to 255.
inline unsigned grey_level(std::uint32_t rgb) {
  return (77 * (rgb >> 16U & 255U) + 151 * (rgb >> 8U & 255U) + 28 * (rgb & 255U)) / 256;
}

// A user's picture, or a page of their PDF. It is upright, and threads may share it.
struct Picture {
  enum class Sort : std::uint8_t { photograph, bitmap, drawing, page };

  Sort sort = Sort::bitmap;
  // For messages.
  std::string name;
  // Follows from its contents.
  std::uint64_t key = 0;
  // A pixel counts as a point.
  Size size;
  Rect ink = {};
  std::function<std::shared_ptr<const Pixels>(int width, int height)> pixels;

  // The PDF that has it as vectors, and its page there from 0. None where a press needs pixels.
  std::shared_ptr<const std::string> pdf = {};
  int pdf_page = 0;
  // At its own size.
  std::optional<Length> smallest_type = {};
  std::optional<Length> thinnest_line = {};
  // The side of a pixel: its own, or that of the coarsest picture inside it.
  std::optional<Length> largest_pixel = {};

  // The same page with what its file has beyond the trim, and where that lies from the trim's
  // corner.
  std::shared_ptr<const Picture> with_bleed = {};
  Rect bleed_area = {};
  // Of a drawing that was left on a sheet of paper, as a logo often is: the drawing alone.
  std::shared_ptr<const Picture> without_sheet = {};

  bool has_resolution() const { return sort <= Sort::bitmap; }
  // As large as fits.
  Size size_within(Size room) const {
    const double scale = std::min(room.width / size.width, room.height / size.height);
    return {size.width * scale, size.height * scale};
  }
};
using PicturePtr = std::shared_ptr<const Picture>;

}  // namespace bookgen
