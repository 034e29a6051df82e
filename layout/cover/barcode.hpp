#pragma once

#include "layout/figures/kit.hpp"

namespace bookgen {

// GS1 allows no module under 0.264 mm and no bar under 18.28 mm. This holds that, with a price.
inline constexpr Size least_barcode_area{1.8_in, 1.125_in};

struct Barcode {
  std::string ean;
  // Five figures for a book's price or two for a magazine's issue; empty for none.
  std::string add_on;
  std::string heading;
};

// `price` is the five figures of the add-on, or empty.
Barcode barcode_of_book(const std::string& isbn, const std::string& price);
// The add-on has the last two figures of an issue that is a number.
Barcode barcode_of_magazine(const std::string& issn, const std::string& issue);

// An EAN-13 with its figures, black on the white of the area.
void draw_barcode(Frame& frame, Kit& kit, const Rect& area, const Barcode& code);

// Thirteen digits, from an ISBN of either length as it was typed.
std::string ean_of(std::string_view isbn);

}  // namespace bookgen
