#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include <cairo.h>

#include "layout/frame/frame.hpp"

// Cairo itself, for renderers alone.
namespace bookgen {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

// For Cairo's stream surfaces; the closure is a std::string.
cairo_status_t append_to_string(void* closure, const unsigned char* data, unsigned length);

// Finishes the surface, and throws if anything went wrong on it.
void finish_surface(cairo_surface_t* surface);

class Painter {
 public:
  // Many inks look alike on a screen, so an EPS for the press is painted in key colours.
  enum class Colours : std::uint8_t { as_seen, keys };
  explicit Painter(cairo_surface_t* surface, Colours colours = Colours::as_seen);

  cairo_t* context() const { return context_.get(); }
  void use_ink(Ink ink);
  void paint_paper();
  void paint(const Frame& frame);

  // Every ink painted so far, in the order of their key colours.
  const std::vector<Ink>& inks() const { return inks_; }
  bool has_colour() const;
  // With key colours, each picture in colour is only marked by a rectangle. They are in this order.
  const std::vector<const Image*>& marked_pictures() const { return marked_pictures_; }

 private:
  using FontFace = std::unique_ptr<cairo_font_face_t, decltype(&cairo_font_face_destroy)>;

  // Neighbouring texts in one font go to Cairo in one call, which is many times faster.
  struct Batch {
    const FontFile* font = nullptr;
    Length size;
    Ink ink;
    bool right_to_left = false;
    Text::Turn turn = Text::Turn::none;
    std::string text;
    std::vector<cairo_glyph_t> glyphs;
    std::vector<cairo_text_cluster_t> clusters;
  };

  void trace(const Path& path) const;
  void paint(const Image& image);
  void queue(const Text& text);
  void flush();
  cairo_font_face_t* face_for(const FontFile& font);

  std::map<FontFile, FontFace> faces_;
  std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context_;
  Colours colours_;
  Batch batch_;
  std::vector<Ink> inks_;
  bool has_colour_picture_ = false;
  std::vector<const Image*> marked_pictures_;
  // By name and width, so that a file holds each once.
  std::map<std::pair<std::string, Length>, Surface> pictures_;
};

}  // namespace bookgen
