#include "app/build/stage.hpp"

#include <cstdlib>

#include <fmt/core.h>
#include <unistd.h>

#include "app/build/interrupt.hpp"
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

bool is_numbered_page(const fs::path& file, const std::string& extension) {
  const std::string stem = file.stem().string();
  const std::size_t dash = stem.find('-');
  const std::string kind = stem.substr(0, dash);
  const bool ours = kind == "page" || kind == "key" || kind == "puzzle" || kind == "answer";
  if (!ours || dash == std::string::npos || stem.size() > dash + 8 || stem.size() == dash + 1 ||
      stem.find_first_not_of("0123456789", dash + 1) != std::string::npos)
    return false;
  return file.filename() == numbered_name(kind, std::stoi(stem.substr(dash + 1)), extension);
}

}  // namespace

std::string numbered_name(std::string_view stem, int number, std::string_view extension) {
  return fmt::format("{}-{:03}.{}", stem, number, extension);
}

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
  std::set<fs::path> subfolders;
  for (const std::string& name : names_) {
    const fs::path parent = fs::path(name).parent_path();
    if (!parent.empty() && subfolders.insert(parent).second)
      fs::create_directories(folder_ / parent);
  }
  for (const std::string& name : names_) fs::rename(staging_ / name, folder_ / name);
  for (const fs::path& subfolder : subfolders) remove_stale_pages(subfolder);
}

void Stage::remove_stale_pages(const fs::path& subfolder) const {
  const std::string name = subfolder.string();
  const std::string extension = name.substr(name.rfind('-') + 1);
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_ / subfolder)) {
    const fs::path file = entry.path().filename();
    if (entry.is_regular_file() && is_numbered_page(file, extension) &&
        !names_.contains((subfolder / file).string()))
      fs::remove(entry.path());
  }
}

}  // namespace bookgen
