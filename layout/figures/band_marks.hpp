#pragma once

#include "engine/puzzle/grade.hpp"
#include "layout/figures/kit.hpp"

namespace bookgen {

// Five marks, as many of them filled as the band is high. They are drawn, so they need no glyph.
Length band_marks_width(const TextStyle& beside);
void draw_band_marks(Frame& frame, const Kit& kit, Band band, const TextStyle& beside,
                     Point baseline_start);

std::string band_word(const Phrases& phrases, Band band);

// "Easy to Hard"
std::string band_words(const Phrases& phrases, BandRange bands);

// The band's word and then its marks, ending at the anchor.
Length band_label_width(Kit& kit, Band band, const TextStyle& style);
void draw_band_label(Frame& frame, Kit& kit, Band band, const TextStyle& style, Point baseline_end);

}  // namespace bookgen
