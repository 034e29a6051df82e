#pragma once

#include <optional>

#include "engine/marks/kinds/nonogram/tracing.hpp"

namespace bookgen::marks::nonogram {

// With more, it would no longer be the same picture.
int most_changes(Extent size);

// Changes as few cells as it can, so that the puzzle falls to one line at a time. Nothing where
// that takes more than so many.
std::optional<GradedPuzzle> mended(const Tracing& tracing, const PictureName& name, int most);

}  // namespace bookgen::marks::nonogram
