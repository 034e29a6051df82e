#pragma once

#include <string>

#include "layout/pictures/layers.hpp"

namespace bookgen {

// Takes away what lies over a page, except for its form fields, which are to be drawn into it.
// Refuses a mark that could as well be part of the design as a reviewer's. Tells whether it left
// out a comment.
bool keep_only_form_fields(QPDFPageObjectHelper& page, const Layers& layers,
                           const std::string& name);

}  // namespace bookgen
