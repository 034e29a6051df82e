#pragma once

#include <string>

#include "layout/frame/frame.hpp"

namespace bookgen {

// The margin that a code needs round it, which its own size leaves out.
inline constexpr Length qr_quiet_zone = 5_pt;

// In vectors, with squares that a phone can read on newsprint. Refuses text that no code holds.
Frame qr_code(const std::string& text);

}  // namespace bookgen
