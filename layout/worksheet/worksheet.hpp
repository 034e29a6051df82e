#pragma once

#include "layout/book/book.hpp"

namespace bookgen {

struct Sheet {
  std::string pupil;  // empty leaves the line to be filled in
  std::string code;   // empty on a sheet for photocopying
  std::string group;  // for the key alone
  std::vector<Section> sections;
  Records records;
  // The pupils who each get a copy, where it is a whole group's; none for one to photocopy.
  std::vector<std::string> copies = {};
  // Another sheet has one of its puzzles.
  bool shares_puzzles = false;
  // The answers that its pupil's sheet of the week before held back.
  Records previous = {};
};

// A group's sheets must stand together.
std::vector<std::span<const Sheet>> by_group(std::span<const Sheet> sheets);

struct WorksheetDesign : PagedDesign {
  std::string class_name;
  // Each sheet takes an even number of pages, so that no two pupils share a piece of paper.
  bool duplex = true;
  // A group shares one sheet.
  bool same_sheet = false;
  // Two sheets a page, to be cut apart.
  bool two_up = false;
  // "Week 3"; empty for none.
  std::string week;
};

// Its documents are good for as long as its kit, designs, sheets and contents live.
struct Worksheets {
  Bound pages;
  std::optional<Bound> key;
  int blank_pages = 0;
  std::shared_ptr<Placings> placings;
};

// Of the contents, the sections are not used. Throws PartRefusal or Refusal.
Worksheets lay_out_worksheets(Kit& kit, const WorksheetDesign& design, const Printer& printer,
                              const std::vector<Sheet>& sheets, const Contents& contents);

// Unless the spec names its own.
Captions captions_on_a_sheet(const Look& look, Records sheet);

}  // namespace bookgen
