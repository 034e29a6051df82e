#include "engine/digits/notations/letters.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/digits/setter/digit_kind.hpp"
#include "engine/notations/allow_list.hpp"
#include "engine/puzzle/refusal.hpp"
#include "engine/text/words.hpp"

namespace bookgen {

std::vector<std::string> characters_of(std::string_view text) {
  std::vector<std::string> characters;
  for (const char byte : text) {
    const bool continues = (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
    if (!continues || characters.empty()) characters.emplace_back();
    characters.back() += byte;
  }
  return characters;
}

void give_letters(DigitPuzzle& puzzle, std::vector<std::string> letters) {
  if (!kind_of(puzzle).takes_symbols())
    throw Refusal(worded("this {} is filled with other signs than the numbers from 1 to {}",
                         puzzle.kind, puzzle.board.digits()),
                  "bookgen prints letters only in kinds without arithmetic or order");
  const Message hint = worded("give {} different letters", puzzle.board.digits());
  if (std::ssize(letters) != puzzle.board.digits())
    throw Refusal(worded("this puzzle has {} letters", letters.size()), hint);
  for (const std::string& letter : letters) {
    // A star would start emphasis in the printed rules.
    if (characters_of(letter).size() != 1 || trimmed(letter).empty() || letter == "*" ||
        letter < " ")
      throw Refusal(worded("{} cannot be one of a puzzle's letters", excerpt(letter)), hint);
    if (std::ranges::count(letters, letter) > 1)
      throw Refusal(worded("this puzzle's letters have {} twice", excerpt(letter)), hint);
  }
  puzzle.letters = std::move(letters);
}

}  // namespace bookgen
