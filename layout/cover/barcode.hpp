#pragma once

#include "layout/figures/kit.hpp"

namespace bookgen {

// GS1 allows no module under 0.264 mm and no bar under 18.28 mm. This holds that, with a price.
inline constexpr Size least_barcode_area{1.8_in, 1.125_in};

// An EAN-13 with its figures, black on the white of the area. `price` is the five figures of the
// add-on, or empty.
void draw_barcode(Frame& frame, Kit& kit, const Rect& area, const std::string& isbn,
                  const std::string& price);

// Thirteen digits, from an ISBN of either length as it was typed.
std::string ean_of(std::string_view isbn);

}  // namespace bookgen
