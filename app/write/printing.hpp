#pragma once

#include <deque>

#include "app/archive/archive.hpp"
#include "app/plan/day.hpp"

namespace bookgen {

// What is typeset at one go: an issue, or a daily's days, in one edition.
struct Printing {
  const Spec* spec;
  // Some only look like puzzles: they can be laid out and drawn, but not solved.
  bool has_stand_ins = false;

  // Of an issue: its key in the archive, its puzzles, and those that only its slides show.
  std::string key = {};
  Records records = {};
  Records slides = {};
  // The answers that the volume before held back.
  Records previous = {};
  // Where these are only some of a class's sheets, their codes lead to the page of all.
  struct WholeClass {
    // That page may be written for the whole class anyway, or be of other puzzles that must stay.
    enum class Page : std::uint8_t { to_write, written, of_other_puzzles };
    std::string name;
    Records records;
    Page page = Page::to_write;
  };
  std::optional<WholeClass> whole_class = {};

  // Of a daily: the days that get files, and those of its proof.
  std::vector<Day> days = {};
  std::vector<Day> batch = {};
  // Empty for none.
  std::string manifest = {};
  // The days of its index, if it has one.
  std::optional<std::set<Date>> calendar = {};

  // What the above refer to.
  std::vector<std::shared_ptr<const void>> sources = {};
};
using Printings = std::deque<Printing>;

// An issue's puzzles under the titles of one of its editions.
Printing printing_of(SharedRecords records, const Spec& issue, const Spec& edition);

// The runs of records that are of one section on one sheet.
std::vector<Records> lots_in(Records records);
// None for a section that only a record knows.
const SectionSpec* section_of(const Posting& posting, const Spec& spec);

// The name of the pupil or group that `--only` means, in full. Refuses one that is in no week, and
// a first name that two pupils have.
std::string whom_only_means(const std::string& typed, const Series& series);
inline constexpr const char* only_suffix = "-only";
// Leaves just their sheets, which may be none, under the name NAME-only.
void narrow_to(const std::string& who, Printing& printing);

// A row for each puzzle of these editions' days.
std::string manifest_of(const std::vector<std::pair<const Spec*, std::vector<Day>>>& editions);

}  // namespace bookgen
