#include "engine/formats/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include "engine/puzzle/refusal.hpp"

namespace bookgen {

void write_file(const std::filesystem::path& path, std::string_view bytes,
                const std::filesystem::path& shown, Durability durability) {
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0666);
  int error = file < 0 ? errno : 0;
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

FolderLock::~FolderLock() {
  if (descriptor_ >= 0) close(descriptor_);
}

bool FolderLock::try_lock(const std::filesystem::path& folder) {
  if (descriptor_ < 0) descriptor_ = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  return descriptor_ >= 0 && flock(descriptor_, LOCK_EX | LOCK_NB) == 0;
}

void FolderLock::sync() const {
  fsync(descriptor_);
}

}  // namespace bookgen
