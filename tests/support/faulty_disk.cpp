// The test program's own definitions of these system calls take the place of the C library's.
#include "tests/support/faulty_disk.hpp"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <optional>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace bookgen {
namespace {

std::atomic<int> changes_until_death{-1};
std::optional<NetworkDrive::Locks> network_locks;

bool disk_is_dead() {
  if (changes_until_death > 0) {
    --changes_until_death;
    return false;
  }
  return changes_until_death == 0;
}

int failing_with(int error) {
  errno = error;
  return -1;
}

}  // namespace

DyingDisk::DyingDisk(int changes_left) {
  changes_until_death = changes_left;
}
DyingDisk::~DyingDisk() {
  changes_until_death = -1;
}

FullDisk::FullDisk(int bytes_a_file) {
  std::signal(SIGXFSZ, SIG_IGN);
  getrlimit(RLIMIT_FSIZE, &before_);
  const rlimit limit{static_cast<rlim_t>(bytes_a_file), before_.rlim_max};
  setrlimit(RLIMIT_FSIZE, &limit);
}
FullDisk::~FullDisk() {
  setrlimit(RLIMIT_FSIZE, &before_);
}

NetworkDrive::NetworkDrive(Locks locks) {
  network_locks = locks;
}
NetworkDrive::~NetworkDrive() {
  network_locks.reset();
}

}  // namespace bookgen

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the library's are reserved
extern "C" int rename(const char* from, const char* to) noexcept {
  if (bookgen::disk_is_dead()) return bookgen::failing_with(EIO);
  return renameat(AT_FDCWD, from, AT_FDCWD, to);
}

extern "C" int remove(const char* path) noexcept {
  if (bookgen::disk_is_dead()) return bookgen::failing_with(EIO);
  return unlink(path) == 0 ? 0 : errno == EISDIR ? rmdir(path) : -1;
}

extern "C" int fsync(int file) {
  if (bookgen::disk_is_dead()) return bookgen::failing_with(EIO);
  return static_cast<int>(syscall(SYS_fsync, file));
}

extern "C" int flock(int file, int operation) noexcept {
  using bookgen::network_locks;
  if (network_locks == bookgen::NetworkDrive::Locks::missing) return bookgen::failing_with(ENOLCK);
  struct stat status {};
  if (network_locks && fstat(file, &status) == 0 && S_ISDIR(status.st_mode)) return 0;
  if (network_locks && (fcntl(file, F_GETFL) & O_ACCMODE) == O_RDONLY)
    return bookgen::failing_with(EBADF);
  return static_cast<int>(syscall(SYS_flock, file, operation));
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
