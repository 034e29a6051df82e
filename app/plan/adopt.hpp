#pragma once

#include "app/plan/calendar.hpp"
#include "app/plan/plan.hpp"

// Puzzles that were built before the archive knew the publication. Whose they are is guessed once.
namespace bookgen {

// Takes in the archive that the spec had before it named one, what an earlier release published,
// the records in the output folder, or else the puzzles of a twin with the same seed.
void adopt_earlier_builds(Planning& run);

// For a day's puzzles that come from a record.
Choices choices_for(Records puzzles, const Spec& spec, const Calendar& calendar, bool any_band);
// Enters the days that the archive lacks and whose solutions these show, and gives their dates.
std::set<Date> adopt_solutions(const std::map<Date, Day>& days, const Spec& spec,
                               const Calendar& calendar, Archive& archive);

}  // namespace bookgen
