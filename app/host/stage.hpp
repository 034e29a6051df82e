#pragma once

#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "app/host/files.hpp"
#include "app/host/interrupt.hpp"

namespace bookgen {

// Collects files in a hidden folder beside their places, and moves them in only when all
// are complete. Until then earlier files are untouched.
class Stage {
 public:
  explicit Stage(std::filesystem::path folder);
  ~Stage();
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

  // The name is relative to the folder. Safe to call from many threads.
  void write(const std::string& name, std::string_view bytes, const std::string& label = {});
  const std::set<std::string>& names() const { return names_; }
  // Where the files wait.
  const std::filesystem::path& place() const { return staging_; }
  bool has(const std::string& name) const { return names_.contains(name); }
  // Whether it is to replace a file with other bytes.
  bool changes(const std::string& name) const;

  // Puts the staged files on the disk, so that not even a power cut leaves half of one.
  void sync() const;
  // Moves in the files that are chosen.
  void move_in(const std::function<bool(const std::string& name)>& is_chosen) const;

 private:
  InterruptHold hold_;
  std::filesystem::path folder_;
  std::filesystem::path staging_;
  bool made_folder_ = false;
  std::optional<FolderLock> lock_;
  std::set<std::string> names_;
  std::mutex mutex_;
};

}  // namespace bookgen
