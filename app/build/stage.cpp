#include "app/build/stage.hpp"

#include <cstdlib>

#include <fmt/core.h>
#include <unistd.h>

#include "engine/puzzle/refusal.hpp"

namespace bookgen {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view staging_prefix = ".bookgen-";

// A running build holds the lock on its staging folder, so one without a lock was killed.
void remove_abandoned_staging(const fs::path& folder) {
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    const std::string name = entry.path().filename().string();
    if (!name.starts_with(staging_prefix) || name.size() != staging_prefix.size() + 6 ||
        entry.is_symlink(ignored))
      continue;
    // An empty one may belong to a build that is about to lock it.
    if (FolderLock lock; !fs::is_empty(entry.path(), ignored) && lock.try_lock(entry.path()))
      fs::remove_all(entry.path(), ignored);
  }
}

}  // namespace

Stage::Stage(fs::path folder) : folder_(std::move(folder)) {
  std::error_code error;
  made_folder_ = fs::create_directories(folder_, error);
  std::string name = (folder_ / staging_prefix).string() + "XXXXXX";
  if (!error) remove_abandoned_staging(folder_);
  if (error || mkdtemp(name.data()) == nullptr) {
    throw Refusal(fmt::format("cannot write in {}: {}", folder_.string(),
                              error ? error.message() : std::generic_category().message(errno)),
                  "choose another folder with --out");
  }
  staging_ = name;
  lock_.try_lock(staging_);
}

Stage::~Stage() {
  std::error_code ignored;
  fs::remove_all(staging_, ignored);
  if (made_folder_) fs::remove(folder_, ignored);  // only goes if it is empty
}

void Stage::write(const std::string& name, std::string_view bytes) {
  stop_if_interrupted();
  const fs::path relative = fs::path(name).lexically_normal();
  if (relative.is_absolute() || *relative.begin() == "..")
    throw Refusal(fmt::format("the name {} leads out of the output folder", name));
  {
    const std::scoped_lock lock(mutex_);
    if (!names_.insert(relative.string()).second)
      throw Refusal(fmt::format("two outputs would both be named {}", name),
                    "change the pattern for file names");
    std::error_code ignored;  // the write will tell
    if (relative.has_parent_path())
      fs::create_directories(staging_ / relative.parent_path(), ignored);
  }
  write_file(staging_ / relative, bytes, folder_ / relative, Durability::cached);
}

void Stage::check_places() const {
  std::error_code ignored;
  for (const std::string& name : names_) {
    const fs::path target = folder_ / name;
    const fs::path parent = target.parent_path();
    if (fs::is_directory(fs::symlink_status(target, ignored)))
      throw Refusal(fmt::format("cannot write {}: a folder has that name", target.string()),
                    "move it away");
    if (!fs::path(name).has_parent_path() || !fs::exists(fs::symlink_status(parent, ignored)))
      continue;
    if (!fs::is_directory(fs::symlink_status(parent, ignored)) ||
        access(parent.c_str(), W_OK | X_OK) != 0) {
      throw Refusal(fmt::format("cannot write in {}: it is a file, a link or a read-only folder",
                                parent.string()),
                    "move it away");
    }
  }
}

void Stage::commit() {
  check_places();
  std::set<fs::path> folders;
  for (const std::string& name : names_) folders.insert((folder_ / name).parent_path());
  for (const fs::path& folder : folders) fs::create_directories(folder);
  for (const std::string& name : names_) fs::rename(staging_ / name, folder_ / name);
}

}  // namespace bookgen
