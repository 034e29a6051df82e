#pragma once

#include <string>
#include <vector>

#include "engine/puzzle/message.hpp"
#include "layout/frame/picture.hpp"

namespace bookgen {

inline constexpr std::size_t largest_picture_file = std::size_t{100} << 20U;

struct ReadPictures {
  // One, or a PDF's pages.
  std::vector<PicturePtr> pictures;
  // What its owner may not expect.
  struct Doubt {
    Message what;
    Message hint;
  };
  std::vector<Doubt> doubts = {};
};

// PNG, JPEG, WebP, SVG or PDF, by the bytes and not by the name. Refuses what is broken or too
// large, and what would not print as its own program shows it.
ReadPictures read_pictures(std::string bytes, const std::string& name);

// Its parts.
ReadPictures read_bitmap(std::string bytes, const std::string& name);
ReadPictures read_svg(const std::string& bytes, const std::string& name);
ReadPictures read_pdf(const std::string& bytes, const std::string& name);

using PixelSource = std::function<Pixels(int width, int height)>;
// Keeps the small results, which a logo or a symbol is asked for again and again.
decltype(Picture::pixels) remembering(PixelSource source);
bool is_white(std::uint32_t pixel);
// Rather inside than out, since the pixels at its edge are partly paper.
Rect inked_part(const Pixels& pixels, Size size);
// A white logo that is meant for a dark ground would vanish.
std::vector<ReadPictures::Doubt> doubts_of_blankness(const Pixels& pixels, const std::string& name);
std::uint64_t key_of(std::string_view bytes, int page = 0);

}  // namespace bookgen
