#pragma once

#include <cstdint>
#include <functional>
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

struct Frame;
struct Rect;
// Adds itself to a frame, as large as a square.
using Sketch = std::function<void(Frame&, const Rect&)>;

struct ShapedLine {
  // A stretch that is a link, or that is left free for a drawing.
  struct Inlay {
    double left = 0;
    double right = 0;
    std::string link;
    const Sketch* drawing = nullptr;
  };

  // A stretch that is set apart, because it is raised, lowered or ruled, or stands beside one that
  // is. Each is drawn as text of its own, so that the press checks see its true size.
  struct Piece {
    const ShapedLine* line = nullptr;
    double left = 0;
    double right = 0;
    double rise = 0;
    double scale = 1;
    bool underlined = false;
    bool struck = false;
    double rule_weight = 0;
    // The number of the footnote that it refers to, or 0.
    int note = 0;
  };

  std::string text;
  // A line has either runs or pieces.
  std::vector<GlyphRun> runs;
  std::vector<Piece> pieces;
  std::vector<Inlay> inlays;
  bool right_to_left = false;
  double advance = 0;
  double ink_left = 0;
  double ink_top = 0;
  double ink_right = 0;
  double ink_bottom = 0;
};

}  // namespace bookgen
