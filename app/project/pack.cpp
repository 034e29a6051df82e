// Gathers a project's files.
#include "app/archive/owner.hpp"
#include "app/host/files.hpp"
#include "app/host/interrupt.hpp"
#include "app/project/own_folder.hpp"
#include "app/project/project.hpp"
#include "app/spec/data_files.hpp"

namespace bookgen {
namespace {

namespace fs = std::filesystem;

fs::path from_the_root(const fs::path& path) {
  return (fs::absolute(path).lexically_normal() / "").parent_path();
}

// By their paths in the ZIP.
using Sources = std::map<std::string, fs::path>;

// Links inside a folder are not followed, since they could lead anywhere.
void add_sources(Sources& sources, const fs::path& source, const fs::path& name) {
  if (fs::is_regular_file(source)) sources[name] = source;
  if (!fs::is_directory(source)) return;
  for (fs::recursive_directory_iterator entry(source); entry != end(entry); ++entry) {
    const fs::path& path = entry->path();
    const fs::path inside = path.lexically_relative(source);
    if (path.filename().native().starts_with('.') || inside == outputs_of(inside)) {
      entry.disable_recursion_pending();
    } else if (fs::is_regular_file(entry->symlink_status())) {
      sources[(name / inside).lexically_normal()] = path;
    }
    require_within_limits(sources.size(), 0, "this project");
  }
}

Files read_all(const Sources& sources) {
  std::uintmax_t size = 0;
  for (const auto& each : sources) size += fs::file_size(each.second);
  require_within_limits(sources.size(), size, "this project");
  Files files;
  for (const auto& [name, source] : sources) files[name] = read_bytes(source, largest_project);
  return files;
}

}  // namespace

Files project_of(const Series& series, Diagnostics& diagnostics) {
  diagnostics.stop_on_errors();
  const Spec& spec = series.front();
  const std::unique_ptr<Archive> archive = open_archive(spec, Archive::Access::read, diagnostics);
  diagnostics.stop_on_errors();
  // Where the spec looks for each, and where it is. They differ for an archive that is kept apart.
  std::map<fs::path, fs::path> places;
  for (const Spec& issue : series) {
    for (const NamedPath& input : issue.inputs) {
      const fs::path place = from_the_root(input.path);
      if (fs::exists(place) && !lies_in(data_folder(), place)) places[place] = place;
    }
  }
  if (spec.archive && fs::exists(archive->folder()))
    places[from_the_root(spec.archive->folder)] = archive->folder();
  fs::path top = from_the_root(spec.file()).parent_path();
  for (const auto& each : places) {
    while (!lies_in(top, each.first)) top = top.parent_path();
  }
  // A build would change the archive while it is read. Where it cannot be locked, none can.
  FolderLock lock;
  if (spec.archive && fs::exists(archive->folder()))
    Diagnostics().attempt({}, [&] { lock.wait_for(archive->folder(), stop_if_interrupted); });
  Sources sources;
  for (const auto& [place, source] : places)
    add_sources(sources, source, place.lexically_relative(top));
  return read_all(sources);
}

Files all_projects_in(const fs::path& folder) {
  Sources sources;
  add_sources(sources, folder, ".");
  return read_all(sources);
}

}  // namespace bookgen
