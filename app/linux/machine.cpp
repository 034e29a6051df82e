#include "app/host/machine.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cstdlib>
#include <thread>

#include <fcntl.h>
#include <fmt/format.h>
#include <glib.h>
#include <sys/auxv.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "engine/puzzle/refusal.hpp"

namespace bookgen {
namespace {

namespace fs = std::filesystem;

constexpr const char* label_name = "user.bookgen.spec";

fs::path program_path() {
  std::error_code error;
  fs::path path = fs::read_symlink("/proc/self/exe", error);
  if (!error) return path;
  // A chroot may have no /proc.
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the system gives the address as a number
  return fs::canonical(reinterpret_cast<const char*>(getauxval(AT_EXECFN)), error);
}

struct OpenFile {
  explicit OpenFile(int opened) : descriptor(opened) {}
  ~OpenFile() { close(descriptor); }
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  int descriptor;
};

bool sync_with(int (*sync)(int), const fs::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return false;
  const bool is_done = sync(descriptor) == 0;
  close(descriptor);
  return is_done;
}

}  // namespace

fs::path find_data_folder() {
  std::error_code ignored;
  const fs::path home = program_path().parent_path();
  for (const fs::path& folder : {home / "share/bookgen", home.parent_path() / "share/bookgen"}) {
    if (fs::is_directory(folder / "templates", ignored)) return folder;
  }
  throw Refusal(worded("bookgen's fonts and templates are not in {}",
                       (home.parent_path() / "share/bookgen").string()),
                "run the program where it was built or installed; a link to it may go anywhere");
}

// fontconfig looks for `fonts` in each of these folders, here and in rsvg-convert.
void prepare_process() {
  const char* given = std::getenv("XDG_DATA_DIRS");
  const char* others = given != nullptr && *given != 0 ? given : "/usr/local/share:/usr/share";
  try {
    setenv("XDG_DATA_DIRS", fmt::format("{}:{}", others, find_data_folder().string()).c_str(), 1);
  } catch (const Refusal&) {
    return;  // a command that needs the folder will say so
  }
}

bool may_write(const fs::path& existing) {
  std::error_code ignored;
  return access(existing.c_str(), fs::is_directory(existing, ignored) ? W_OK | X_OK : W_OK) == 0;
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

HeldLock take_lock(const fs::path& folder, std::string_view file) {
  // NFS locks only what is open for writing.
  const int flags = file.empty() ? O_RDONLY : O_RDWR | O_CREAT | O_NOFOLLOW;
  const int descriptor = open((folder / file).c_str(), flags | O_CLOEXEC, 0600);
  if (descriptor < 0) throw std::system_error(errno, std::generic_category());
  const HeldLock held = std::make_shared<const OpenFile>(descriptor);
  struct stat status {};
  // So whoever may write in the folder, and nobody else, may write the lock's file.
  if (!file.empty() && stat(folder.c_str(), &status) == 0) {
    const mode_t writers = status.st_mode & 0222U;
    fchmod(descriptor, writers | (writers << 1U) | 0600U);
  }
  if (flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
    if (errno == EWOULDBLOCK) return nullptr;
    throw std::system_error(errno, std::generic_category());
  }
  // The last holder may have taken the file away, and a lock on that keeps nobody out.
  return fstat(descriptor, &status) != 0 || status.st_nlink > 0 ? held : nullptr;
}

void pause_for(std::chrono::milliseconds time) {
  std::this_thread::sleep_for(time);
}

bool open_on_desktop(const fs::path& path) {
  std::string program = "xdg-open";
  std::string argument = path;
  std::array<char*, 3> arguments{program.data(), argument.data(), nullptr};
  constexpr unsigned flags =
      unsigned{G_SPAWN_SEARCH_PATH} | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL;
  return g_spawn_async(nullptr, arguments.data(), nullptr, static_cast<GSpawnFlags>(flags), nullptr,
                       nullptr, nullptr, nullptr) != FALSE;
}

}  // namespace bookgen
