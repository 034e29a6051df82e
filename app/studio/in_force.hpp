#pragma once

#include "app/studio/json.hpp"
#include "app/write/printing.hpp"

namespace bookgen::studio {

// The values of keys whose defaults follow from other keys, a template or a theme. It has the form
// of a spec's tree. The tree is the one that the spec was read from.
Json values_in_force(const Spec& spec, const NodePtr& tree, const Printing& in_view);

}  // namespace bookgen::studio
