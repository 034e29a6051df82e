#include "app/spec/imports.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/host/interrupt.hpp"
#include "app/input/folder.hpp"
#include "app/spec/spec.hpp"
#include "engine/farm/parallel.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

std::string assumptions_about(const PuzzleText& read) {
  return read.assumption.empty() ? "" : ". " + read.assumption;
}

std::optional<Refusal> fault_in(const PuzzleText& read, const Verdict& verdict) {
  switch (verdict.solutions) {
    case Solutions::none:
      return Refusal(worded("this puzzle has no solution: {}", verdict.reason),
                     worded("compare its clues with the original{}", assumptions_about(read)));
    case Solutions::several:
      return Refusal(worded("this puzzle has more than one solution: {}", verdict.reason),
                     read.puzzle.grid().use == Grid::Use::fill
                         ? worded("a clue may be missing there{}", assumptions_about(read))
                         : worded("compare that place with the original"));
    case Solutions::undecided:
      return Refusal(worded("this puzzle cannot be shown to have one solution: {}", verdict.reason),
                     "leave it out");
    case Solutions::one:
      break;
  }
  if (read.is_stray_solution)
    return Refusal("this grid is full, and is the solution of no puzzle beside it",
                   "put it after its puzzle, or remove it");
  const std::optional<std::string> wrong =
      read.answer ? read.puzzle.family().fault_in_answer(read.puzzle, *read.answer) : std::nullopt;
  if (wrong)
    return Refusal(worded("the solution given with this puzzle is wrong: {}", *wrong),
                   "correct or remove the solution; the puzzle itself has exactly one");
  if (verdict.slip) return verdict.slip->why;
  return std::nullopt;
}

}  // namespace

Record Import::record(Grading grading) const {
  if (grading == Grading::afresh) return {{read->puzzle, verdict.answer, verdict.grade}, {}};
  Grade grade = read->grade.value_or(verdict.grade);
  // The pages promise that an unmarked puzzle needs no guessing, whatever a record says.
  if (verdict.grade.needs_search() && !grade.needs_search()) grade = verdict.grade;
  return {{read->puzzle, verdict.answer, grade}, read->posting};
}

bool has_puzzle_ending(const std::filesystem::path& file) {
  return std::ranges::count(puzzle_file_endings, lower_case(file.extension().string())) > 0;
}

std::vector<std::filesystem::path> puzzle_files_at(const NamedPath& named,
                                                   Diagnostics& diagnostics) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  if (!fs::is_directory(named.path, ignored)) return {named.path};
  const auto use_of = [&](const fs::path& file) {
    return has_puzzle_ending(file) &&
                   !is_listed(lower_case(file.stem().string()), "readme license licence") &&
                   fs::is_regular_file(file, ignored)
               ? FolderOf::Use::read
               : FolderOf::Use::left_out;
  };
  return files_in(
      named,
      {.most_files = 20'000,
       .use_of = use_of,
       .hint = worded("in a folder, puzzle files end in {}, and are no README or licence",
                      fmt::join(puzzle_file_endings, " ")),
       .has_none = worded("{} has no puzzle files", named.path.string())},
      diagnostics);
}

std::vector<Import> examine_puzzles(const SourcePtr& source, std::size_t most, const Kind* stated) {
  std::vector<FileEntry> entries;
  try {
    entries = parse_puzzle_file(source->text, most);
  } catch (const Refusal& why) {
    throw Refusal(worded("cannot read {}: {}", source->path.string(), why.message()), why.hint());
  }
  if (entries.empty())
    throw Refusal(worded("{} holds no puzzles", source->path.string()),
                  "it takes links to puzzles, saved games, ipuz, JSON Lines or sudoku as digits");
  std::vector<Import> imports(entries.size());
  in_parallel(entries.size(), [&](std::size_t i) {
    stop_if_interrupted();
    Import& import = imports[i];
    import.source = source;
    if (const auto* bad = std::get_if<Unreadable>(&entries[i])) {
      import.line = bad->line;
      import.fault = bad->why;
      return;
    }
    import.read = std::get<PuzzleText>(std::move(entries[i]));
    import.line = import.read->line;
    if (stated != nullptr) stated->claim(*import.read);
    import.verdict = import.read->puzzle.family().judge(import.read->puzzle);
    import.fault = fault_in(*import.read, import.verdict);
  });
  return imports;
}

void report_faults(std::span<const Import> imports, Diagnostics& diagnostics) {
  const auto cause_of = [](const Import& import) {
    return std::pair{import.source.get(), std::string(import.fault->what())};
  };
  std::map<std::pair<const Source*, std::string>, std::size_t> unreadable;
  for (const Import& import : imports) {
    if (!import.read) ++unreadable[cause_of(import)];
  }
  for (const Import& import : imports) {
    if (!import.fault || diagnostics.flooded()) continue;
    const std::size_t count = import.read ? 1 : std::exchange(unreadable[cause_of(import)], 0);
    const Message& what = import.fault->message();
    if (count > 0)
      diagnostics.error(import.place(),
                        count > 1 ? worded("{} (and {} more like it)", what, count - 1) : what,
                        import.fault->hint());
  }
}

std::vector<Record> import_puzzles(const SourcePtr& source, Grading grading, std::size_t most,
                                   Diagnostics& diagnostics) {
  std::vector<Import> imports = examine_puzzles(source, most);
  report_faults(imports, diagnostics);
  std::vector<Record> records;
  for (Import& import : imports) {
    if (!import.fault) records.push_back(import.record(grading));
    import = {};
  }
  return records;
}

std::vector<Record> load_record(const std::filesystem::path& file, Diagnostics& diagnostics) {
  std::vector<Record> records = import_puzzles(read_source(file, largest_puzzle_file),
                                               Grading::as_recorded, most_puzzles, diagnostics);
  diagnostics.stop_on_errors();
  return records;
}

}  // namespace bookgen
