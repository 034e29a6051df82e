#pragma once

#include "app/build/job.hpp"
#include "app/build/stage.hpp"

// What earlier builds of a book or worksheet left in the output folder.
namespace bookgen {

// "page-007.svg"
std::string numbered_name(std::string_view stem, int number, std::string_view extension);

// Before the commit: whether the folder's record is of other puzzles than this one.
bool replaces_other_puzzles(const Job& job, std::string_view record);

// After the commit. In each format that was built, removes the pages, key, cover and booklet that
// were not, if bookgen drew them. Other formats stay, with a warning if their puzzles are gone.
void clear_leftovers(Job& job, const Stage& stage, bool puzzles_changed);

}  // namespace bookgen
