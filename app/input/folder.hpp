#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <vector>

#include "app/input/diagnostics.hpp"

namespace bookgen {

// One sort of file that a user may keep a folder of.
struct FolderOf {
  // A file that is left out gets a warning, and one that is unseen does not.
  enum class Use : std::uint8_t { read, left_out, unseen };

  std::size_t most_files = 0;
  // Hidden files are always unseen.
  std::function<Use(const std::filesystem::path&)> use_of;
  // Which files are read.
  Message hint;
  // For a folder without any.
  Message has_none;
};

// Those to read, in the order of their names with day-9 before day-10. Throws Refusal.
std::vector<std::filesystem::path> files_in(const NamedPath& folder, const FolderOf& sort,
                                            Diagnostics& diagnostics);

}  // namespace bookgen
