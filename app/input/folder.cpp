#include "app/input/folder.hpp"

#include <algorithm>
#include <cstring>

namespace bookgen {

std::vector<std::filesystem::path> files_in(const NamedPath& folder, const FolderOf& sort,
                                            Diagnostics& diagnostics) {
  namespace fs = std::filesystem;
  std::vector<fs::path> files;
  std::vector<std::string> others;
  for (const fs::path& file : fs::directory_iterator(folder.path)) {
    if (file.filename().string().starts_with('.')) continue;
    const FolderOf::Use use = sort.use_of(file);
    if (use == FolderOf::Use::unseen) continue;
    if (files.size() + others.size() == sort.most_files)
      throw Refusal(worded("{} has over {} files", folder.path.string(), sort.most_files),
                    "name fewer");
    if (use == FolderOf::Use::read) {
      files.push_back(file);
    } else {
      others.push_back(file.filename());
    }
  }
  if (files.empty()) throw Refusal(sort.has_none, sort.hint);
  std::ranges::sort(files, [](const fs::path& a, const fs::path& b) {
    return strverscmp(a.c_str(), b.c_str()) < 0;
  });
  std::ranges::sort(others);
  if (!others.empty())
    diagnostics.warning(folder.place, worded("these in {} are left out:", folder.path.string()),
                        sort.hint, others);
  return files;
}

}  // namespace bookgen
