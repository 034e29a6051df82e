// Opens a project's ZIP in a folder that may already hold work.
#include <algorithm>
#include <deque>
#include <set>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/archive/archive.hpp"
#include "app/host/stage.hpp"
#include "app/input/yaml_tree.hpp"
#include "app/project/own_folder.hpp"
#include "app/project/project.hpp"
#include "app/project/stale_outputs.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

namespace fs = std::filesystem;

// The paths of those in a folder, from that folder.
Files files_under(const Files& files, const std::string& folder) {
  Files inside;
  const std::string start = folder + "/";
  for (auto each = files.lower_bound(start); each != files.end() && each->first.starts_with(start);
       ++each)
    inside[each->first.substr(start.size())] = each->second;
  return inside;
}

// A theme or a language is YAML too, but has neither puzzles nor a template.
std::vector<std::string> specs_among(const Files& files) {
  std::vector<std::string> specs;
  for (const auto& [path, bytes] : files) {
    if (!is_listed(lower_case(fs::path(path).extension().string()), ".yaml .yml")) continue;
    Diagnostics diagnostics;
    try {
      std::istringstream text(bytes);
      const NodePtr tree = parse_yaml(read_source(text, path, largest_spec), diagnostics);
      if (tree->find("sections") != nullptr || tree->find("groups") != nullptr ||
          tree->find("template") != nullptr)
        specs.push_back(path);
    } catch (const std::exception&) {
      specs.push_back(path);  // building it will tell what is wrong
    }
  }
  return specs;
}

// As when a folder is packed by hand.
Files without_shared_folder(Files files) {
  if (files.empty()) return files;
  Files inside = files_under(files, *fs::path(files.begin()->first).begin());
  if (inside.size() == files.size()) return inside;
  return files;
}

std::vector<std::string> archives_among(const Files& files) {
  std::vector<std::string> archives;
  for (const auto& [path, bytes] : files) {
    const fs::path file = path;
    if (file.filename() == Archive::index_name && file.has_parent_path() &&
        Archive::last_build_in(bytes) > 0)
      archives.push_back(file.parent_path());
  }
  return archives;
}

struct Unpacked {
  Unpacked(std::string_view zip, const std::string& name)
      : files(without_shared_folder(files_in_zip(zip, name))),
        specs(specs_among(files)),
        archives(archives_among(files)) {}

  Files files;
  std::vector<std::string> specs;
  std::vector<std::string> archives;
};

Unpacked project_in(std::string_view zip, const std::string& name) {
  Unpacked project(zip, name);
  // As from "Download all", which holds the project beside its outputs.
  const auto is_inner = [](const auto& file) { return file.first.ends_with(project_ending); };
  if (project.specs.empty() && std::ranges::count_if(project.files, is_inner) == 1)
    project = Unpacked(std::ranges::find_if(project.files, is_inner)->second, name);
  if (project.specs.empty())
    throw Refusal(worded("{} has no spec in it", name),
                  "a project is the ZIP that bookgen saves, named NAME.project.zip");
  return project;
}

// Builds are never removed, so an archive that has gone on from another has all its records. Only
// the copy of a published entry moves, to a subfolder.
bool goes_on_from(const Files& later, const Files& earlier) {
  const auto has_elsewhere = [&](const std::string& bytes) {
    return std::ranges::any_of(later, [&](const auto& file) {
      return (file.first.starts_with("replaced/") || file.first.starts_with("withdrawn/")) &&
             file.second == bytes;
    });
  };
  const auto last_build = [](const Files& archive) {
    const auto index = archive.find(std::string(Archive::index_name));
    return index == archive.end() ? 0 : Archive::last_build_in(index->second);
  };
  return last_build(later) >= last_build(earlier) &&
         std::ranges::all_of(earlier, [&](const auto& file) {
           const auto same = later.find(file.first);
           return !file.first.ends_with(record_suffix) ||
                  (same != later.end() && same->second == file.second) ||
                  (file.first.find('/') == std::string::npos && has_elsewhere(file.second));
         });
}

// What opening a project in one folder would do.
struct Arrival {
  std::set<std::string> to_write;
  std::set<std::string> to_remove;
  // Files of the folder that the project has in another version.
  std::set<std::string> to_set_aside;
  std::vector<Message> notes;
  // Of the folder's archives, those of which the project has later builds.
  std::vector<std::string> overtaken;
  bool lacks_builds = false;
  bool has_parted = false;

  // Only later builds show that the project's version of a file is the later one.
  bool fits() const {
    return !has_parted && (to_set_aside.empty() || (!overtaken.empty() && !lacks_builds));
  }
};

void compare_archives(const std::string& archive, const Files& brought, const Files& here,
                      Arrival& arrival) {
  if (!here.empty() && goes_on_from(here, brought)) {
    if (goes_on_from(brought, here)) return;
    arrival.lacks_builds = true;
    arrival.notes.push_back(
        worded("{} here has later builds than the ZIP, and stays as it is", archive));
    return;
  }
  arrival.has_parted = arrival.has_parted || !goes_on_from(brought, here);
  if (!here.empty()) {
    arrival.overtaken.push_back(archive);
    arrival.notes.push_back(
        worded("the ZIP has puzzles that were made since, and they are now in {}", archive));
  }
  for (const auto& file : brought) arrival.to_write.insert(fs::path(archive) / file.first);
  for (const auto& [path, bytes] : here) {
    const bool is_outdated = path.ends_with(record_suffix) || path.starts_with("index.");
    if (is_outdated && !brought.contains(path)) arrival.to_remove.insert(fs::path(archive) / path);
  }
}

// A link or a file may stand where the project has a folder, or the other way round.
bool is_in_the_way(const fs::path& folder, const fs::path& path) {
  fs::path reached = folder;
  for (const fs::path& step : path) {
    const fs::file_status status = fs::symlink_status(reached);
    if (fs::exists(status) && !fs::is_directory(status)) return true;
    reached /= step;
  }
  const fs::file_status status = fs::symlink_status(reached);
  return fs::exists(status) && !fs::is_regular_file(status);
}

Arrival arrival_of(const Unpacked& project, const fs::path& folder) {
  const Files& files = project.files;
  Arrival arrival;
  const auto is_blocked = [&](const auto& file) { return is_in_the_way(folder, file.first); };
  arrival.has_parted = std::ranges::any_of(files, is_blocked);
  if (arrival.has_parted) return arrival;
  for (const std::string& archive : project.archives)
    compare_archives(archive, files_under(files, archive), all_projects_in(folder / archive),
                     arrival);
  for (const auto& file : files) {
    const std::string& path = file.first;
    const auto holds_it = [&](const std::string& each) { return path.starts_with(each + "/"); };
    if (std::ranges::any_of(project.archives, holds_it)) continue;
    if (fs::exists(folder / path)) {
      if (first_bytes(folder / path, file.second.size() + 1) == file.second) continue;
      arrival.to_set_aside.insert(path);
    }
    arrival.to_write.insert(path);
  }
  return arrival;
}

// Gives the name of the copy.
std::string set_aside(const fs::path& folder, const fs::path& file) {
  for (int number = 1;; ++number) {
    const fs::path copy = name_when_set_aside(file, number);
    if (fs::exists(fs::symlink_status(folder / copy))) continue;
    fs::copy_file(folder / file, folder / copy);
    return copy;
  }
}

void require_sound(Archive& archive, const std::string& name) {
  try {
    for (const auto& row : archive.rows) {
      for (const Build& build : archive.at(row.first).builds) archive.records(build);
    }
  } catch (const Refusal&) {
    throw Refusal(worded("a file of the ZIP's archive {} is missing or edited", name),
                  "save the project again, and open that file as it is");
  }
}

// As in a build, what is about to be wrong goes first and an archive's index moves in last, so that
// a kill leaves files missing at worst.
void carry_out(const Files& files, const fs::path& folder, Arrival& arrival) {
  Stage stage(folder);
  for (const std::string& path : arrival.to_write) stage.write(path, files.at(path));
  stage.sync();
  for (const std::string& archive : arrival.overtaken) {
    Archive later(stage.place() / archive, Archive::Access::read);
    require_sound(later, archive);
    // A damaged archive is simply restored.
    if (Archive::last_build_in(
            first_bytes(folder / archive / Archive::index_name, largest_project)) == 0)
      continue;
    Archive earlier(folder / archive, Archive::Access::read);
    if (const auto gone = remove_stale_outputs(earlier, later, folder); !gone.empty())
      arrival.notes.push_back(worded("removed {}, as out of date", fmt::join(gone, ", ")));
  }
  for (const std::string& path : arrival.to_set_aside)
    arrival.notes.push_back(worded("{} is now the ZIP's, and the one that was here is {}", path,
                                   set_aside(folder, path)));
  for (const bool is_index : {false, true}) {
    stage.move_in([&](const std::string& path) {
      return (fs::path(path).filename() == Archive::index_name) == is_index;
    });
  }
  for (const std::string& path : arrival.to_remove) fs::remove(folder / path);
}

}  // namespace

bool names_a_zip(const fs::path& file) {
  return lower_case(file.extension().string()) == ".zip";
}

fs::path name_when_set_aside(const fs::path& file, int number) {
  return file.parent_path() / fmt::format("{}-before{}{}", file.stem().string(),
                                          number == 1 ? "" : fmt::format("-{}", number),
                                          file.extension().string());
}

OpenedProject open_project(std::string_view zip, const std::string& name, const fs::path& folder) {
  const Unpacked project = project_in(zip, name);
  const std::vector<std::string>& specs = project.specs;
  const std::string stem = specs.size() == 1 ? fs::path(specs[0]).stem() : "opened";
  for (int copy = 1;; ++copy) {
    const fs::path own = copy == 1 ? "" : fmt::format("{}-{}{}", stem, copy, own_folder_ending);
    const fs::path place = copy == 1 ? folder : folder / own;
    if (fs::is_symlink(place)) continue;
    std::deque<FolderLock> locks;
    for (const std::string& archive : project.archives) {
      if (!fs::is_directory(place / archive) || is_in_the_way(place, fs::path(archive) / "-"))
        continue;
      if (!locks.emplace_back().wait_for(place / archive, stop_if_interrupted))
        throw Refusal(worded("another bookgen is using {}", archive),
                      "try again when it has finished");
    }
    Arrival arrival = arrival_of(project, place);
    if (!arrival.fits()) continue;
    carry_out(project.files, place, arrival);
    if (copy > 1)
      arrival.notes.push_back(
          worded("{} differs from the work that is here under the same names, so both are "
                 "kept: the ZIP's is in {}. Go on with only one of them",
                 name, own.string()));
    return {specs.size() == 1 ? own / specs[0] : "", std::move(arrival.notes)};
  }
}

}  // namespace bookgen
