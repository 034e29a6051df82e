#pragma once

#include <deque>

#include "app/archive/archive.hpp"
#include "app/report/summary.hpp"

// The first step of a build: the spec is compared with the archive, to find which puzzles are kept
// and which are to be made.
namespace bookgen {

// What one run is to do with a spec.
struct Request {
  std::filesystem::path out = "out";
  std::optional<std::filesystem::path> from = {};
  bool publish = false;
  bool replace = false;
  bool withdraw = false;
  // For a spec without a seed. By default one is drawn.
  std::optional<std::string> spare_seed = {};
  // The pupil or group whose sheets alone are printed.
  std::optional<std::string> only = {};
  bool is_of_one_edition = false;
  // It shows a part, and the spec may be half typed, so a puzzle that `redraw` names may be
  // missing.
  bool is_preview = false;
  // Its user has seen the spare seed's puzzles, so those are the ones to publish. They also expect
  // one set of files, and to be told of each that has changed.
  bool is_from_studio = false;
  // With `replace`: where the spec names no change, nothing is replaced.
  bool replaces_only_edits = false;
  // The archive keeps it with each new build of an issue, so that the studio can go back to it.
  std::string spec_text = {};
  // For one who builds much the same again and again.
  FarmMemory* memory = nullptr;
};

// Puzzles for the farm to make.
struct Commission {
  Order order;
  // A band for each puzzle, in place of the order's own.
  std::vector<Band> ramp = {};
  // In a term: the share of its band's puzzles that are easier than this week's.
  std::optional<double> rank = {};
};

// Puzzles that stand together: a book's section, a section of one pupil's sheet, or one puzzle of a
// day.
struct Lot {
  // None where a record holds a section that the spec does not have.
  const SectionSpec* section = nullptr;
  Slot slot = {};
  Posting posting = {};
  // Those that are kept or imported. After make(), all.
  std::vector<Record> records = {};
  // Dealt in turn. Without any, its puzzles are fixed, and not even a tight page replaces one.
  std::vector<Commission> to_make = {};

  std::size_t size() const;
};

// One pupil's sheet. A book or a day is a single sheet, for nobody.
struct PlannedSheet {
  // Its pupil, group and code.
  Posting owner = {};
  // Tells its puzzles' seeds from the next sheet's; empty on a sheet without a code.
  std::string known_as = {};
  // None where its puzzles keep those that they have.
  std::optional<int> starter_digits = {};
  std::vector<Lot> lots = {};
  // As it was last built.
  std::vector<Record> earlier = {};
};

// For one issue or day.
struct Plan {
  const Spec& spec;
  std::string key;
  std::optional<Date> date = {};
  // An issue that is not asked for only keeps its puzzles from the others. A day that is leapt over
  // is entered in the archive, but gets no files.
  enum class Use : std::uint8_t { avoid, enter, write } use = Use::write;
  Choices choices = {};
  // None for a day that stays as it is.
  std::vector<PlannedSheet> sheets = {};
  // The entries of `redraw` that are still to be carried out: numbers, ids, or "series 2".
  std::vector<std::string> redraws = {};
  // Indices of the puzzles that took the place of one with a clue too long for its cell.
  std::vector<std::size_t> refitted = {};
  // By id, the prize cells that its kept puzzles were built with.
  std::map<std::string, std::vector<Cell>> lettered_cells = {};

  std::vector<Lot*> lots();
  // Puzzles are numbered from 1 through all the sheets. None beyond the last.
  const Lot* lot_with(std::size_t number) const;
  // The puzzles leave the plan.
  std::vector<Record> take_records();
};

// One run's plans, and what they are made from.
struct Planning {
  const Series& series;
  Request request;
  Archive& archive;
  Diagnostics& diagnostics;

  std::deque<Plan> plans = {};
  Ledger spoken_for = {};
  // Days that get other puzzles or none, and those of the plans that were locked before.
  std::set<Date> changed_days = {};
  std::set<Date> locked_days = {};
  // The spec names changes to some of what --replace is given for.
  bool has_edits = request.replaces_only_edits;
  // Set where a spec without a seed gets new puzzles.
  std::optional<std::string> fresh_seed = {};
  // The command line prints the notes, and the studio shows the remarks.
  std::vector<std::string> notes = {};
  std::vector<Message> remarks = {};
  // Some only look like puzzles: they can be laid out and drawn, but not solved.
  bool has_stand_ins = false;

  void note(const std::string& words);
  // For what the command line's list of changes says already.
  void tell_studio(const Message& words);
  // Tells both.
  void remark(const Message& words);
};

// They report every problem that shows before a page is composed.
void plan_issues(Planning& run);
void plan_days(Planning& run);

// Where the archive has or will have the issue. A book without an issue is issue 1.
std::string key_of_issue(const Spec& spec, Archive& archive);

// A record's puzzles as they stand, in sheets and lots.
std::vector<PlannedSheet> sheets_in(Records records, const std::vector<Slot>& slots, Flow flow);

// Fills the plan's lots from the builds that had the same choices, the current one first. Undoes
// the redraws that the plan no longer has, and leaves it those that are new.
void keep_puzzles(Plan& plan, Archive& archive);

// What --replace does to an issue or a day. Where the spec names changes to any in the run, it
// makes just those, and only otherwise replaces all. In that case the plan notes it.
enum class Replacing : std::uint8_t { nothing, what_is_edited, all };
Replacing decide_on_replacing(Plan& plan, const Entry* entry, bool is_edited, Planning& run);
// Whether titles or pupils have changed since a locked entry was written. Users add --replace to
// get such a correction past the lock, and do not mean new puzzles by it.
bool is_reworded(const Spec& spec, const Entry& entry);
std::string wording_of(const Spec& spec);
// Whether --replace has already carried out some of these entries of `redraw`, so that the same
// command, given again, must not replace everything.
bool is_amended_by(const std::vector<std::string>& redraws, const Entry& entry);
// The entries of `redraw` that the build has not had, and that would change it.
std::vector<std::string> new_redraws(std::vector<std::string> asked, const Build& build,
                                     Archive& archive);

// Once the puzzles are made. The archive then holds what the run will print.
void enter_plans(Planning& run);

std::string draw_fresh_seed();

}  // namespace bookgen
