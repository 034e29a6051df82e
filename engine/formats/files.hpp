#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace bookgen {

enum class Durability : std::uint8_t { cached, on_disk };

// Refuses with the system's reason, such as a full disk, and names the file as `shown`.
void write_file(const std::filesystem::path& path, std::string_view bytes,
                const std::filesystem::path& shown, Durability durability);

// Held until it is destroyed or its process dies, so that a kill leaves nothing locked.
class FolderLock {
 public:
  FolderLock() = default;
  ~FolderLock();
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;

  bool try_lock(const std::filesystem::path& folder);
  // Puts the folder's renames on the disk.
  void sync() const;

 private:
  int descriptor_ = -1;
};

}  // namespace bookgen
