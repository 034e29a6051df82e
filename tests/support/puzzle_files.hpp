#pragma once

#include <string>

#include "engine/formats/puzzle_file.hpp"
#include "engine/puzzle/refusal.hpp"
#include "tests/support/refusal.hpp"

namespace bookgen {

// Of a text that holds just one. Throws its Refusal where it cannot be read.
inline PuzzleText only_puzzle_in(const std::string& text) {
  std::vector<FileEntry> entries = parse_puzzle_file(text);
  for (const FileEntry& entry : entries) {
    if (const auto* bad = std::get_if<Unreadable>(&entry)) throw Refusal(bad->why);
  }
  if (entries.size() != 1) throw Refusal(std::to_string(entries.size()) + " puzzles");
  return std::get<PuzzleText>(std::move(entries[0]));
}

inline std::string id_in(const std::string& text) {
  return puzzle_id(only_puzzle_in(text).puzzle);
}

inline std::string why_unreadable(const std::string& text) {
  return refusal_of([&] { only_puzzle_in(text); });
}

}  // namespace bookgen
