#pragma once

#include <iosfwd>
#include <map>

#include "app/archive/archive.hpp"

// What a build says of itself, and what `bookgen history` says of all builds.
namespace bookgen {

// One thing that a run does to the puzzles in the archive.
struct Change {
  enum class Kind : std::uint8_t { keep, make, retire, refit };
  Kind kind;
  // Puzzles by their numbers, or sheets or days by their names.
  std::vector<std::string> items = {};
};
using Changes = std::vector<Change>;

void note_change(Changes& changes, Change::Kind kind, std::string item);

// From one build of an issue or a day to the next, which may be the first.
Changes changes_between(Records before, Records after);
// What a puzzle is called among them.
std::string name_among(Records records, std::size_t index);

// "new: puzzles 3, 5 to 9; the rest are the same as before"
std::string words_for(const Changes& changes);

struct Summary {
  struct Block {
    Date date;
    std::string edition;
  };

  std::vector<std::string> lines;
  std::optional<std::string> fresh_seed;
  // Relative to the output folder.
  std::vector<std::string> files;
  // From the printers' profiles.
  std::set<std::string> notices;
  // For the studio. The lines have these too.
  std::vector<Message> remarks = {};
  std::set<std::string> to_send_again = {};
  std::vector<std::string> to_call_back = {};
  // Of a daily's files.
  std::map<std::string, Block> days = {};
};

// A line for each build, newest first. Of an archive that specs share, only the publication's own.
std::string history_of(Archive& archive, bool is_shared);

}  // namespace bookgen
