#include "engine/digits/notations/rule_text.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "engine/notations/allow_list.hpp"
#include "engine/puzzle/refusal.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

// Few enough that no other rule can be put in them. "Repeat" counts only after a denial.
constexpr std::string_view words_of_all_rules =
    "normal standard classic regular usual sudoku rules apply fill place put complete the a grid "
    "so such that each every all row rows column columns box boxes block blocks region regions and "
    "or contain contains appear appears digit digits number numbers letter letters from to through "
    "exactly once in into with of must norepeat 2x2 2x3 3x2 3x3 4x4 6x6 9x9 wordoku";

constexpr std::array<std::pair<std::string_view, std::string_view>, 6> words_of_kinds{{
    {"killer",
     "killer cage cages sum sums add up total small clue given shown indicated top left "
     "corner within their its"},
    {"sudoku_x", "x diagonal diagonals both two main marked also along"},
    {"hyper", "hyper windoku window windows shaded four also"},
    {"jigsaw", "jigsaw irregular outlined marked"},
    {"calcudoku", "calcudoku kenken mathdoku"},
    {"futoshiki", "futoshiki"},
}};

}  // namespace

void require_usual_rules(std::string_view text, std::string_view field, const DigitPuzzle& puzzle) {
  std::string usual = fmt::format("{} 1 {}", words_of_all_rules, puzzle.board.digits());
  for (const auto& [kind, words] : words_of_kinds) {
    if (kind == puzzle.kind) usual.append(" ").append(words);
  }
  const std::vector<std::string_view> known = split(usual, ' ');
  std::string said = lower_case(text);
  for (const char* gap : {"\u00A0", "–", "<p>", "</p>", "<br>", "<br/>"})
    said = replace_all(std::move(said), gap, " ");
  for (const char* denial :
       {"cannot repeat", "may not repeat", "do not repeat", "not repeat", "without repeating"})
    said = replace_all(std::move(said), denial, "norepeat");
  for (const std::string_view word : words_between(said, " \t\r\n.,:;!-()")) {
    if (std::ranges::count(known, word) == 0)
      throw Refusal(
          worded("this puzzle's {} may hold a rule that bookgen would not print: {}", field,
                 excerpt(trimmed(text))),
          worded("if it is an ordinary {}, delete those words; to print them, put them in "
                 "the section's text",
                 puzzle.kind));
  }
}

}  // namespace bookgen
