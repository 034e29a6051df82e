#pragma once

#include "app/build/calendar.hpp"

namespace bookgen {

// CSV for the desk, with a row for each puzzle.
std::string manifest_of(const Spec& spec, const std::vector<Day>& days);

}  // namespace bookgen
