#pragma once

#include "engine/digits/setter/digit_kind.hpp"

namespace bookgen::jigsaw {

const DigitKind& kind();

}  // namespace bookgen::jigsaw
