// Releases 1 and 2 kept no index. Each published record had its notes in its first line.
#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/archive/archive.hpp"
#include "app/archive/match.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

constexpr std::string_view notes_start = R"({"archive":)";

struct StoredFile {
  std::string name;
  std::string text;
  nlohmann::json notes;
};

// Its checksum is of the whole file but its own digits.
std::optional<StoredFile> read_stored(const std::filesystem::path& folder,
                                      const std::string& name) {
  constexpr std::string_view checksum_key = R"(,"archive_checksum":")";
  std::string text = replace_all(first_bytes(folder / name, std::string::npos), "\r\n", "\n");
  const std::size_t end = text.find(checksum_key);
  if (!text.starts_with(notes_start) || end == std::string::npos) return std::nullopt;
  const std::size_t digits = end + checksum_key.size();
  if (text.substr(digits, 8) != checksum_of(std::string(text).erase(digits, 8)))
    return std::nullopt;
  const std::string notes = text.substr(notes_start.size(), end - notes_start.size());
  return StoredFile{name, std::move(text), nlohmann::json::parse(notes)};
}

// Release 2 gave a daily's days a lineage. Those of release 1 are linked by one change at a time.
std::string id_for(Archive& archive, const Publication& now, const std::string& lineage) {
  const std::string fresh = short_code((Seed{} / now.name / now.title / now.seed).value(), 12);
  for (const Publication& other : archive.publications) {
    const int same = (other.name == now.name ? 1 : 0) + (other.title == now.title ? 1 : 0) +
                     (other.seed == now.seed ? 1 : 0);
    const bool is_it = now.flow != Flow::daily ? other.name == now.name && other.path == now.path
                       : lineage.empty()       ? same >= 2
                                               : other.calendar == lineage;
    if (is_it && other.flow == now.flow) return other.id;
  }
  return fresh + std::to_string(archive.publications.size());
}

void read_settings(const std::vector<std::string>& lines, Choices& choices) {
  for (const std::string& line : lines) {
    if (line.starts_with("redraw: ")) {
      for (const std::string_view number : words_between(std::string_view(line).substr(8), "[], "))
        choices.redraws.push_back({std::string(number)});
    } else if (!line.starts_with("a sheet for ")) {
      choices.asked.push_back(line);
    }
  }
  for (Slot& slot : choices.slots) {
    if (slot.place > 0 && slot.place <= std::ssize(choices.asked))
      slot.settings =
          choices.asked[slot.place - 1].substr(choices.asked[slot.place - 1].find(" of ") + 4);
  }
  std::ranges::sort(choices.asked);
}

void enter_stored(Archive& archive, const StoredFile& file) {
  const nlohmann::json& notes = file.notes;
  const bool is_published = file.name.find('/') == std::string::npos;
  Entry& entry = archive.at(safe_key(notes.at("key").get<std::string>()));
  if (is_published && file.name != entry.key + std::string(record_suffix))
    throw Refusal(worded("the archive file {} has been renamed or copied", file.name),
                  worded("its name must be {}{}", entry.key, record_suffix));
  const std::vector<Record> records = records_in(file.text);
  const bool has_sheets = !records.at(0).posting.sheet.empty();
  Publication now{"",
                  entry.date() ? Flow::daily
                  : has_sheets ? Flow::worksheet
                               : Flow::book,
                  notes.at("spec"),
                  notes.value("path", ""),
                  notes.at("title"),
                  notes.at("seed")};
  // No later build may take puzzles from one that was replaced or withdrawn.
  Choices choices{now.seed, now.seed, is_published ? 0 : -1, slots_in(records, now.flow)};
  if (!entry.date()) read_settings(notes.at("settings"), choices);
  now.calendar = notes.value("lineage", "");
  now.id = id_for(archive, now, now.calendar);
  now.sections = choices.slots;
  if (now.calendar.empty()) now.calendar = now.id.substr(0, 12);
  Publication& publication = archive.publication(now.id);
  now.passed_over = std::move(publication.passed_over);
  if (!is_published && entry.date()) now.pass_over(records);
  publication = std::move(now);
  archive.add_stored(entry,
                     {.choices = choices, .summary = "from an earlier release", .file = file.name},
                     file.text);
  entry.standing = {entry.standing.current, is_published, !is_published, false, long_ago};
  archive.rows[entry.key].owner = publication.id;
  archive.rows[entry.key].fingerprints = is_published ? notes.at("fingerprints") : "";
}

}  // namespace

void read_earlier_releases(Archive& archive) {
  try {
    for (const std::string part : {"replaced/", "withdrawn/", ""}) {
      std::vector<StoredFile> files;
      for (const std::string& name : names_in(archive.folder() / part)) {
        if (!name.ends_with(record_suffix) || name.starts_with('.')) continue;
        if (std::optional<StoredFile> file = read_stored(archive.folder(), part + name)) {
          files.push_back(std::move(*file));
        } else if (part.empty()) {
          throw Refusal(worded("the archive file {} is damaged, or the archive's {} is missing",
                               (archive.folder() / name).string(), Archive::index_name),
                        "restore it from a backup");
        }
      }
      std::ranges::stable_sort(
          files, {}, [](const StoredFile& file) { return file.notes.at("sequence").get<int>(); });
      for (const StoredFile& file : files) enter_stored(archive, file);
    }
  } catch (const nlohmann::json::exception&) {
    throw Refusal(worded("{} has a damaged file", archive.folder().string()),
                  "restore it from a backup");
  }
}

bool is_earlier_releases_entry(const std::filesystem::path& file) {
  return first_bytes(file, notes_start.size()) == notes_start;
}

}  // namespace bookgen
