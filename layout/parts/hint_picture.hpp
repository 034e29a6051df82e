#pragma once

#include "engine/puzzle/lessons.hpp"
#include "layout/elements/block.hpp"
#include "layout/figures/kit.hpp"

namespace bookgen {

// The usual width of one.
Length hint_picture_width(const Kit& kit);

// The grid at the point where a hint applies, with its place lit. Both must outlive the block.
Block hint_picture(Kit& kit, const Record& record, const StepPicture& place, Length width);

}  // namespace bookgen
