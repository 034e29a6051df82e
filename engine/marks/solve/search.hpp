#pragma once

#include <cstdint>

#include "engine/marks/solve/position.hpp"

namespace bookgen::marks {

// By the constraint's sort.
Known revise(const Constraint& constraint, Known known);

struct Found {
  Solutions solutions = Solutions::none;
  Answer first = {};
  Answer second = {};
  // With no solution: a constraint that is broken before any guess, or -1.
  int clash = -1;
  int dead_ends = 0;
};

// Counts the solutions, up to two. It knows only the model's constraints, and none of the ladder's
// techniques. An answer that is expected makes it quicker, and cannot change the count.
Found search(const Model& model, AnswerView expected = {});

}  // namespace bookgen::marks
