#pragma once

#include "layout/pages/publication.hpp"

// The pages of a book that are composed as a whole: title, imprint, section openers, notes.
namespace bookgen {

struct Imprint {
  std::string copyright;
  std::optional<int> year;
  std::string publisher;
  std::string isbn;
  std::string edition;
  Prose text;
};

// The puzzle of a publication that makes the best picture.
const GradedPuzzle& showpiece(Records records);

// A grid as a picture, as large as fits, centred. Draws nothing in too small a space.
void draw_art(Frame& frame, Kit& kit, const Puzzle& puzzle, const Rect& space,
              std::span<const Ink> inks);

void draw_title_page(Frame& frame, Kit& kit, const Rect& area, const Titles& titles,
                     const Puzzle& art, double darkest_tint);
Blocks imprint_blocks(Kit& kit, Length width, const Titles& titles, const Imprint& imprint,
                      bool all_by_logic);
Blocks opener_blocks(Kit& kit, Size area, int number, const Section& section);
// Ruled for working, on the pages that a printer's minimum adds.
void draw_notes(Frame& frame, Kit& kit, const Rect& body);

// "Calcudoku 6×6 · Puzzles 9–16"
std::string section_summary(const Phrases& phrases, Records records);
BandRange bands_of(Records records);

}  // namespace bookgen
