#pragma once

#include "app/studio/folder.hpp"

namespace bookgen::studio {

// The sheets and columns that the form offers for a class list, as far as it can be read. The
// preview tells of any problem.
Json class_list_choices(const Folder& folder, const Json& call);

}  // namespace bookgen::studio
