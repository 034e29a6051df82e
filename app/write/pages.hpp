#pragma once

#include "app/write/typeset.hpp"

// The pages of each template, for a job and for typeset() alone.
namespace bookgen {

// One call of typeset().
struct Typesetting {
  const Printing& printing;
  const Spec& spec;
  Diagnostics& diagnostics;
  Meter* meter;
  Documents& documents;
};
void typeset_publication(const Typesetting& job, const BookSpec& book);
void typeset_publication(const Typesetting& job, const WorksheetSpec& sheets);
void typeset_publication(const Typesetting& job, const DailySpec& daily);

// Lays out the pages of some stand-ins, and gives the largest target that each puzzle has room for.
// Reports what does not fit, and then throws Reported.
std::vector<Target> largest_targets(const Printing& printing, const BookSpec& book,
                                    Diagnostics& diagnostics);
std::vector<Target> largest_targets(const Printing& printing, const WorksheetSpec& sheets,
                                    Diagnostics& diagnostics);

// Every weekday is laid out in every look, whatever dates are built, so that Sunday's fault shows
// on Monday.
void require_room_on_every_weekday(Kits& kits, const Spec& spec, Diagnostics& diagnostics);

// What follows is common to books and worksheets.

// Without hints. Each section's number is the index of its first record.
Contents contents_for(const Printing& printing);
void add_hints(Contents& contents, const Typesetting& job);

// The place in the spec to blame for a problem in this part.
Place place_of(const Printing& printing, Origin origin);

// As a PDF and a file for each page, as far as the spec's formats ask: NAME`suffix`.pdf and
// NAME-svg/`stem`-001.svg.
Printout& add_pages(const Typesetting& job, const Bound& pages, const Demands& demands,
                    const Finishing& finishing, std::string_view suffix, const std::string& stem);

// The figures, the play edition and the record.
void add_issue_files(const Typesetting& job);

// What follows is common to all three.

// At the width that the spec gives its figures, if it gives one.
FigureScale figure_scale(const Kit& kit, const Spec& spec, const Grid& board,
                         const FigureScale& usual);

// "cells 8.5 to 10 mm", of the pages from the first to the last; empty where they have none.
std::string cell_sizes(const std::map<int, Placings::CellRange>& by_page, int first = 1,
                       int last = std::numeric_limits<int>::max());

TextFile play_file(const Typesetting& job, const std::string& stem, const PlayHeading& heading,
                   Records records);

}  // namespace bookgen
