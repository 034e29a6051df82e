#pragma once

#include <cstdint>

namespace bookgen {

// What a puzzle can be written in, besides JSON Lines.
enum class Notation : std::uint8_t { keen, tatham, line, ipuz };

}  // namespace bookgen
