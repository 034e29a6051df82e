#pragma once

#include "engine/digits/setter/digit_kind.hpp"

namespace bookgen::suguru {

const DigitKind& kind();

}  // namespace bookgen::suguru
