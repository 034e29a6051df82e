#include "engine/kinds/kinds.hpp"

#include <algorithm>

#include "engine/kinds/calcudoku/calcudoku.hpp"
#include "engine/kinds/futoshiki/futoshiki.hpp"
#include "engine/kinds/hyper/hyper.hpp"
#include "engine/kinds/jigsaw/jigsaw.hpp"
#include "engine/kinds/kakuro/kakuro.hpp"
#include "engine/kinds/killer/killer.hpp"
#include "engine/kinds/samurai/samurai.hpp"
#include "engine/kinds/skyscrapers/skyscrapers.hpp"
#include "engine/kinds/sudoku/sudoku.hpp"
#include "engine/kinds/sudoku_x/sudoku_x.hpp"
#include "engine/kinds/suguru/suguru.hpp"
#include "engine/puzzle/refusal.hpp"

namespace bookgen {

std::span<const Kind* const> all_kinds() {
  static const std::array kinds{
      &calcudoku::kind(), &sudoku::kind(),      &kakuro::kind(), &killer::kind(),
      &jigsaw::kind(),    &sudoku_x::kind(),    &hyper::kind(),  &samurai::kind(),
      &futoshiki::kind(), &skyscrapers::kind(), &suguru::kind(),
  };
  return kinds;
}

const Kind* find_kind(std::string_view name) {
  for (const Kind* kind : all_kinds()) {
    if (std::ranges::find(kind->names(), name) != kind->names().end()) return kind;
  }
  return nullptr;
}

std::string list_kinds() {
  std::string list;
  for (const Kind* kind : all_kinds()) list.append(list.empty() ? "" : ", ").append(kind->name());
  return list;
}

const Kind& kind_of(const Puzzle& puzzle) {
  const Kind* kind = find_kind(puzzle.kind);
  if (kind == nullptr) throw Refusal(worded("unknown kind of puzzle \"{}\"", puzzle.kind));
  return *kind;
}

}  // namespace bookgen
