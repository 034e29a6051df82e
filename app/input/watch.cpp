#include "app/input/watch.hpp"

#include <algorithm>

#include "engine/puzzle/random.hpp"

namespace bookgen {

void Watch::add(const std::vector<NamedPath>& files) {
  for (const NamedPath& file : files) add(file.path);
}

std::vector<std::filesystem::path> Watch::with_contents() const {
  std::vector<std::filesystem::path> all;
  std::error_code ignored;
  for (const std::filesystem::path& file : files_) {
    if (!std::filesystem::is_directory(file, ignored)) all.push_back(file);
    for (const std::filesystem::path& each : std::filesystem::directory_iterator(file, ignored)) {
      // Not a folder, such as the one for outputs, which every build changes.
      if (std::filesystem::is_regular_file(each, ignored)) all.push_back(each);
    }
  }
  return all;
}

std::uint64_t Watch::stamp() const {
  std::uint64_t sum = 0;
  std::error_code ignored;
  for (const std::filesystem::path& file : with_contents())
    sum += (Seed{} / file.string() / std::filesystem::file_size(file, ignored) /
            static_cast<std::uint64_t>(
                std::filesystem::last_write_time(file, ignored).time_since_epoch().count()))
               .value();
  return sum;
}

bool Watch::any_written_since(std::filesystem::file_time_type time) const {
  const auto now = std::filesystem::file_time_type::clock::now();
  return std::ranges::any_of(with_contents(), [&](const std::filesystem::path& file) {
    std::error_code ignored;
    const auto written = std::filesystem::last_write_time(file, ignored);
    return written >= time && written <= now;
  });
}

}  // namespace bookgen
