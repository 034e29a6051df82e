#pragma once

#include "engine/digits/setter/digit_kind.hpp"

namespace bookgen::hyper {

const DigitKind& kind();

}  // namespace bookgen::hyper
