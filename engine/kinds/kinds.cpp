#include <algorithm>
#include <bitset>
#include <cmath>

#include "engine/calcudoku/calcudoku.hpp"
#include "engine/kakuro/kakuro.hpp"
#include "engine/kinds/kind.hpp"
#include "engine/puzzle/refusal.hpp"
#include "engine/sudoku/sudoku.hpp"

namespace bookgen {

std::span<const Kind* const> all_kinds() {
  static const std::array kinds{&calcudoku::kind(), &sudoku::kind(), &kakuro::kind()};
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
  if (kind == nullptr) throw Refusal("unknown kind of puzzle \"" + puzzle.kind + "\"");
  return *kind;
}

Grade Kind::grade(const Puzzle& puzzle, const Workbench& bench) const {
  Grade grade;
  grade.score = std::round(score(puzzle, bench) * 100) / 100;
  std::bitset<technique_count> used;
  for (const Round& round : bench.ladder.rounds()) used.set(static_cast<int>(round.rung.technique));
  for (const Rung rung : syllabus()) {
    if (used[static_cast<int>(rung.technique)])
      grade.techniques.emplace_back(name_of(rung.technique));
  }
  if (used[static_cast<int>(Technique::search)]) {
    grade.techniques.emplace_back(name_of(Technique::search));
    grade.band = Band::expert;
  } else {
    grade.band = band(puzzle, bench, grade.score);
  }
  return grade;
}

}  // namespace bookgen
