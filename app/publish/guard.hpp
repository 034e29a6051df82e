#pragma once

#include <map>

#include <sys/types.h>

#include "app/publish/plan.hpp"

namespace bookgen {

// Refuses names that no folder could hold: the same one twice, or one too long.
void require_usable_names(const Spec& spec, std::vector<std::string> names,
                          Diagnostics& diagnostics);

// Keeps a build from replacing or removing an input or any archive's file. Files are told by what
// they are and not by their paths, so no link or detour gets past it.
class Guard {
 public:
  explicit Guard(const Plan& plan);

  // Before anything is made.
  void require_folder_apart_from_archives(Diagnostics& diagnostics) const;
  // The names are relative to the output folder. Also refuses what would make moving the files in
  // fail halfway, such as a folder in a file's place.
  void require_free_places(const std::vector<std::string>& names, Diagnostics& diagnostics) const;
  bool protects(const std::string& name) const;

 private:
  using FileId = std::pair<dev_t, ino_t>;
  static std::optional<FileId> id_of(const std::filesystem::path& file);
  const NamedPath* input_at(const std::filesystem::path& file) const;

  const Plan& plan_;
  std::map<FileId, NamedPath> inputs_;
  std::optional<FileId> record_;  // given with --from
};

}  // namespace bookgen
