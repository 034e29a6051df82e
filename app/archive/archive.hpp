#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <memory>

#include "app/archive/entry.hpp"
#include "app/host/files.hpp"

namespace bookgen {

using SharedRecords = std::shared_ptr<const std::vector<Record>>;

// All that was ever built, as docs/puzzle-format.md describes it. Changes stay in memory until
// commit(), so a check or a preview goes the same way as a build and leaves no trace.
class Archive {
 public:
  // Only publishing is refused on a drive that has no locks.
  enum class Access : std::uint8_t { read, build, publish };
  static constexpr std::string_view index_name = "index.txt";
  static constexpr std::array subfolders{"builds", "replaced", "withdrawn"};

  // An entry's notes are parsed only when they are needed, which keeps ten years quick to open.
  struct Row {
    std::string owner;
    std::string fingerprints;
    std::string notes;
    std::optional<Entry> entry = {};
    bool is_recent = true;
  };

  // Without a folder, it starts empty and keeps nothing.
  Archive() = default;
  // Refuses a damaged one. Unless it only reads, it waits for its turn and then keeps others out.
  Archive(std::filesystem::path folder, Access access, const std::function<void()>& waiting = {});
  ~Archive();
  Archive(const Archive&) = delete;
  Archive& operator=(const Archive&) = delete;

  const std::filesystem::path& folder() const { return folder_; }
  // Quicker than opening it. None where there is no sound index.
  static std::vector<Publication> publications_in(const std::filesystem::path& folder);
  // From the text of an index; 0 where that is not a sound one.
  static int last_build_in(std::string index);

  std::vector<Publication> publications;
  // By key, so days come first and in order.
  std::map<std::string, Row> rows;
  // The publication that is being built, and then any others whose puzzles it shares.
  std::vector<std::string> own;

  Publication& publication(const std::string& id);
  Publication& self() { return publication(own.at(0)); }
  // Whoever's it is.
  Entry& at(const std::string& key);
  // None where there is no such entry, or it is another publication's.
  Entry* find(const std::string& key);
  // A new one, or the one that is there. Another publication's starts afresh.
  Entry& claim(const std::string& key);

  // Refuses a file that is damaged, or whose answers are wrong.
  const SharedRecords& records(const Build& build);
  // Those that the entry uses up.
  std::vector<Ledger::Entry> fingerprints(const std::string& key);
  std::set<std::string> puzzle_ids();

  // Makes it the entry's current build, unless that is just the same.
  void add(Entry& entry, Build build, std::vector<Record> puzzles);
  // For a file that an earlier release left in the folder.
  void add_stored(Entry& entry, Build build, std::string_view text);
  // Returns the path that its copy will have, if it was published.
  std::filesystem::path withdraw(Entry& entry);

  // It is no longer published, and keeps its puzzles.
  void unlock(Entry& entry);
  // The text of the spec that the entry's current build was made from. The first is kept.
  void keep_spec(const Entry& entry, std::string text);
  // Empty where none was kept.
  std::string spec_of(const Entry& entry, const Build& build) const;

  // What is added from here on is kept in the history, but does not count.
  void start_trial() { before_trial_.emplace(); }
  bool is_trial() const { return before_trial_.has_value(); }
  // Whole or not at all. `clear_the_way` is called once nothing is left to do but renaming.
  void commit(const std::function<void()>& clear_the_way);

 private:
  void read_index(std::string_view text, bool is_recent);
  std::filesystem::path set_aside(Entry& entry, std::string_view subfolder);
  std::string index_text();
  void give_files(Entry& entry);

  std::filesystem::path folder_;
  bool made_folder_ = false;
  FolderLock lock_;
  int last_build_ = 0;
  // The file with the rows that are not recent.
  std::string base_;
  std::string index_as_read_;
  std::map<int, SharedRecords> records_;
  bool has_new_puzzles_ = false;
  // What the next commit writes, and the copies of published records that it removes.
  std::map<std::string, std::string> new_files_;
  std::set<std::string> set_aside_;
  // Each entry's owner and standing.
  std::optional<std::map<std::string, std::pair<std::string, Standing>>> before_trial_;
};

// A plain file name that stands for an issue's label, which is the user's text.
std::string safe_key(std::string_view key);
std::string checksum_of(std::string_view text);
std::string text_of(Records records);
// Takes its word for the puzzles. Refuses any line that is not a graded one.
std::vector<Record> records_in(std::string_view text);

// Enters what releases 1 and 2 published in the folder. Their files stay as they are.
void read_earlier_releases(Archive& archive);
bool is_earlier_releases_entry(const std::filesystem::path& file);

}  // namespace bookgen
