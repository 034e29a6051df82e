#pragma once

#include <string>
#include <vector>

#include "engine/text/phrases.hpp"
#include "layout/press/preflight.hpp"
#include "layout/render/render.hpp"

namespace bookgen {

// How a document becomes a PDF for one printer.
struct Finishing {
  const Printer* printer = nullptr;
  Length bleed = {};
  bool bleed_inside = true;
  bool crop_marks = false;
  // PDF/X needs one; other files carry none, so that their bytes repeat.
  Date date = {};

  // How far the page reaches beyond its trim.
  Length surround() const { return crop_marks ? bleed + 24_pt : bleed; }
};

struct PressPdf {
  std::string bytes;
  std::string report;
  CoarsePictures coarse_pictures;
};

// Checks each frame, draws it, finishes the PDF for the press and checks that too.
PressPdf make_pdf(const Document& document, const Demands& demands, const Finishing& finishing);

// The last stage of make_pdf().
void check_pdf(const std::string& bytes, const Document& document, const Demands& demands,
               const Printer& printer);

// Two pages to a side, in the order that folds into a saddle-stitched booklet. The page count must
// be a multiple of four.
Document imposed_as_booklet(const Document& book);

}  // namespace bookgen
