#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace bookgen {

struct FontFile {
  std::string path;
  int index = 0;  // in a collection
  auto operator<=>(const FontFile&) const = default;
};

// Positions are in ems from the start of the baseline, so one shaping serves every size.
struct Glyph {
  std::uint32_t index = 0;
  double x = 0;
  double y = 0;
};

// Which characters some glyphs stand for, so that readers can search and copy.
struct Cluster {
  int bytes = 0;
  int glyphs = 0;
};

struct GlyphRun {
  const FontFile* font = nullptr;
  std::string text;
  std::vector<Glyph> glyphs;      // from left to right
  std::vector<Cluster> clusters;  // in the order of the text
  bool right_to_left = false;
};

struct ShapedLine {
  std::string text;
  std::vector<GlyphRun> runs;
  bool right_to_left = false;
  double advance = 0;
  double ink_left = 0;
  double ink_top = 0;
  double ink_right = 0;
  double ink_bottom = 0;
};

}  // namespace bookgen
