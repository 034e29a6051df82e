#pragma once

#include "engine/digits/setter/digit_kind.hpp"

namespace bookgen::samurai {

const DigitKind& kind();

}  // namespace bookgen::samurai
