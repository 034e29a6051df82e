// A section's puzzles from the user's files.
#include <algorithm>

#include "app/spec/imports.hpp"
#include "app/spec/section_reading.hpp"
#include "engine/kinds/kinds.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

// Those without a fault; the others are reported.
std::vector<Import> sound_imports(const Value& from, std::size_t most, const Kind* stated) {
  Diagnostics& diagnostics = from.diagnostics();
  std::vector<Import> sound;
  if (from.items().empty()) from.error("from is empty", "name a file or a folder");
  for (const Value& item : from.items()) {
    const std::optional<std::filesystem::path> path = item.path();
    if (!path) continue;
    diagnostics.attempt(item.place(), [&] {
      for (const std::filesystem::path& file :
           puzzle_files_at({*path, item.place()}, diagnostics)) {
        if (file != *path && !diagnostics.admit({file, item.place()})) continue;
        std::vector<Import> imports =
            examine_puzzles(read_source(file, largest_puzzle_file), most, stated);
        report_faults(imports, diagnostics);
        std::erase_if(imports, [](const Import& each) { return each.fault.has_value(); });
        if (sound.size() + imports.size() > most)
          throw Refusal(worded("these files hold over {} puzzles", most), "name fewer");
        std::ranges::move(imports, std::back_inserter(sound));
      }
    });
  }
  return sound;
}

}  // namespace

void read_imports(Fields& fields, std::optional<int> wanted, SectionSpec& section,
                  SectionReading& reading) {
  PrintedText& printed = reading.printed;
  Diagnostics& diagnostics = fields["from"].diagnostics();
  const int errors = diagnostics.errors();
  const Value count = fields["count"];
  const std::optional<std::string> kind = fields["kind"].scalar();
  const Kind* stated = kind ? find_kind(lower_case(*kind)) : nullptr;
  std::vector<Import> imports =
      sound_imports(fields["from"], wanted ? most_puzzles_in_a_file : most_puzzles, stated);
  if (wanted && *wanted <= std::ssize(imports)) {
    imports.resize(*wanted);
  } else if (wanted && diagnostics.errors() == errors) {
    count.error(worded("the file has only {} puzzles", imports.size()),
                count.number() == wanted
                    ? worded("leave count out to print them all").with_fix(".", "")
                    : worded("these pages need {}", *wanted));
  }
  reading.so_far.add(imports, diagnostics);
  for (Import& import : imports) {
    const Puzzle& puzzle = import.read->puzzle;
    if (kind && stated != &kind_of(puzzle))
      fields["kind"].error(worded("the file holds a {}", puzzle.kind()),
                           "leave kind out: the file says what its puzzles are");
    if (!fields["symbols"]) try_out_letters(puzzle, import.place(), diagnostics, printed);
    section.imported.push_back(import.record(Grading::afresh).graded);
    import = {};
  }
  for (const std::string_view key : {"difficulty", "size"})
    fields.misplaced(key, "puzzles from a file are printed as they are, and graded by bookgen");
  const Value symbols = fields["symbols"];
  std::set<std::pair<std::string, Digit>> sorts;
  for (const GradedPuzzle& each : section.imported) {
    if (sorts.emplace(each.puzzle.kind(), each.puzzle.grid().digits()).second)
      read_symbols(symbols, each.puzzle, printed);
    read_trimmings(fields, each, printed);
  }
}

}  // namespace bookgen
