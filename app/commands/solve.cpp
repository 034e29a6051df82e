
#include "app/commands/command_line.hpp"
#include "app/spec/imports.hpp"
#include "engine/puzzle/checks.hpp"

namespace bookgen {
namespace {

std::string solve_line(const Import& import) {
  if (!import.read) return unreadable_line(import.line, import.fault->what());
  const Verdict& verdict = import.verdict;
  if (verdict.solutions == Solutions::one) {
    Puzzle puzzle = import.read->puzzle;
    if (fault_in_hidden_signs(puzzle, verdict.answer))
      puzzle.hidden_signs = OperationSet::all_four();
    return solved_line({puzzle, verdict.answer, verdict.grade});
  }
  const std::optional<int> count = verdict.solutions == Solutions::undecided
                                       ? std::nullopt
                                       : std::optional(static_cast<int>(verdict.solutions));
  return unsolved_line(import.read->puzzle, count, import.fault->what());
}

void solve(const Invocation& call) {
  const SourcePtr source = call.puzzle_source();
  for (const Import& import : examine_puzzles(source)) {
    call.print(solve_line(import));
    if (!import.fault || call.diagnostics.flooded()) continue;
    const Place place = Place::of_line(source, import.line);
    if (import.verdict.solutions == Solutions::one) {
      call.diagnostics.warning(place, import.fault->what(), "the output is corrected");
    } else {
      call.diagnostics.error(place, *import.fault);
    }
  }
}

}  // namespace

Command solve_command() {
  return {"solve",         "[FILE]", 0, 1, "Count the solutions of puzzles, and grade them.",
          {jobs_option()}, solve};
}

}  // namespace bookgen
