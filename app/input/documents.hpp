#pragma once

#include <optional>
#include <string>

#include "engine/puzzle/refusal.hpp"

namespace bookgen {

// What to say of a word processor's file, by its name. Nothing for any other name or text.
std::optional<Refusal> refusal_of_document(const std::string& name);

}  // namespace bookgen
