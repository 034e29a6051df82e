#pragma once

#include "layout/teaching/explanation.hpp"

namespace bookgen {

// A JSON list of {technique, text, pointer, focus, place, remove, left}.
std::string steps_json(const std::vector<ExplainedStep>& steps);

}  // namespace bookgen
