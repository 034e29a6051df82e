#include "layout/text/glyph_picture.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include "engine/puzzle/refusal.hpp"

namespace bookgen {
namespace {

// FreeType lets only one thread at a time use a face.
class PictureFonts {
 public:
  PictureFonts() { FT_Init_FreeType(&library_); }
  ~PictureFonts() { FT_Done_FreeType(library_); }
  PictureFonts(const PictureFonts&) = delete;
  PictureFonts& operator=(const PictureFonts&) = delete;

  Artwork draw(const std::filesystem::path& font, char32_t code, int side) {
    const std::scoped_lock lock(mutex_);
    FT_Face& face = faces_[font];
    if ((face == nullptr && FT_New_Face(library_, font.c_str(), 0, &face) != 0) ||
        FT_Get_Char_Index(face, code) == 0 || FT_Load_Char(face, code, FT_LOAD_NO_SCALE) != 0)
      throw Refusal(worded("cannot read {}: {}", font.string(), "a picture is missing"),
                    "install bookgen again");
    FT_Outline& outline = face->glyph->outline;
    FT_BBox box;
    FT_Outline_Get_CBox(&outline, &box);
    const FT_Pos longer = std::max(box.xMax - box.xMin, box.yMax - box.yMin);
    const auto pixels = [&](FT_Pos length) {
      return std::max(1, static_cast<int>((length * side + longer / 2) / longer));
    };
    Artwork art{{pixels(box.xMax - box.xMin), pixels(box.yMax - box.yMin)}};
    // Into 64ths of a pixel. It fills whole pixels each way, so a symmetric picture stays so.
    const FT_Matrix scale{FT_DivFix(FT_Pos{64} * art.size.cols, box.xMax - box.xMin), 0, 0,
                          FT_DivFix(FT_Pos{64} * art.size.rows, box.yMax - box.yMin)};
    FT_Outline_Translate(&outline, -box.xMin, -box.yMin);
    FT_Outline_Transform(&outline, &scale);
    art.ink.resize(art.size.cell_count());
    FT_Bitmap bitmap{};
    bitmap.rows = art.size.rows;
    bitmap.width = bitmap.pitch = art.size.cols;
    bitmap.buffer = art.ink.data();
    bitmap.num_grays = 256;
    bitmap.pixel_mode = FT_PIXEL_MODE_GRAY;
    FT_Outline_Get_Bitmap(library_, &outline, &bitmap);
    return art;
  }

 private:
  std::mutex mutex_;
  FT_Library library_ = nullptr;
  std::map<std::filesystem::path, FT_Face> faces_;
};

}  // namespace

Artwork draw_glyph(const std::filesystem::path& font, char32_t code, int side) {
  static PictureFonts fonts;
  return fonts.draw(font, code, side);
}

}  // namespace bookgen
