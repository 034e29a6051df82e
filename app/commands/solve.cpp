#include "app/commands/command_line.hpp"
#include "app/spec/imports.hpp"

namespace bookgen {
namespace {

std::string solve_line(const Import& import) {
  if (!import.read) return unreadable_line(import.line, import.fault->what());
  const Verdict& verdict = import.verdict;
  if (verdict.solutions == Solutions::one)
    return solved_line({verdict.slip ? verdict.slip->corrected : import.read->puzzle,
                        verdict.answer, verdict.grade});
  const std::optional<int> count = verdict.solutions == Solutions::undecided
                                       ? std::nullopt
                                       : std::optional(static_cast<int>(verdict.solutions));
  return unsolved_line(import.read->puzzle, count, import.fault->what());
}

void solve(const Invocation& call) {
  std::vector<Import> imports = call.puzzles();
  for (Import& import : imports) {
    call.print(solve_line(import));
    if (!import.fault || import.verdict.solutions != Solutions::one || !import.read) continue;
    if (!import.read->is_stray_solution)
      call.diagnostics.warning(import.place(), import.fault->what(), "the output is corrected");
    import.fault.reset();
  }
  report_faults(imports, call.diagnostics);
}

}  // namespace

Command solve_command() {
  return {"solve",
          "[FILE...]",
          0,
          any_number,
          "Count the solutions of puzzles, and grade them.",
          {jobs_option()},
          solve};
}

}  // namespace bookgen
