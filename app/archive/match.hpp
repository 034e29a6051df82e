#pragma once

#include <functional>

#include "app/archive/entry.hpp"

// Which of the things that a spec asks for are the ones that were built before.
namespace bookgen {

// For each of the wanted, the stored one that it is, if any. The most alike are paired first, and
// those with a likeness of 0 never.
using Matches = std::vector<std::optional<std::size_t>>;
Matches match(std::size_t wanted, std::size_t stored,
              const std::function<int(std::size_t wanted, std::size_t stored)>& likeness);

// By id, then by equal settings, then by title, then by position. A title and a position together
// outweigh the settings, so that two series which both change are not taken for each other.
int likeness(const Slot& a, const Slot& b);
Matches match(const std::vector<Slot>& these, const std::vector<Slot>& among);

// A name is the same pupil's with other accents or capitals, a slip mended, a word added, or a
// first name shortened.
int likeness_of_names(const std::string& a, const std::string& b);

std::vector<Slot> slots_of(const Spec& spec);
// As far as a record tells: one for each section, or for each of a day's puzzles.
std::vector<Slot> slots_in(Records records, Flow flow);

}  // namespace bookgen
