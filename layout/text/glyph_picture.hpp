#pragma once

#include <filesystem>

#include "engine/setter/picture_supply.hpp"

namespace bookgen {

// One sign of a picture font, with so many pixels on its longer side. Threads may call it at once.
Artwork draw_glyph(const std::filesystem::path& font, char32_t code, int side);

}  // namespace bookgen
