#pragma once

#include <optional>

#include "app/spec/picture_files.hpp"
#include "engine/setter/stencil.hpp"

namespace bookgen {

// A built-in shape, or the outline of a picture. Nothing where the value is absent or wrong.
std::optional<Stencil> read_stencil(const Value& value, PictureFiles& pictures);

}  // namespace bookgen
