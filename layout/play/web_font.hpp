#pragma once

#include <string>
#include <string_view>

#include "layout/frame/shaped_line.hpp"

namespace bookgen {

// The font as a data: URL, cut down to ASCII and the characters of the text.
std::string font_data_url(const FontFile& font, std::string_view text);

}  // namespace bookgen
