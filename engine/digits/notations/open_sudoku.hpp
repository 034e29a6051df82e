#pragma once

#include "engine/digits/notations/passages.hpp"

namespace bookgen {

// Of a pack of OpenSudoku or Open Sudoku 2, without what a player has filled in. Refuses other XML.
std::vector<Passage> games_in_pack(std::string_view xml, std::size_t most_puzzles);

}  // namespace bookgen
