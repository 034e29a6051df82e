#pragma once

#include "layout/pages/book.hpp"

namespace bookgen {

struct Sheet {
  std::string pupil;  // empty leaves the line to be filled in
  std::string code;   // empty on a sheet for photocopying
  std::string group;  // for the key alone
  std::vector<Section> sections;
  Records records;
};

struct WorksheetDesign {
  std::string class_name;
  // Each sheet takes an even number of pages, so that no two pupils share a piece of paper.
  bool duplex = true;
};

// Its documents are good for as long as its kit, designs, sheets and contents live.
struct Worksheets {
  Document pages;
  std::optional<Document> key;
  int blank_pages = 0;
  // For each sheet, by section.
  std::vector<std::vector<FigureScale>> scales;
};

// The titles, page, answers and lessons come from the book design. Of the contents, the sections
// are not used. Throws SectionRefusal with the index of the sheet.
Worksheets lay_out_worksheets(Kit& kit, const BookDesign& design, const WorksheetDesign& own,
                              const Printer& printer, const std::vector<Sheet>& sheets,
                              const Contents& contents);

}  // namespace bookgen
