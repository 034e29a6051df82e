#pragma once

#include <optional>
#include <span>

#include "layout/pictures/page_colours.hpp"

// What a PDF page has been told at some point of its drawing.
namespace bookgen {

using PdfBox = PdfObject::Rectangle;

// The identity, unless there are six numbers.
QPDFMatrix matrix_of(std::span<const PdfObject> numbers);
// How much it magnifies, on average.
double magnification(const QPDFMatrix& matrix);
// Its right is left of its left, or its top below its foot, if they have nothing in common.
PdfBox common_part(const PdfBox& one, const PdfBox& other);

struct GraphicsState {
  struct Paint {
    PageColourSpace space = {};
    Ink ink = {};
    // Its red, green and blue are the same.
    bool is_grey = true;
    bool is_opaque = true;
    PdfObject pattern = PdfObject::newNull();
  };

  // To points on the upright page.
  QPDFMatrix matrix;
  // Nothing shows outside it.
  PdfBox clip;
  Paint fill = {};
  Paint stroke = {};
  double line_width = 1;
  bool is_masked = false;
  bool is_blended = false;
  bool has_transfer_curve = false;

  PdfObject font = PdfObject::newNull();
  double font_size = 0;
  double leading = 0;
  double rise = 0;
  int text_mode = 0;
  // The operator that chose a font last in the new drawing.
  std::string written_font = {};

  // Takes an entry of /ExtGState. Gives the operators that do what is fit for a press in it.
  std::string apply(PdfObject settings);
  // Of a box in the drawing's own units.
  bool shows(const PdfBox& box) const;
  bool is_transparent(const Paint& paint) const {
    return !paint.is_opaque || is_masked || is_blended;
  }
};

}  // namespace bookgen
