#include "app/write/guard.hpp"

#include <algorithm>
#include <climits>

#include <fmt/format.h>
#include <sys/stat.h>

#include "app/archive/owner.hpp"
#include "app/plan/day.hpp"

namespace bookgen {
namespace {

namespace fs = std::filesystem;

// An earlier release's has no other records, while an output folder may hold a copy of an entry.
bool is_an_archive(const fs::path& folder) {
  std::error_code ignored;
  if (fs::exists(folder / FolderLock::file_name, ignored) ||
      !Archive::publications_in(folder).empty())
    return true;
  bool any = false;
  for (const fs::path& file : fs::directory_iterator(folder, ignored)) {
    if (!file.string().ends_with(record_suffix)) continue;
    if (!is_earlier_releases_entry(file)) return false;
    any = true;
  }
  return any;
}

void require_room_to_move_in(const fs::path& folder, const fs::path& name) {
  std::error_code ignored;
  const fs::path target = folder / name;
  const fs::path parent = target.parent_path();
  if (fs::is_directory(fs::symlink_status(target, ignored)))
    throw Refusal(worded("cannot write {}: a folder has that name", target.string()),
                  "move it away");
  if (!name.has_parent_path() || !fs::exists(fs::symlink_status(parent, ignored))) return;
  if (!fs::is_directory(fs::symlink_status(parent, ignored)) || !may_write(parent)) {
    throw Refusal(
        worded("cannot write in {}: it is a file, a link or a read-only folder", parent.string()),
        "move it away");
  }
}

}  // namespace

void require_usable_names(const Spec& spec, std::vector<std::string> names,
                          Diagnostics& diagnostics) {
  const Place place = spec.place_of("file_names", spec.place);
  std::ranges::sort(names);
  const auto too_long = [](const std::string& name) {
    return std::min(name.size(), name.find('/')) > NAME_MAX;
  };
  if (const auto twice = std::ranges::adjacent_find(names); twice != names.end()) {
    diagnostics.error(place, worded("two outputs would both be named {}", *twice),
                      spec.flow() == Flow::daily
                          ? "put the year in the pattern for file names, or build fewer days"
                          : "give the edition or issue another name");
  } else if (const auto name = std::ranges::find_if(names, too_long); name != names.end()) {
    diagnostics.error(place, worded("the name {} is over {} bytes long", *name, NAME_MAX),
                      "give the spec a shorter file name");
  }
  diagnostics.stop_on_errors();
}

Guard::Guard(const Planning& run) : run_(run) {
  for (const Spec& issue : run.series) {
    for (const Spec* edition : issue.all_editions()) {
      for (const NamedPath& input : edition->inputs) {
        if (const std::optional<FileId> id = id_of(input.path)) inputs_.emplace(*id, input);
      }
    }
  }
  const fs::path& out = run.request.out;
  const std::optional<fs::path>& from = run.request.from;
  if (from) record_ = id_of(*from);
  const fs::path above = fs::path("/") / way_to(out / "..", "/");
  const auto is_part_of = [&](const fs::path& archive) {
    const auto is_out = [&](const char* part) { return is_same_place(out, archive / part); };
    return !archive.empty() && (is_out(".") || std::ranges::any_of(Archive::subfolders, is_out));
  };
  const bool is_own = is_part_of(run.archive.folder());
  std::error_code ignored;
  const bool has_the_record =
      from && is_same_place(out, *from / "..") && !fs::exists(out / FolderLock::file_name, ignored);
  if (!is_own && (has_the_record || !is_an_archive(out)) &&
      !(is_part_of(above) && is_an_archive(above)))
    return;
  run.diagnostics.error(
      is_own ? run.series[0].archive->place : Place{},
      worded("the output folder {} is an archive's, and outputs would damage it", out.string()),
      "choose another folder with --out");
  throw Reported();
}

std::optional<Guard::FileId> Guard::id_of(const fs::path& file) {
  struct stat status {};
  if (stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return FileId{status.st_dev, status.st_ino};
}

const NamedPath* Guard::input_at(const fs::path& file) const {
  const std::optional<FileId> id = id_of(file);
  return id && inputs_.contains(*id) ? &inputs_.at(*id) : nullptr;
}

void Guard::require_free_places(const std::vector<std::string>& names,
                                Diagnostics& diagnostics) const {
  const fs::path& out = run_.request.out;
  const Message elsewhere = "choose another folder with --out, or rename one of the two";
  for (const std::string& name : names) {
    const std::string file = (out / name).lexically_normal();
    require_room_to_move_in(out, name);
    if (const NamedPath* input = input_at(out / name)) {
      diagnostics.error(input->place,
                        worded("the output {} would replace {}, which this build reads", file,
                               input->path.string()),
                        elsewhere);
    } else if (is_earlier_releases_entry(out / name)) {
      diagnostics.error({}, worded("the output {} would replace an archive's file", file),
                        "choose another folder with --out");
    } else if (const auto other = other_writer(out / name, run_.series[0], run_.archive)) {
      diagnostics.error(
          {}, worded("the output {} would replace a file of {}", file, other->string()), elsewhere);
    }
    diagnostics.stop_on_errors();
  }
}

void Guard::require_nothing_lost(const std::string& name, std::string_view bytes) const {
  const fs::path file = run_.request.out / name;
  if (!record_ || id_of(file) != record_) return;
  const std::string given = first_bytes(file, std::string::npos);
  if (!name.ends_with(record_suffix) || marks_in(bytes).size() < marks_in(given).size())
    throw Refusal(
        worded("the output {} would replace the record given with --from, and lose some of it",
               file.lexically_normal().string()),
        "choose another folder with --out, or rename one of the two");
}

bool Guard::protects(const std::string& name) const {
  const fs::path file = run_.request.out / name;
  return input_at(file) != nullptr || (record_ && id_of(file) == record_) ||
         is_earlier_releases_entry(file) || other_writer(file, run_.series[0], run_.archive);
}

}  // namespace bookgen
