// The parts of a record that several sorts of clue have.
#pragma once

#include <optional>
#include <string_view>

#include "engine/digits/puzzle/digit_puzzle.hpp"
#include "engine/text/json_line.hpp"
#include "engine/text/json_value.hpp"

namespace bookgen {

// `write` adds the members of each clue of this sort. Without any, there is no key.
template <class Sort, class Write>
void write_clues(JsonLine& line, std::string_view name, const DigitPuzzle& puzzle, Write write) {
  if (count_clues<Sort>(puzzle) == 0) return;
  line.key(name).raw("[");
  for_each_clue<Sort>(puzzle, [&](const Sort& clue) {
    line.raw("{");
    write(clue);
    line.cells(clue.cells).close('}');
  });
  line.close(']');
}

// As rows. With an alphabet, the digits' values.
inline void write_digits(JsonLine& line, const Board& board, const Answer& digits,
                         const Alphabet* alphabet = nullptr) {
  line.raw("[");
  for (int row = 0; row < board.rows; ++row) {
    line.raw("[");
    for (const Digit digit : std::span(digits).subspan(board.index({row, 0}), board.cols))
      line.number(alphabet == nullptr ? digit : alphabet->value(digit));
    line.close(']');
  }
  line.close(']');
}

// Rows of numbers from 0 to `most`, which is the board's highest digit unless it is given. On a
// board of other numbers, rows of those.
Answer read_digits(const JsonValue& rows, std::string_view what, const Board& board,
                   std::optional<int> most = {});

}  // namespace bookgen
