#include "app/project/zip.hpp"

#include <algorithm>
#include <memory>
#include <set>
#include <tuple>

#include <fmt/format.h>
#include <zip.h>

#include "engine/puzzle/refusal.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

using Zip = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

// The source stays readable after the ZIP has been closed.
Zip open_zip(const ZipSource& source, int flags) {
  if (!source) throw std::bad_alloc();
  Zip zip(zip_open_from_source(source.get(), flags, nullptr), zip_discard);
  if (zip) zip_source_keep(source.get());
  return zip;
}

[[noreturn]] void refuse_zip(const std::string& name, std::string_view why) {
  throw Refusal(worded("{} cannot be opened: {}", name, why),
                "save the project again, and open that file as it is");
}

// Empty for a folder, and for a file that is no part of a project. Windows writes backslashes.
std::string path_of_entry(const std::string& entry, const std::string& name) {
  constexpr std::size_t longest_name = 240;
  constexpr std::size_t deepest = 12;
  const std::string path = replace_all(entry, "\\", "/");
  std::vector<std::string_view> parts = split(path, '/');
  const bool has_drive = path.size() > 1 && path[1] == ':';
  if (path.starts_with('/') || has_drive || std::ranges::count(parts, "..") > 0)
    refuse_zip(name, fmt::format("the path {} leads out of the project", entry));
  if (path.empty() || path.ends_with('/')) return {};
  std::erase_if(parts, [](std::string_view part) { return part.empty() || part == "."; });
  if (parts.size() > deepest || std::ranges::any_of(path, [](unsigned char c) { return c < ' '; }))
    refuse_zip(name, "a file in it lies over 12 folders deep, or has a line break in its name");
  std::string plain;
  for (const std::string_view part : parts) {
    if (part.size() > longest_name) refuse_zip(name, "a name in it is over 240 bytes long");
    if (part.starts_with('.') || is_listed(lower_case(part), "__macosx thumbs.db desktop.ini"))
      return {};
    plain.append(plain.empty() ? "" : "/").append(part);
  }
  return plain;
}

// Only up to the size that the ZIP claims, which has been held to the limit.
std::string bytes_of_entry(zip_t* zip, const zip_stat_t& entry, const std::string& name) {
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
      zip_fopen_index(zip, entry.index, 0), zip_fclose);
  if (entry.encryption_method != ZIP_EM_NONE) refuse_zip(name, "it is protected by a password");
  std::string bytes(static_cast<std::size_t>(entry.size), '\0');
  // The checksum is compared once the end is reached.
  char more = 0;
  if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
      zip_fread(file.get(), &more, 1) != 0)
    refuse_zip(name, fmt::format("{} in it is damaged", entry.name));
  return bytes;
}

}  // namespace

void require_within_limits(std::size_t files, std::uintmax_t bytes, const std::string& name) {
  if (files <= most_project_files && bytes <= largest_project) return;
  throw Refusal(worded("{} is over the limit of {} MB or {} files", name,
                       largest_project / megabyte, most_project_files),
                "keep so large a project in a folder, and copy that");
}

std::string zip_of(const Files& files) {
  const ZipSource whole(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  Zip zip = open_zip(whole, ZIP_TRUNCATE);
  // All is in memory, so nothing else can fail.
  const auto require = [](bool is_done) {
    if (!is_done) throw std::bad_alloc();
  };
  require(zip != nullptr);
  for (const auto& [path, bytes] : files) {
    zip_source_t* source = zip_source_buffer(zip.get(), bytes.data(), bytes.size(), 0);
    const zip_int64_t index = zip_file_add(zip.get(), path.c_str(), source, ZIP_FL_ENC_GUESS);
    if (index < 0) zip_source_free(source);
    // libzip's own choices are the slowest level, and files that anyone may write.
    constexpr zip_uint32_t quick_level = 3;
    constexpr zip_uint32_t usual_mode = 0100644;
    require(index >= 0 &&
            zip_set_file_compression(zip.get(), index, ZIP_CM_DEFLATE, quick_level) == 0 &&
            zip_file_set_external_attributes(zip.get(), index, 0, ZIP_OPSYS_UNIX,
                                             usual_mode << 16U) == 0);
  }
  require(zip_close(zip.get()) == 0);
  std::ignore = zip.release();
  zip_stat_t written{};
  require(zip_source_stat(whole.get(), &written) == 0 && zip_source_open(whole.get()) == 0);
  std::string bytes(static_cast<std::size_t>(written.size), '\0');
  require(zip_source_read(whole.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
  return bytes;
}

Files files_in_zip(std::string_view bytes, const std::string& name) {
  const ZipSource source(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr),
                         zip_source_free);
  const Zip zip = open_zip(source, ZIP_RDONLY);
  if (!zip) refuse_zip(name, "it is not a ZIP file, or it is cut short");
  std::map<std::string, zip_stat_t> entries;
  // Windows and macOS take two names that differ only in their capitals for one.
  std::set<std::string> lowered;
  std::uintmax_t size = 0;
  for (zip_int64_t i = 0; i < zip_get_num_entries(zip.get(), 0); ++i) {
    zip_stat_t entry{};
    if (zip_stat_index(zip.get(), i, 0, &entry) != 0) refuse_zip(name, "it is damaged");
    const std::string path = path_of_entry(entry.name, name);
    if (path.empty()) continue;
    if (!lowered.insert(lower_case(path)).second)
      refuse_zip(name, fmt::format("it has {} twice", path));
    entries[path] = entry;
    size += std::min<std::uintmax_t>(entry.size, largest_project + 1);
    require_within_limits(entries.size(), size, name);
  }
  Files files;
  for (const auto& [path, entry] : entries) {
    const auto inside = entries.lower_bound(path + "/");
    if (inside != entries.end() && inside->first.starts_with(path + "/"))
      refuse_zip(name, fmt::format("it has {} as a file and as a folder", path));
    files[path] = bytes_of_entry(zip.get(), entry, name);
  }
  return files;
}

}  // namespace bookgen
