#pragma once

#include "app/plan/plan.hpp"

// Which answers are held back, and which cells a prize puzzle's readers send in.
namespace bookgen {

// Before any kept puzzle leaves its record, so that it keeps its letters.
void note_lettered_cells(Plan& plan);

// As each puzzle's section asks. One that comes from a record alone stays as it is.
void post_withholdings(Plan& plan, bool has_stand_ins);
// A stand-in cannot be solved, and only has to need the room.
void post_stand_in(Record& record, const Withholding& withholding);

// Once the plans are entered.
void tell_of_prizes(Planning& run);

}  // namespace bookgen
