// What a number and the dots at its corners tell each other.
#pragma once

#include "engine/marks/ladder/ladder.hpp"

namespace bookgen::marks::slitherlink {

// A set of ways to draw a cell's sides. Bit n stands for the sides that are the bits of n.
using Fillings = std::uint16_t;

// Those that have a line on each side.
inline constexpr std::array<Fillings, 4> with_side{0xAAAA, 0xCCCC, 0xF0F0, 0xFF00};

// Those that fit the number and its own sides.
Fillings fillings_of(const Position& position, int number);
// The sides that they all agree on.
Known common_to(Fillings fillings);

// Each looks at a number, or at the numbers round a dot.
void corner_of_three(Ladder& ladder, int constraint);
void corner(Ladder& ladder, int constraint);
void diagonal(Ladder& ladder, int constraint);
void long_diagonal(Ladder& ladder, int constraint);

}  // namespace bookgen::marks::slitherlink
