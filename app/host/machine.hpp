#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

// What differs between the two hosts, app/linux and app/web. The link chooses one. Each also
// supplies threads (engine/farm/parallel.hpp) and the drawing of SVG and PDF
// (layout/pictures/converters.hpp). Files, the date and installed fonts come through the C library
// and fontconfig, which the web host points at its own.
namespace bookgen {

// Before any thread starts. From then on, bookgen's own fonts count as installed.
void prepare_process();

// It has the folders `fonts` and `templates`. Refuses where they cannot be found.
std::filesystem::path find_data_folder();

bool may_write(const std::filesystem::path& existing);

// Puts a file, or a folder's renames, on the disk. False where that fails.
bool sync_to_disk(const std::filesystem::path& path);
// The same for all that has been written in the folder, which is quicker for many files.
bool sync_drive_of(const std::filesystem::path& folder);

// A note that a file carries outside its bytes. Where the drive keeps none, it reads as empty.
void set_label(const std::filesystem::path& file, const std::string& label);
std::string label_of(const std::filesystem::path& file);

// It lasts until it is destroyed or its process dies.
using HeldLock = std::shared_ptr<const void>;
// Of the folder itself, or of a file in it, which is made if need be. Null where another holds it.
// Throws std::system_error for any other failure.
HeldLock take_lock(const std::filesystem::path& folder, std::string_view file);

void pause_for(std::chrono::milliseconds time);

// With whatever the desktop opens it with. False where nothing could be started.
bool open_on_desktop(const std::filesystem::path& path);

struct StudioSettings {
  // The spec to open first, or empty for the gallery.
  std::string spec;
  std::optional<int> port;
  int jobs = 0;
  bool opens_browser = true;
};
// Serves the process's own folder until the studio is quit.
void serve_studio(
    const StudioSettings& settings,
    const std::function<void(const std::string& address, bool is_opened)>& on_listening);

}  // namespace bookgen
