#pragma once

#include <array>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/formats/record.hpp"
#include "engine/puzzle/refusal.hpp"

namespace bookgen {

inline constexpr std::size_t most_puzzles_in_a_file = 250'000;

// What the programs that write these notations call their files. The content decides how one is
// read.
inline constexpr auto puzzle_file_endings = std::to_array<std::string_view>(
    {".jsonl", ".json", ".txt", ".csv", ".tsv", ".ipuz", ".opensudoku", ".opensudoku2", ".xml",
     ".sdk", ".sdm", ".sdx", ".ss", ".sav", ".sgtp"});

// Every puzzle in a UTF-8 text: one document of ipuz or f-puzzles, an OpenSudoku pack, or JSON
// Lines, links, saved games, Tatham's IDs and sudoku text in any mix. A bad puzzle does not hide
// those after it. Refuses too many puzzles before it reads any.
std::vector<FileEntry> parse_puzzle_file(std::string_view text,
                                         std::size_t most = most_puzzles_in_a_file);

}  // namespace bookgen
