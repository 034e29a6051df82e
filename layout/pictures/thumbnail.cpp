#include "layout/pictures/thumbnail.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>

namespace bookgen {
namespace {

// In a cell of 10 mm, a pixel is then about a tenth of a millimetre.
constexpr int thumbnail_side = 64;
constexpr int paper_level = 255;

// The picture as it stands in its cell: as large as fits, and in the middle.
std::vector<std::uint32_t> square_of(const Picture& picture) {
  const Length side = Length::from_points(thumbnail_side);
  const Size size = picture.size_within({side, side});
  const auto whole = [](Length length) {
    return std::max(1, static_cast<int>(std::lround(length.points())));
  };
  const auto pixels = picture.pixels(whole(size.width), whole(size.height));
  const int width = std::min(pixels->width, thumbnail_side);
  const int height = std::min(pixels->height, thumbnail_side);
  std::vector<std::uint32_t> square(std::size_t{thumbnail_side} * thumbnail_side, 0xFFFFFFU);
  for (std::ptrdiff_t row = 0; row < height; ++row) {
    std::copy_n(pixels->rgb.begin() + row * pixels->width, width,
                square.begin() + (row + (thumbnail_side - height) / 2) * thumbnail_side +
                    (thumbnail_side - width) / 2);
  }
  return square;
}

// Two tones in different cells must be an eighth of the scale apart. A much paler tint still shows
// against bare paper, so pale pictures are told apart by their outlines.
bool is_clearly_darker(int one, int other) {
  constexpr int clear_step = 32;
  constexpr int palest_tint = 242;
  constexpr int nearly_paper = 252;
  return other - one >= clear_step || (one <= palest_tint && other >= nearly_paper);
}

// Whether a pixel has no match at its place in the other picture, or next to it. The leeway is for
// edges, which each file format softens in its own way.
bool stands_out(int level, const std::vector<int>& other, int row, int col) {
  int darkest = paper_level;
  int lightest = 0;
  for (int r = std::max(row - 1, 0); r <= std::min(row + 1, thumbnail_side - 1); ++r) {
    for (int c = std::max(col - 1, 0); c <= std::min(col + 1, thumbnail_side - 1); ++c) {
      darkest = std::min(darkest, other[r * thumbnail_side + c]);
      lightest = std::max(lightest, other[r * thumbnail_side + c]);
    }
  }
  return is_clearly_darker(level, darkest) || is_clearly_darker(lightest, level);
}

}  // namespace

Thumbnail Thumbnail::in_grey(const Picture& picture, double darkest_tint) {
  const int darkest = static_cast<int>(std::lround(paper_level * (1 - darkest_tint)));
  Thumbnail thumbnail;
  Channel& grey = thumbnail.channels_.emplace_back();
  for (const std::uint32_t pixel : square_of(picture))
    grey.push_back(std::max(static_cast<int>(grey_level(pixel)), darkest));
  return thumbnail;
}

Thumbnail Thumbnail::in_colour(const Picture& picture) {
  const std::vector<std::uint32_t> square = square_of(picture);
  Thumbnail thumbnail;
  for (const unsigned shift : {16U, 8U, 0U}) {
    Channel& channel = thumbnail.channels_.emplace_back();
    for (const std::uint32_t pixel : square)
      channel.push_back(static_cast<int>(pixel >> shift & 255U));
  }
  return thumbnail;
}

bool Thumbnail::looks_like(const Thumbnail& other) const {
  // This is a dot of under half a millimetre, so one more pip on a die is plenty.
  constexpr int smallest_mark = 12;
  for (std::size_t i = 0; i < channels_.size(); ++i) {
    const Channel& ours = channels_[i];
    const Channel& theirs = other.channels_.at(i);
    int different = 0;
    for (int at = 0; at < std::ssize(ours); ++at) {
      const int row = at / thumbnail_side;
      const int col = at % thumbnail_side;
      if (stands_out(ours[at], theirs, row, col) || stands_out(theirs[at], ours, row, col))
        ++different;
      if (different == smallest_mark) return false;
    }
  }
  return true;
}

}  // namespace bookgen
