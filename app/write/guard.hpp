#pragma once

#include <map>

#include <sys/types.h>

#include "app/plan/plan.hpp"

namespace bookgen {

// Refuses names that no folder could hold: the same one twice, or one too long.
void require_usable_names(const Spec& spec, std::vector<std::string> names,
                          Diagnostics& diagnostics);

// Keeps a build from replacing or removing an input, an archive's file or another spec's output.
// Files are told by what they are and not by their paths, so no link or detour gets past it.
class Guard {
 public:
  // Reports an output folder that is an archive's, and then throws Reported.
  explicit Guard(const Planning& run);

  // The names are relative to the output folder. Also refuses what would make moving the files in
  // fail halfway, such as a folder in a file's place.
  void require_free_places(const std::vector<std::string>& names, Diagnostics& diagnostics) const;
  // The record given with --from may be written again only with all its puzzles.
  void require_nothing_lost(const std::string& name, std::string_view bytes) const;
  bool protects(const std::string& name) const;

 private:
  using FileId = std::pair<dev_t, ino_t>;
  static std::optional<FileId> id_of(const std::filesystem::path& file);
  const NamedPath* input_at(const std::filesystem::path& file) const;

  const Planning& run_;
  std::map<FileId, NamedPath> inputs_;
  std::optional<FileId> record_;  // given with --from
};

}  // namespace bookgen
