#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/farm/farm.hpp"
#include "engine/formats/files.hpp"
#include "engine/formats/record.hpp"

namespace bookgen {

// The spec that published an entry, as it was then.
struct Owner {
  std::string spec_name;
  std::string title;
  std::string seed;
  // Release 1 wrote neither of these.
  std::string spec_path = {};  // from the archive's folder
  // Handed on from day to day, whatever else is changed.
  std::string lineage = {};
  auto operator<=>(const Owner&) const = default;
};

// What an archive notes about one published issue or day, beside its puzzles.
struct ArchiveEntry {
  std::string key;
  Owner owner;
  std::vector<std::string> settings = {};  // by section
  // Set by the archive.
  int sequence = 0;
  std::vector<Ledger::Entry> fingerprints = {};

  std::vector<std::string> puzzle_ids() const;
  // A seed for the puzzles that replace these, so that the same ones do not come back.
  Seed successor_of(Seed usual) const;
};

// A folder with one record file for each entry. The notes ride in the file's first line, under
// a key that other readers ignore, so one rename publishes an entry whole.
class Archive {
 public:
  enum class Access : std::uint8_t { read, change };
  static constexpr std::string_view replaced_folder = "replaced";
  static constexpr std::string_view withdrawn_folder = "withdrawn";

  // Refuses a damaged file. To make changes, it first waits for others who do, calling `waiting`
  // now and then, and keeps them out for as long as it lives.
  Archive(std::filesystem::path folder, Access access, const std::function<void()>& waiting);

  const std::filesystem::path& folder() const { return folder_; }
  // In the order of publication.
  std::span<const ArchiveEntry> entries() const { return entries_; }
  const ArchiveEntry* find(std::string_view key) const;
  std::filesystem::path file_for(std::string_view key) const;
  // What was replaced or withdrawn, as far as its copies can be read.
  std::vector<ArchiveEntry> former_entries() const;

  struct Publication {
    ArchiveEntry entry;
    std::span<const Record> records;
  };
  // All are on the disk before the first is entered, so a full disk enters none. An entry with the
  // same key is kept in the subfolder `replaced`.
  void publish(std::vector<Publication> publications);
  // Puts a record that was never an entry beside the replaced ones, and returns its path.
  std::filesystem::path keep_copy(std::string_view key, std::string_view record);
  // Moves the entry to the subfolder `withdrawn`, and returns its new path.
  std::filesystem::path withdraw(std::string_view key);

 private:
  void wait_for_lock(const std::function<void()>& waiting);
  std::filesystem::path free_place_in(std::string_view subfolder, std::string_view key) const;

  std::filesystem::path folder_;
  FolderLock lock_;
  std::vector<ArchiveEntry> entries_;
};

// Of any archive, by its first bytes.
bool is_archive_file(const std::filesystem::path& file);

}  // namespace bookgen
