#include "app/host/files.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/puzzle/refusal.hpp"

namespace bookgen {
namespace {

namespace fs = std::filesystem;

fs::path full_path(const fs::path& path) {
  std::error_code ignored;
  return (fs::weakly_canonical(fs::absolute(path, ignored), ignored) / "").parent_path();
}

}  // namespace

void write_file(const fs::path& path, std::string_view bytes, const fs::path& shown,
                Durability durability, Readers readers) {
  struct stat earlier {};
  const bool inherits = readers == Readers::as_before && stat(shown.c_str(), &earlier) == 0;
  // It is private from the start, since whoever has opened a file can go on reading it.
  const mode_t mode = inherits || readers == Readers::owner ? 0600 : 0666;
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, mode);
  int error = file < 0 ? errno : 0;
  if (file >= 0 && inherits) {
    // Only a member can give a file to a group, and the old group's rights are not for another.
    const bool has_its_group = fchown(file, static_cast<uid_t>(-1), earlier.st_gid) == 0;
    fchmod(file, earlier.st_mode & (has_its_group ? 0777U : 0707U));
  }
  while (error == 0 && !bytes.empty()) {
    const ssize_t written = write(file, bytes.data(), bytes.size());
    if (written >= 0) bytes.remove_prefix(written);
    if (written < 0 && errno != EINTR) error = errno;
  }
  if (error == 0 && durability == Durability::on_disk && fsync(file) != 0) error = errno;
  if (file >= 0 && close(file) != 0 && error == 0) error = errno;
  if (error != 0) {
    throw Refusal(
        worded("cannot write {}: {}", shown.string(), std::generic_category().message(error)),
        "earlier files are as they were");
  }
}

std::string first_bytes(const std::filesystem::path& file, std::size_t most) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  std::string bytes(error ? 0 : static_cast<std::size_t>(std::min<std::uintmax_t>(most, size)),
                    '\0');
  if (bytes.empty()) return bytes;
  bytes.resize(
      std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes)).gcount());
  return bytes;
}

std::vector<std::string> names_in(const fs::path& folder) {
  std::vector<std::string> names;
  std::error_code ignored;
  for (const fs::path& file : fs::directory_iterator(folder.empty() ? "." : folder, ignored))
    names.push_back(file.filename());
  std::ranges::sort(names);
  return names;
}

bool lies_in(const fs::path& folder, const fs::path& path) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

bool is_same_place(const fs::path& a, const fs::path& b) {
  std::error_code ignored;
  return fs::equivalent(a, b, ignored) || full_path(a) == full_path(b);
}

std::string way_to(const fs::path& place, const fs::path& folder) {
  return full_path(place).lexically_relative(full_path(folder));
}

bool can_write_in(const fs::path& folder) {
  std::error_code ignored;
  fs::path nearest = full_path(folder);
  while (!fs::exists(nearest, ignored) && nearest.has_relative_path())
    nearest = nearest.parent_path();
  return may_write(nearest);
}

fs::path user_data_folder() {
  const char* named = std::getenv("XDG_DATA_HOME");
  const char* home = std::getenv("HOME");
  if (named != nullptr && *named == '/') return named;
  return home != nullptr && *home == '/' ? fs::path(home) / ".local/share" : fs::path();
}

bool FolderLock::try_lock(const fs::path& folder) {
  const std::string_view file = on_ == On::the_folder ? "" : file_name;
  try {
    held_ = take_lock(folder, file);
    return held_ != nullptr;
  } catch (const std::system_error& why) {
    throw Refusal(
        worded("cannot lock {}: {}", (file.empty() ? folder : folder / file).string(),
               why.code().message()),
        "you must be able to write there, and a network drive must be mounted with locking");
  }
}

bool FolderLock::wait_for(const fs::path& folder, const std::function<void()>& waiting) {
  constexpr int tenths_in_five_minutes = 3000;
  for (int tenths = 0; tenths < tenths_in_five_minutes; ++tenths) {
    if (try_lock(folder)) return true;
    waiting();
    pause_for(std::chrono::milliseconds(100));
    // The last holder may have taken the folder away.
    fs::create_directories(folder);
  }
  return false;
}

}  // namespace bookgen
