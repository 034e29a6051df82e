#pragma once

#include "app/input/diagnostics.hpp"
#include "app/studio/json.hpp"

// What the page can offer, as the readers themselves tell it.
namespace bookgen::studio {

// The keys, the kinds with their sizes, keys and pictures, and the gallery's specs.
const Json& catalogue();

// For each recipe in the spec whose settings are sound: its path and its bands.
Json offers_in(const NodePtr& spec, const Diagnostics& fenced);

}  // namespace bookgen::studio
