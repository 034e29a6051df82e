#pragma once

#include <string>

namespace bookgen {

// Every test starts on 1 December 2026, whatever the clock says. So do the programs that it runs.
void set_today(const std::string& date);

}  // namespace bookgen
