#pragma once

#include <set>
#include <string>

#include "layout/pdf/objects.hpp"

namespace bookgen {

// A PDF's layers. One prints if it shows when the file is opened and is not set never to print.
class Layers {
 public:
  // Writes that choice into the file, so that Poppler draws the same. Refuses a layer that prints
  // without showing.
  Layers(QPDF& pdf, const std::string& name);

  // Of the /OC of a stretch of drawing, an object or an annotation, which may be null.
  bool print(PdfObject membership) const;

 private:
  bool holds(PdfObject expression, int& steps_left) const;

  std::set<QPDFObjGen> off_;
};

}  // namespace bookgen
