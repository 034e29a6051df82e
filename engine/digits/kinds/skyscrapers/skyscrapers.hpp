#pragma once

#include "engine/digits/setter/digit_kind.hpp"

namespace bookgen::skyscrapers {

const DigitKind& kind();

}  // namespace bookgen::skyscrapers
