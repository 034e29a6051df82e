#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace bookgen {

// Throws where the file cannot be read.
std::string read_file(const std::filesystem::path& file);

// The bytes of every file in and under the folder, by relative path.
std::map<std::string, std::string> files_in(const std::filesystem::path& folder);

// A fresh folder that goes with all that is in it.
class TempFolder {
 public:
  TempFolder();
  ~TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

  // All that the other folder holds, but for any archive that a build has left there.
  void copy_in(const std::filesystem::path& other) const;
  // Makes the folders on the way, and returns the file's path.
  std::string write(const std::string& name, std::string_view bytes) const;

 private:
  std::filesystem::path path_;
};

}  // namespace bookgen
