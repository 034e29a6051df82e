#pragma once

#include <memory>

#include "engine/setter/kind.hpp"

namespace bookgen::words {

// Wrong settings are reported through the knobs. There may then be no generator.
std::unique_ptr<Generator> make_generator(const Family& family, Knobs& knobs);

}  // namespace bookgen::words
