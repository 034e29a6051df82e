#pragma once

#include "layout/elements/element.hpp"
#include "layout/text/prose.hpp"

namespace bookgen {

// Of about the area of a square with this side, so that a wide logo and a tall one weigh alike.
Size logo_size(const Picture& logo, Length side, Length most_width);
Block logo_block(const Kit& kit, const PicturePtr& logo, Length width, Length side, Align align);

// Side by side at one height, each over its caption, in as many rows as they need.
Blocks illustration_blocks(Kit& kit, const std::vector<Illustration>& pictures, Size room);

}  // namespace bookgen
