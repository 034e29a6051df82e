
#include <algorithm>
#include <stdexcept>

#include "engine/digits/ladder/walkthrough.hpp"
#include "engine/digits/setter/digit_kind.hpp"

namespace bookgen {
namespace {

// Every kind has these, so they teach nothing of any.
bool is_plain_single(std::string_view name) {
  using enum Technique;
  return std::ranges::any_of(
      std::array{single_cage, last_cell, box_single, line_single, naked_single},
      [&](Technique single) { return name_of(single) == name; });
}

// Up to three for the cages that its telling works out. Rows and columns alone can fill a small
// grid.
int sums_done(const GradedDigitPuzzle& made) {
  const std::vector<Step> steps =
      walk_through(Model(made.puzzle), find_digit_kind(made.puzzle.kind)->syllabus(), made.answer);
  const auto count = [&](Technique technique) {
    return static_cast<int>(std::ranges::count(steps, technique, &Step::technique));
  };
  return std::min(count(Technique::last_in_clue), 2) +
         std::min(count(Technique::one_combination), 1);
}

}  // namespace

// It is never a reason to doubt a rule that is printed beside it.
GradedPuzzle DigitKind::example(const Subject& subject, const Voice& /*voice*/,
                                Example size) const {
  // Some sums to do, then as many operations and techniques as possible on show, and among those
  // the least work.
  const auto merit = [size](const GradedDigitPuzzle& made) {
    KindInUse shown;
    shown.add(made.puzzle);
    int count = shown.bent_cages ? 1 : 0;
    for (const Operation operation : four_operations)
      count += shown.operations.has(operation) ? 2 : 0;
    for (const std::string& technique : made.grade.techniques)
      count += is_plain_single(technique) ? 0 : 1;
    return std::tuple{shown.largest_cage > 0 && size == Example::tiny ? sums_done(made) : 0, count,
                      -made.grade.score};
  };
  const std::unique_ptr<DigitGenerator> generator = example_generator(use_in(subject), size);
  Workbench bench;
  std::optional<GradedDigitPuzzle> best;
  // Large ones take long, and differ little.
  const int candidates = generator->stand_in().board.cell_count() > 81 ? 1 : 24;
  for (int attempt = 0, found = 0; found < candidates && attempt < 1200; ++attempt) {
    Random random(Seed{} / "example" / attempt);
    std::optional<GradedDigitPuzzle> made =
        generator->attempt(generator->offer().lowest, random, bench);
    if (!made) continue;
    ++found;
    if (!best || merit(*made) > merit(*best)) best = std::move(made);
  }
  if (!best || !confirm(as_puzzle(*best)))
    throw std::logic_error("no example can be made for " + subject.kind());
  return as_puzzle(*best);
}

}  // namespace bookgen
