#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>

#include "layout/frame/geometry.hpp"
#include "layout/pdf/objects.hpp"

namespace bookgen {

// Somebody else's page, written again with nothing but paths, clips, type and plain inks. What is
// hidden, or lies off the page, is left out and does not count.
struct RedrawnPage {
  // It fills the unit square, and needs no resources but its fonts.
  std::string content;
  std::map<std::string, PdfObject> fonts;

  // As "transparency": something that the content lacks, and only pixels can make fit for a press.
  // Empty for nothing.
  std::string beyond_vectors;
  std::string font_not_embedded;
  std::optional<Length> smallest_type;
  // A rule is a line that runs straight across or down, and the others count as lines.
  std::optional<Length> thinnest_line;
  std::optional<Length> thinnest_rule;
  std::optional<Length> largest_pixel;
  // Whether it has colours that are given for a press, and for a screen.
  bool has_plates = false;
  bool has_light = false;

  std::optional<Length> thinnest_of_all() const {
    return thinnest_line && thinnest_rule ? std::min(thinnest_line, thinnest_rule)
           : thinnest_line                ? thinnest_line
                                          : thinnest_rule;
  }
};

// From the page's own units to points up and right on the upright page, whose MediaBox has `size`.
QPDFMatrix to_upright_page(QPDFPageObjectHelper& page, Size size);

// Every colour becomes a grey, or with `most_ink`
// four plates within that. No rule is under `least_rule`. It also switches off the page's
// overprinting, so that Poppler draws the same. Throws a std::runtime_error if the page is broken
// or too complex.
RedrawnPage redraw(QPDFPageObjectHelper& page, Size size, std::optional<double> most_ink,
                   Length least_rule);

}  // namespace bookgen
