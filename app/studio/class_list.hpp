#pragma once

#include "app/input/table_file.hpp"
#include "app/studio/json.hpp"

namespace bookgen::studio {

// What a teacher chooses from. `pupils` are those of a list that can be read in only one way, and
// `rows` is its table. Where its sheet or its encoding is in doubt, `sources` has the names under
// each choice.
Json class_list_readings(std::string_view bytes, const TableChoice& choice);

}  // namespace bookgen::studio
