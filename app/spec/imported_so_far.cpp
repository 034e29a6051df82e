#include "app/spec/imported_so_far.hpp"

#include <fmt/format.h>

namespace bookgen {

void ImportedSoFar::add(std::span<const Import> imports, Diagnostics& diagnostics) {
  // Smaller grids share an answer by chance.
  constexpr std::size_t least_cells = 81;
  struct Repeats {
    Message what;
    Message hint;
    const Import* first = nullptr;
    Origin earlier = {};
    int count = 0;
  };
  Repeats same{worded("this puzzle, perhaps turned or mirrored, is also"),
               worded("remove one of them")};
  Repeats alike{worded("this puzzle has the same solution as that"),
                worded("if it is a player's half-done copy, remove it")};
  for (const Import& import : imports) {
    if (files_.empty() || files_.back() != import.source->path.native())
      files_.push_back(import.source->path);
    const Origin here{files_.size() - 1, import.line};
    const auto note = [&](auto& seen, const auto& key, Repeats& repeats) {
      const auto [entry, is_new] = seen.try_emplace(key, here);
      if (!is_new && repeats.count++ == 0) {
        repeats.first = &import;
        repeats.earlier = entry->second;
      }
      return is_new;
    };
    if (note(by_puzzle_, fingerprint(import.read->puzzle, Likeness::symmetric), same) &&
        import.verdict.answer.size() >= least_cells)
      note(by_answer_, import.verdict.answer, alike);
  }
  for (const Repeats& each : {same, alike}) {
    if (each.count == 0) continue;
    diagnostics.warning(
        each.first->place(),
        worded("{} on line {} of {}{}", each.what, each.earlier.line, files_[each.earlier.file],
               each.count > 1 ? worded(" (and {} more like it)", each.count - 1) : Message()),
        each.hint);
  }
}

}  // namespace bookgen
