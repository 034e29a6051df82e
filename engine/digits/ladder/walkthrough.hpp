#pragma once

#include <vector>

#include "engine/digits/ladder/ladder.hpp"

namespace bookgen {

// The whole solution, one step at a time, as a teacher would show it. It has only the eliminations
// that a placement needs, each just before the first that does. Every step follows from the
// position that the steps before it leave.
std::vector<Step> walk_through(const Model& model, Syllabus syllabus, const Answer& answer);

// The cells that the step reasons about.
std::vector<CellIndex> focus_of(const Model& model, const Step& step);
// By cell: whether its candidates can bear on the step.
std::vector<bool> scope_of(const Model& model, const Step& step);

}  // namespace bookgen
