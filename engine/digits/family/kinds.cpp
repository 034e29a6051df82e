#include <array>

#include "engine/digits/kinds/calcudoku/calcudoku.hpp"
#include "engine/digits/kinds/futoshiki/futoshiki.hpp"
#include "engine/digits/kinds/hyper/hyper.hpp"
#include "engine/digits/kinds/jigsaw/jigsaw.hpp"
#include "engine/digits/kinds/kakuro/kakuro.hpp"
#include "engine/digits/kinds/killer/killer.hpp"
#include "engine/digits/kinds/samurai/samurai.hpp"
#include "engine/digits/kinds/skyscrapers/skyscrapers.hpp"
#include "engine/digits/kinds/sudoku/sudoku.hpp"
#include "engine/digits/kinds/sudoku_x/sudoku_x.hpp"
#include "engine/digits/kinds/suguru/suguru.hpp"

namespace bookgen {

std::span<const DigitKind* const> digit_kinds() {
  static const std::array kinds{
      &calcudoku::kind(), &sudoku::kind(),      &kakuro::kind(), &killer::kind(),
      &jigsaw::kind(),    &sudoku_x::kind(),    &hyper::kind(),  &samurai::kind(),
      &futoshiki::kind(), &skyscrapers::kind(), &suguru::kind(),
  };
  return kinds;
}

const DigitKind* find_digit_kind(std::string_view name) {
  for (const DigitKind* kind : digit_kinds()) {
    if (kind->name() == name) return kind;
  }
  return nullptr;
}

std::string list_digit_kinds() {
  std::string list;
  for (const Kind* kind : digit_kinds()) list.append(list.empty() ? "" : ", ").append(kind->name());
  return list;
}

const DigitKind& kind_of(const DigitPuzzle& puzzle) {
  const DigitKind* kind = find_digit_kind(puzzle.kind);
  if (kind == nullptr) throw Refusal(worded("unknown kind of puzzle \"{}\"", puzzle.kind));
  return *kind;
}

}  // namespace bookgen
