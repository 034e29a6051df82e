#include "app/host/files.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cstdlib>
#include <fstream>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "engine/puzzle/refusal.hpp"

namespace bookgen {
namespace {

namespace fs = std::filesystem;

constexpr const char* label_name = "user.bookgen.spec";

fs::path full_path(const fs::path& path) {
  std::error_code ignored;
  return (fs::weakly_canonical(fs::absolute(path, ignored), ignored) / "").parent_path();
}

bool sync_with(int (*sync)(int), const fs::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return false;
  const bool is_done = sync(descriptor) == 0;
  close(descriptor);
  return is_done;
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
        fmt::format("cannot write {}: {}", shown.string(), std::generic_category().message(error)),
        "earlier files are as they were");
  }
}

std::string first_bytes(const std::filesystem::path& file, std::size_t most) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  std::string bytes(error ? 0 : std::min<std::uintmax_t>(most, size), '\0');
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
  return access(nearest.c_str(), W_OK) == 0;
}

fs::path user_data_folder() {
  const char* named = std::getenv("XDG_DATA_HOME");
  const char* home = std::getenv("HOME");
  if (named != nullptr && *named == '/') return named;
  return home != nullptr && *home == '/' ? fs::path(home) / ".local/share" : fs::path();
}

bool sync_to_disk(const fs::path& path) {
  return sync_with(fsync, path);
}

bool sync_drive_of(const fs::path& folder) {
  return sync_with(syncfs, folder);
}

void set_label(const fs::path& file, const std::string& label) {
  setxattr(file.c_str(), label_name, label.data(), label.size(), 0);
}

std::string label_of(const fs::path& file) {
  std::array<char, PATH_MAX> label{};
  const ssize_t size = getxattr(file.c_str(), label_name, label.data(), label.size());
  return {label.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

FolderLock::~FolderLock() {
  if (file_ >= 0) close(file_);
}

bool FolderLock::try_lock(const fs::path& folder) {
  const fs::path path = on_ == On::the_folder ? folder : folder / file_name;
  // NFS locks only what is open for writing.
  const int flags = on_ == On::the_folder ? O_RDONLY : O_RDWR | O_CREAT | O_NOFOLLOW;
  if (file_ < 0) file_ = open(path.c_str(), flags | O_CLOEXEC, 0600);
  // So whoever may write in the folder, and nobody else, may write the lock's file.
  if (struct stat status{};
      file_ >= 0 && on_ == On::a_file_inside && stat(folder.c_str(), &status) == 0) {
    const mode_t writers = status.st_mode & 0222U;
    fchmod(file_, writers | (writers << 1U) | 0600U);
  }
  if (file_ >= 0 && flock(file_, LOCK_EX | LOCK_NB) == 0) {
    // The last holder may have taken the file away, and a lock on that keeps nobody out.
    if (struct stat status{}; fstat(file_, &status) != 0 || status.st_nlink > 0) return true;
    close(std::exchange(file_, -1));
    fs::create_directories(folder);
    return try_lock(folder);
  }
  if (errno == EWOULDBLOCK && file_ >= 0) return false;
  throw Refusal(
      fmt::format("cannot lock {}: {}", path.string(), std::generic_category().message(errno)),
      "you must be able to write there, and a network drive must be mounted with locking");
}

bool FolderLock::wait_for(const fs::path& folder, const std::function<void()>& waiting) {
  constexpr int tenths_in_five_minutes = 3000;
  for (int tenths = 0; tenths < tenths_in_five_minutes; ++tenths) {
    if (try_lock(folder)) return true;
    waiting();
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
  return false;
}

}  // namespace bookgen
