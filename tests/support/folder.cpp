#include "tests/support/folder.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace bookgen {

namespace fs = std::filesystem;

std::string read_file(const fs::path& file) {
  const std::ifstream stream(file, std::ios::binary);
  if (!stream) throw std::runtime_error("cannot read " + file.string());
  std::ostringstream bytes;
  bytes << stream.rdbuf();
  return bytes.str();
}

std::map<std::string, std::string> files_in(const fs::path& folder) {
  std::map<std::string, std::string> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file())
      files[entry.path().lexically_relative(folder).string()] = read_file(entry.path());
  }
  return files;
}

TempFolder::TempFolder() {
  std::string name = (fs::temp_directory_path() / "bookgen-test-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  path_ = name;
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

void TempFolder::copy_in(const std::filesystem::path& other) const {
  for (const std::filesystem::path& each : std::filesystem::directory_iterator(other)) {
    if (each.extension() != ".archive")
      std::filesystem::copy(each, path_ / each.filename(),
                            std::filesystem::copy_options::recursive);
  }
}

std::string TempFolder::write(const std::string& name, std::string_view bytes) const {
  const fs::path file = path_ / name;
  fs::create_directories(file.parent_path());
  if (!(std::ofstream(file, std::ios::binary) << bytes << std::flush))
    throw std::runtime_error("cannot write " + file.string());
  return file.string();
}

}  // namespace bookgen
