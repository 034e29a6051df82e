#pragma once

#include <span>

#include "engine/notations/pzpr.hpp"

namespace bookgen {

// Those of pzpr's kinds that are puzzles of digits.
std::span<const PzprKind> pzpr_kinds_of_digits();

}  // namespace bookgen
