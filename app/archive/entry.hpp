#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "app/spec/spec.hpp"

// What an archive notes beside its puzzles. Dates are kept as year-month-day.
namespace bookgen {

// A section or a daily's series, as it was when it was built.
struct Slot {
  std::string id = {};
  std::string title = {};
  // Its kind and size.
  std::string grid = {};
  // All that chose its puzzles, but for the seed and the count. Empty where that is not known.
  std::string settings = {};
  // In the spec, from 1. A series that the spec no longer has gets 0.
  int place = 0;
  // Stays with a series for good, whatever is edited.
  std::string series = {};
  // Stands for the user's words. Where they change, only the puzzles that had them do.
  std::string material = {};

  std::string kind() const { return grid.substr(0, grid.find(' ')); }
  bool operator==(const Slot&) const = default;
};

// An entry of `redraw` that has been carried out.
struct Redraw {
  std::string asked;
  // The record of the puzzle that gave way; empty where an earlier release drew it.
  std::string was = {};
  // The id of the puzzle in its place.
  std::string became = {};
  bool operator==(const Redraw&) const = default;
};

// All that chose the puzzles of an issue or a day.
struct Choices {
  std::string seed = {};
  // It differs where the command line gave another.
  std::string seed_in_spec = {};
  // The number of the build that --replace set aside for this one.
  int replaces = 0;
  std::vector<Slot> slots = {};
  // Each section's count and settings, sorted. A locked issue is held to them.
  std::vector<std::string> asked = {};
  std::vector<Redraw> redraws = {};

  // They stay spoken for, since each comes back if its entry in `redraw` is deleted.
  std::vector<Ledger::Entry> redrawn_puzzles() const;
  bool operator==(const Choices&) const = default;
};

// One state of an issue or a day. It never changes, and is never removed.
struct Build {
  Choices choices = {};
  bool is_trial = false;
  // Empty where an earlier release made it.
  std::string made_on = {};
  std::string summary = {};
  // Set by the archive. Numbers rise through all its entries.
  int number = 0;
  std::string file = {};
  std::string checksum = {};
};

// One puzzle of a day, as one edition prints it.
struct Appearance {
  std::string series;
  // How many of the series came before it, and the first one's number or 0.
  int count = 0;
  int first_number = 0;
  // The day whose solution it shows, if any.
  std::string previous = {};
  int previous_number = 0;

  int number() const { return first_number > 0 ? first_number + count : 0; }
  bool operator==(const Appearance&) const = default;
};

// What some files show, in short: their puzzles, and a day's numbers and solutions.
using Marks = std::vector<std::string>;

// The files in one output folder whose names start alike.
struct Written {
  std::string publication;
  // From the archive's folder.
  std::string folder;
  std::string stem;
  std::string edition;
  Marks marks;
  int build = 0;
  // Those of the spec itself, so that the files of one that it drops can go.
  std::set<Format> formats = {};
  bool is_trial = false;
  // Of a week: the stem of the files that have all the weeks.
  std::string term = {};
  // Stands for the solutions of the volume before, where they print those.
  std::string volume_before = {};
};

// What counts of an entry. A trial leaves it as it was.
struct Standing {
  // The number of a build; 0 for none.
  int current = 0;
  bool is_published = false;
  bool is_withdrawn = false;
  // Some of its puzzles were replaced while it was locked, and the others stayed.
  bool is_amended = false;
  // Empty for a day that a build leapt over, and that has had no files.
  std::string first_written = {};
  // A checksum of the titles and the pupils' names that it was last written with.
  std::string wording = {};
  // Of a day, by edition. The list is empty on an edition's holiday.
  std::map<std::string, std::vector<Appearance>> editions = {};
  // Of an issue: rises with each that is published. An earlier release left it at 0.
  int published_as = 0;
};

// In place of the code of a sheet, on the puzzles that only the slides show.
inline constexpr const char* slides_code = "slides";

// In place of a date that an earlier release did not note.
inline constexpr const char* long_ago = "earlier";

// An issue or a day.
struct Entry {
  std::string key;
  Standing standing = {};
  std::vector<Build> builds = {};
  std::vector<Written> written = {};

  // Even where it is withdrawn.
  const Build* last_counted() const;
  const Build* current() const { return standing.is_withdrawn ? nullptr : last_counted(); }
  std::optional<Date> date() const;
  // Its date has come, and it was not first written today.
  bool has_run() const;
  bool is_locked() const { return current() != nullptr && (standing.is_published || has_run()); }
};

// The days that one edition's proof and manifest cover in one folder.
struct Batch {
  std::string folder;
  std::string edition;
  std::string stem;
  std::string first;
  std::string last;
};

// Whose entries they are. The id is fixed, and all else is as its spec last was.
struct Publication {
  std::string id = {};
  Flow flow = Flow::book;
  std::string name = {};
  // From the archive's folder.
  std::string path = {};
  std::string title = {};
  std::string seed = {};
  std::vector<Slot> sections = {};
  // What earlier releases and other folders held of it has been taken in.
  bool is_settled = false;
  // The ids of puzzles that were redrawn, or that a daily has replaced or withdrawn.
  std::set<std::string> passed_over = {};

  // Of a daily: the keys that decide what runs when, as they were last applied to its days.
  std::string calendar = {};
  // Days that were leapt over or have outdated files, which each build looks at again.
  std::set<std::string> open_days = {};
  // Withdrawn days whose numbers stay unused.
  int gaps = 0;
  std::vector<Batch> batches = {};

  void pass_over(Records records) {
    for (const Record& record : records) passed_over.insert(id_of(record));
  }
};

}  // namespace bookgen
