#include "app/project/stale_outputs.hpp"

#include <algorithm>
#include <map>

#include "app/input/fence.hpp"
#include "app/plan/file_names.hpp"
#include "app/write/leftovers.hpp"

namespace bookgen {
namespace {

// With the files that gather several days or weeks.
std::vector<std::string> names_of(const Written& written, const Publication& publication,
                                  const OutputFolder& out) {
  std::vector<std::string> names = out.files_of(written.stem);
  for (const Batch& batch : publication.batches) {
    if (batch.folder == written.folder && batch.edition == written.edition)
      names.insert(names.end(), {proof_name(batch.stem), manifest_name(batch.stem)});
  }
  for (const char* ending : term_endings) {
    if (!written.term.empty()) names.push_back(written.term + ending);
  }
  names.push_back(record_name(written.stem));
  return names;
}

}  // namespace

std::vector<std::string> remove_stale_outputs(Archive& earlier, Archive& later,
                                              const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  const Fence fence(folder);
  std::vector<std::string> removed;
  std::map<std::pair<fs::path, Flow>, OutputFolder> listings;
  for (const auto& row : earlier.rows) {
    for (const Written& written : earlier.at(row.first).written) {
      const auto is_the_same = [&](const Written& other) {
        return other.folder == written.folder && other.stem == written.stem &&
               other.marks == written.marks;
      };
      if (std::ranges::any_of(later.at(row.first).written, is_the_same)) continue;
      const fs::path out = earlier.folder() / written.folder;
      const Publication& publication = earlier.publication(written.publication);
      const OutputFolder& listing =
          listings.try_emplace({out, publication.flow}, out, publication.flow).first->second;
      for (const std::string& name : names_of(written, publication, listing)) {
        const fs::path file = out / name;
        if (fence.holds(file) && fs::is_regular_file(file) && is_made_by_bookgen(file) &&
            fs::remove(file))
          removed.push_back(way_to(file, folder));
      }
    }
  }
  return removed;
}

}  // namespace bookgen
