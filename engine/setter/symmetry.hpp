#pragma once

#include <string>

#include "engine/setter/knobs.hpp"

namespace bookgen {

// Of the pattern of a puzzle's clues.
enum class Symmetry : std::uint8_t { rotational, mirror, diagonal, none };

const Key& symmetry_key();

Symmetry usual_symmetry(int size);
Symmetry read_symmetry(Knobs& knobs, int size);
// "symmetry mirror"; nothing for the usual one.
std::string unusual_symmetry(Symmetry symmetry, int size);

// The cell that the symmetry pairs this one with. It may be the same. Only a square has a diagonal.
int twin_of(int cell, Extent grid, Symmetry symmetry);

}  // namespace bookgen
