#pragma once

#include "layout/parts/publication.hpp"

// The pages of a book that are composed as a whole: title, imprint and section openers.
namespace bookgen {

struct Imprint {
  std::string copyright;
  std::optional<int> year;
  std::string publisher;
  std::string isbn;
  std::string edition;
  Prose text;
  std::string issn = {};
};

// For each kind, a puzzle of the size that it mostly has; the commonest kind first.
std::vector<const Record*> showpieces(Records records);
inline const Record& showpiece(Records records) {
  return *showpieces(records).front();
}

// A grid as a picture, as large as fits, centred. Draws nothing in too small a space.
void draw_art(Frame& frame, Kit& kit, const Record& record, const Rect& space, Ink tint);

// What is given to these must outlive them.
Element title_page(Kit& kit, const Titles& titles, const Record& art, double darkest_tint,
                   const Element& foot);
// In a few lines, for the foot of a title page.
Element brief_imprint(Kit& kit, const Titles& titles, const Imprint& imprint, bool by_logic);
Element imprint_page(Kit& kit, const Titles& titles, const Imprint& imprint, bool by_logic);
Element opener_page(Kit& kit, int number, const Section& section);

// "Calcudoku 6×6 · Puzzles 9–16"
std::string section_summary(const Phrases& phrases, Records records);
BandRange bands_of(Records records);

}  // namespace bookgen
