#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "app/host/machine.hpp"

namespace bookgen {

enum class Durability : std::uint8_t { cached, on_disk };
// `as_before` lets the same people at a file as at the one that it replaces, and never more.
enum class Readers : std::uint8_t { as_before, owner };

// The file is to take the place of `shown`. Refuses with the system's reason, such as a full disk.
void write_file(const std::filesystem::path& path, std::string_view bytes,
                const std::filesystem::path& shown, Durability durability,
                Readers readers = Readers::as_before);

// Nothing for what is not a regular file or cannot be read.
std::string first_bytes(const std::filesystem::path& file, std::size_t most);

// Sorted; none for a folder that cannot be read.
std::vector<std::string> names_in(const std::filesystem::path& folder);

// By their names alone, so links are not followed. A folder lies in itself.
bool lies_in(const std::filesystem::path& folder, const std::filesystem::path& path);
// Either may not exist yet.
bool is_same_place(const std::filesystem::path& a, const std::filesystem::path& b);
// The way from a folder to a place, which stays right when both are moved together.
std::string way_to(const std::filesystem::path& place, const std::filesystem::path& folder);

// Whether it, or else the nearest folder above it that exists, can be written.
bool can_write_in(const std::filesystem::path& folder);
// Empty where the user has no home.
std::filesystem::path user_data_folder();

// Held until it is destroyed or its process dies, so that a kill leaves nothing locked.
class FolderLock {
 public:
  static constexpr std::string_view file_name = ".bookgen.lock";
  // A network drive keeps a lock on the folder itself to one machine, but that leaves no file.
  enum class On : std::uint8_t { a_file_inside, the_folder };

  explicit FolderLock(On on = On::a_file_inside) : on_(on) {}

  // False only where another holds it. Any other failure is refused, with the system's reason.
  bool try_lock(const std::filesystem::path& folder);
  // Calls `waiting` now and then. False where another has held it for five minutes.
  bool wait_for(const std::filesystem::path& folder, const std::function<void()>& waiting);

 private:
  On on_;
  HeldLock held_;
};

}  // namespace bookgen
