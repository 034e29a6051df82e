#pragma once

#include "engine/digits/setter/digit_kind.hpp"

namespace bookgen::killer {

const DigitKind& kind();

}  // namespace bookgen::killer
