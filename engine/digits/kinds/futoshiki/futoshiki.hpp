#pragma once

#include "engine/digits/setter/digit_kind.hpp"

namespace bookgen::futoshiki {

const DigitKind& kind();

}  // namespace bookgen::futoshiki
