#include "app/input/fence.hpp"

#include <fmt/format.h>

#include "app/host/files.hpp"
#include "engine/puzzle/refusal.hpp"

namespace bookgen {

Fence::Fence(const std::filesystem::path& folder) : folder_(std::filesystem::canonical(folder)) {}

bool Fence::holds(const std::filesystem::path& path) const {
  namespace fs = std::filesystem;
  std::error_code error;
  fs::path reached;
  // Step by step, since weakly_canonical() takes a link that dangles for a name that is free.
  for (const fs::path& step : fs::current_path() / path) {
    reached = (reached / step).lexically_normal();
    if (!fs::is_symlink(reached, error)) continue;
    reached = fs::canonical(reached, error);
    if (error) return false;
  }
  return lies_in(folder_, reached);
}

void Fence::require_inside(const std::filesystem::path& path) const {
  namespace fs = std::filesystem;
  std::error_code ignored;
  const auto require = [&](const fs::path& each) {
    if (!holds(each))
      throw Refusal(
          worded("{} leads out of the folder that the studio was started for", each.string()),
          worded("copy it into {}", folder_.string()));
    if (fs::is_other(each, ignored))
      throw Refusal(worded("{} is a pipe or a device, and no file", each.string()));
  };
  require(path);
  // Archives and output folders are two deep.
  constexpr auto options = fs::directory_options::follow_directory_symlink |
                           fs::directory_options::skip_permission_denied;
  for (fs::recursive_directory_iterator entry(path, options, ignored); entry != end(entry);
       entry.increment(ignored)) {
    if (entry->is_symlink(ignored) || entry->is_other(ignored)) require(entry->path());
    if (entry.depth() == 2) entry.disable_recursion_pending();
  }
}

}  // namespace bookgen
