#pragma once

#include <optional>
#include <vector>

#include "app/input/diagnostics.hpp"
#include "engine/formats/puzzle_file.hpp"
#include "engine/setter/kind.hpp"

// Puzzles from files.
namespace bookgen {

enum class Grading : std::uint8_t { afresh, as_recorded };

struct Import {
  SourcePtr source;
  int line = 0;
  std::optional<PuzzleText> read;
  Verdict verdict;
  // Why it may not be printed: unreadable, not unique, or with an answer that is wrong.
  std::optional<Refusal> fault;

  Place place() const { return Place::of_line(source, line); }
  // There must be no fault.
  Record record(Grading grading) const;
};

bool has_puzzle_ending(const std::filesystem::path& file);

// The file itself; or a folder's puzzle files, in the order of their names with day-9 before
// day-10.
std::vector<std::filesystem::path> puzzle_files_at(const NamedPath& named,
                                                   Diagnostics& diagnostics);

// Solves and grades every puzzle in the file, in parallel. Refuses a file without any. Bare digits
// are of the stated kind, where that is a sudoku with shaded houses.
std::vector<Import> examine_puzzles(const SourcePtr& source,
                                    std::size_t most = most_puzzles_in_a_file,
                                    const Kind* stated = nullptr);

// Each at its line. Lines that are unreadable for one cause get one error.
void report_faults(std::span<const Import> imports, Diagnostics& diagnostics);

// Reports each puzzle that may not be printed, at its line, and gives the others.
std::vector<Record> import_puzzles(const SourcePtr& source, Grading grading, std::size_t most,
                                   Diagnostics& diagnostics);

// Keeps its grades. Reports what may not be printed, and then throws Reported.
std::vector<Record> load_record(const std::filesystem::path& file, Diagnostics& diagnostics);

}  // namespace bookgen
