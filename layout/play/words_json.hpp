#pragma once

#include <string>

#include "engine/text/phrases.hpp"

namespace bookgen {

// The phrases that the player uses, with their {holes} still open. Each is a list of its forms for
// a count of 1, 2 and so on, of which the last serves for any higher count.
std::string words_json(const Phrases& say);

}  // namespace bookgen
