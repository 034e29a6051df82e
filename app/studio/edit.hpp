#pragma once

#include "app/studio/json.hpp"

namespace bookgen::studio {

// The spec with one change, and with its comments, order and anchors. The change is one of
//
//     {"path": ["page", "size"], "value": "a5"}    also makes what leads up to it
//     {"path": ["sections", 2]}                    removes
//     {"path": ["page", "size"], "prune": 0}       also each emptied mapping below that depth
//     {"path": ["sections", 2], "swap": true}      with the item after it
//     {"path": ["cover"], "key": "x-cover"}        gives it another key
//
// The result is read back, and refused unless it says just that.
std::string edited(std::string yaml, const Json& change);

}  // namespace bookgen::studio
