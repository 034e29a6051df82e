#pragma once

#include "app/publish/make.hpp"

// What a build says of its puzzles.
namespace bookgen {

// Which ones were replaced to fit the page; empty where none were.
std::string note_of_refits(const Plan& plan, const Puzzles& puzzles);

// Names the puzzles of a book, or the sheets of a class, that differ from an earlier record's.
void tell_what_changed(const Plan& plan, const Puzzles& puzzles,
                       const std::filesystem::path& earlier, std::vector<std::string>& notes,
                       Diagnostics& diagnostics);

// Of the first so many puzzles in a record that bookgen wrote, taken on trust.
std::vector<std::string> recorded_ids(const std::filesystem::path& file,
                                      std::size_t most = most_puzzles);

}  // namespace bookgen
