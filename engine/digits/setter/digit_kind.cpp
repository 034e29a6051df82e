#include "engine/digits/setter/digit_kind.hpp"

#include <bitset>
#include <cmath>

#include "engine/digits/ladder/effort.hpp"
#include "engine/digits/puzzle/fingerprint.hpp"

namespace bookgen {

Grade DigitKind::grade(const DigitPuzzle& puzzle, const Workbench& bench) const {
  Grade grade;
  grade.score = std::round(score(puzzle, bench) * 100) / 100;
  std::bitset<technique_count> used;
  for (const Round& round : bench.ladder.rounds()) used.set(static_cast<int>(round.rung.technique));
  grade.techniques.reserve(used.count());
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

double DigitKind::score(const DigitPuzzle& puzzle, const Workbench& bench) const {
  return puzzle.board.cell_count() / 10.0 + deduction_effort(bench.ladder.rounds()) / 100;
}

Band DigitKind::band(const DigitPuzzle& /*puzzle*/, const Workbench& bench,
                     double /*score*/) const {
  return hardest_band(bench.ladder.rounds());
}

Workbench& Workbench::of_this_thread() {
  thread_local Workbench bench;
  return bench;
}

GradedPuzzle DigitGenerator::stand_in_at(Band band) const {
  GradedDigitPuzzle graded{stand_in(), {}, {band, 0, {}}};
  for (const bool in_play : cells_in_play(graded.puzzle))
    graded.answer.push_back(static_cast<std::uint8_t>(in_play ? graded.puzzle.board.digits() : 0));
  return as_puzzle(std::move(graded));
}

std::optional<Fingerprint> DigitGenerator::layout_of(const Puzzle& puzzle) const {
  return varies_layout() ? std::optional(layout_fingerprint(digits_of(puzzle))) : std::nullopt;
}

std::optional<GradedPuzzle> DigitGenerator::try_once(const Turn& turn, Band band,
                                                     Random& random) const {
  std::optional<GradedDigitPuzzle> made =
      attempt_in(turn, band, random, Workbench::of_this_thread());
  return made ? std::optional(as_puzzle(std::move(*made))) : std::nullopt;
}

Puzzle as_puzzle(DigitPuzzle puzzle) {
  const DigitKind& kind = kind_of(puzzle);
  return {kind, std::move(puzzle)};
}

GradedPuzzle as_puzzle(GradedDigitPuzzle graded) {
  return {as_puzzle(std::move(graded.puzzle)), std::move(graded.answer), std::move(graded.grade)};
}

KindInUse use_in(const Subject& subject) {
  KindInUse use;
  for (const GradedPuzzle* each : subject.puzzles) use.add(digits_of(each->puzzle));
  return use;
}

}  // namespace bookgen
