#include "app/host/stage.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>
#include <unistd.h>

#include "engine/puzzle/refusal.hpp"

namespace bookgen {
namespace {

namespace fs = std::filesystem;

// An abandoned stage is removed, so no other folder may have such a name.
constexpr std::string_view staging_prefix = ".bookgen-staging-";

// Where locks do not work, builds go on without, and no folder is taken for abandoned.
bool takes_lock(FolderLock& lock, const fs::path& folder) {
  try {
    return lock.try_lock(folder);
  } catch (const Refusal&) {
    return false;
  }
}

bool holds_outputs(const fs::path& staging) {
  std::error_code ignored;
  for (const fs::path& file : fs::directory_iterator(staging, ignored)) {
    if (file.filename() != FolderLock::file_name) return true;
  }
  return false;
}

// A running build holds the lock on its staging folder, so one without a lock was killed.
void remove_abandoned_staging(const fs::path& folder) {
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    const std::string name = entry.path().filename().string();
    if (!name.starts_with(staging_prefix) || name.size() != staging_prefix.size() + 6 ||
        entry.is_symlink(ignored))
      continue;
    // An empty one may belong to a build that is about to lock it.
    bool is_abandoned = holds_outputs(entry.path());
    if (FolderLock lock; is_abandoned) is_abandoned = takes_lock(lock, entry.path());
    if (is_abandoned) fs::remove_all(entry.path(), ignored);
  }
}

}  // namespace

Stage::Stage(fs::path folder) : folder_(std::move(folder)) {
  std::error_code error;
  made_folder_ = fs::create_directories(folder_, error);
  std::string name = (folder_ / staging_prefix).string() + "XXXXXX";
  if (!error) remove_abandoned_staging(folder_);
  if (error || mkdtemp(name.data()) == nullptr) {
    throw Refusal(worded("cannot write in {}: {}", folder_.string(),
                         error ? error.message() : std::generic_category().message(errno)),
                  "choose another folder with --out");
  }
  staging_ = name;
  takes_lock(lock_.emplace(), staging_);
}

Stage::~Stage() {
  lock_.reset();  // a network drive cannot remove a folder with an open file in it
  std::error_code ignored;
  fs::remove_all(staging_, ignored);
  if (made_folder_) fs::remove(folder_, ignored);  // only goes if it is empty
}

void Stage::write(const std::string& name, std::string_view bytes, const std::string& label) {
  stop_if_interrupted();
  const fs::path relative = fs::path(name).lexically_normal();
  if (relative.is_absolute() || *relative.begin() == "..")
    throw Refusal(worded("the name {} leads out of the output folder", name));
  {
    const std::scoped_lock lock(mutex_);
    names_.insert(relative.string());
    std::error_code ignored;  // the write will tell
    if (relative.has_parent_path())
      fs::create_directories(staging_ / relative.parent_path(), ignored);
  }
  write_file(staging_ / relative, bytes, folder_ / relative, Durability::cached);
  if (!label.empty()) set_label(staging_ / relative, label);
}

bool Stage::changes(const std::string& name) const {
  std::error_code unless_there;
  const auto size = static_cast<std::size_t>(fs::file_size(staging_ / name, unless_there));
  return !unless_there && fs::is_regular_file(folder_ / name, unless_there) &&
         first_bytes(folder_ / name, size + 1) != first_bytes(staging_ / name, size);
}

void Stage::sync() const {
  constexpr std::size_t many = 16;
  const auto sync_one = [&](const std::string& name) { return sync_to_disk(staging_ / name); };
  if (!(names_.size() > many ? sync_drive_of(staging_) : std::ranges::all_of(names_, sync_one)))
    throw Refusal(worded("cannot write to the disk of {}", folder_.string()),
                  "earlier files are as they were");
}

void Stage::move_in(const std::function<bool(const std::string& name)>& is_chosen) const {
  for (const std::string& name : names_) {
    if (!is_chosen(name)) continue;
    if (name.find('/') != std::string::npos) fs::create_directories((folder_ / name).parent_path());
    fs::rename(staging_ / name, folder_ / name);
  }
}

}  // namespace bookgen
