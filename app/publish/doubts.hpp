#pragma once

#include "app/publish/calendar.hpp"
#include "app/publish/plan.hpp"

namespace bookgen {

// Warns where a daily's spec and its archive, as the plan will leave it, tell different stories.
void warn_of_doubts(const Plan& plan, const Calendar& calendar, Diagnostics& diagnostics);

}  // namespace bookgen
