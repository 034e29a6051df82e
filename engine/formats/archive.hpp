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

// What an archive notes about one published issue or day, beside its puzzles.
struct Edition {
  std::string key;
  std::string spec_name;
  std::string title;
  std::string seed;
  std::vector<std::string> settings;  // by section
  // Set by the archive.
  int sequence = 0;
  std::vector<Ledger::Entry> fingerprints = {};

  // A seed for the puzzles that replace these, so that the same ones do not come back.
  Seed successor_of(Seed usual) const {
    for (const Ledger::Entry entry : fingerprints)
      usual = usual / static_cast<std::uint64_t>(entry.exact);
    return usual;
  }
};

// A folder with one record file for each edition. The notes ride in the file's first line, under
// a key that other readers ignore, so one rename publishes an edition whole.
class Archive {
 public:
  enum class Access : std::uint8_t { read, publish };

  // Refuses a damaged file. To publish, it first waits for other publishers, calling `waiting`
  // now and then, and keeps them out for as long as it lives.
  Archive(std::filesystem::path folder, Access access, const std::function<void()>& waiting);

  // In the order of publication.
  std::span<const Edition> editions() const { return editions_; }
  const Edition* find(std::string_view key) const;
  std::filesystem::path file_for(std::string_view key) const;

  // An edition with the same key is kept in the subfolder `replaced`.
  void publish(Edition edition, std::span<const Record> records);

 private:
  std::filesystem::path folder_;
  FolderLock lock_;
  std::vector<Edition> editions_;
};

}  // namespace bookgen
