#pragma once

#include "app/plan/plan.hpp"

// The sheets and lots that a book's or a worksheet's spec asks for, before any puzzle is kept.
namespace bookgen {

// A book's one sheet, or those of the pupils and the slides. A pupil who has changed group since
// `published` stays where they were, because that sheet has been handed out.
void add_blank_sheets(Plan& plan, Records published);
// Those who are in another group than their sheet in this record.
std::vector<std::string> who_has_moved(Records records, const Spec& spec);

// Where pupils have their own puzzles, the whiteboard must not solve one of theirs.
void add_slides_sheets(Plan& plan, const WorksheetSpec& sheets);

void require_room_for_starters(const Spec& spec, const WorksheetSpec& sheets,
                               Diagnostics& diagnostics);

}  // namespace bookgen
