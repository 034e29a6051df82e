#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace bookgen {

enum class Durability : std::uint8_t { cached, on_disk };

// Refuses with the system's reason, such as a full disk, and names the file as `shown`.
void write_file(const std::filesystem::path& path, std::string_view bytes,
                const std::filesystem::path& shown, Durability durability);

// Nothing for what is not a regular file or cannot be read.
std::string first_bytes(const std::filesystem::path& file, std::size_t most);

// Puts the folder's renames on the disk.
void sync_folder(const std::filesystem::path& folder);

// Held until it is destroyed or its process dies, so that a kill leaves nothing locked. It is taken
// on a file in the folder, since a network drive keeps a lock on a folder to one machine.
class FolderLock {
 public:
  static constexpr std::string_view file_name = ".bookgen.lock";

  FolderLock() = default;
  ~FolderLock();
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;

  // False only where another holds it. Any other failure is refused, with the system's reason.
  bool try_lock(const std::filesystem::path& folder);

 private:
  int file_ = -1;
  int folder_ = -1;
};

}  // namespace bookgen
