#pragma once

#include <string>
#include <string_view>

namespace bookgen {

// A part of a web address, with %3A as a colon and so on. Any other percent sign stays.
std::string percent_decoded(std::string_view text);

}  // namespace bookgen
