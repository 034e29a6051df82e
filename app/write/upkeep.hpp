#pragma once

#include "app/plan/calendar.hpp"
#include "app/plan/plan.hpp"
#include "app/write/printing.hpp"

namespace bookgen {

// Works out what to write, so that the output folder agrees with the archive: what was asked for,
// and what earlier builds wrote there that is no longer right. It notes all of it in the archive.
class Upkeep {
 public:
  // Files whose names start alike, and what they will show.
  struct Output {
    const Spec* spec;
    std::string key;
    std::string stem;
    Marks marks;
    // Those that the spec had when these files were last written.
    std::set<Format> earlier_formats = {};
  };

  Upkeep(Planning& run, bool may_repair)
      : run_(run), archive_(run.archive), may_repair_(may_repair) {}

  // One of the two, once the plans are entered. `who` is the only pupil or group to print, if any.
  void list_issues(const std::string& who);
  void list_days();
  // Until this, the archive has the outputs as out of date, so the next build repairs a killed one.
  void note_as_written();

  Printings printings;
  std::vector<Output> outputs;
  // The stems of files that are no longer right, and of proofs and manifests.
  std::set<std::string> retired;
  std::set<std::string> retired_batches;
  // The files of days that have changed, and whether any is locked or was not asked for.
  std::set<std::string> to_send_again;
  bool is_unexpected = false;

 private:
  struct Edition {
    Printing* printing;
    std::set<Date> changed = {};
    std::size_t asked = 0;
  };

  // On the files that were written for one edition's day.
  struct Verdict {
    bool is_right_somewhere = false;
    bool is_wrong_somewhere = false;
    bool is_wrong_here = false;
    bool has_trial = false;
  };

  bool is_own(const Written& row) const { return row.publication == archive_.own[0]; }
  bool is_here(const Written& row) const { return is_own(row) && row.folder == here_; }
  bool repairs() const { return may_repair_ && !archive_.is_trial(); }
  Written& add_output(const Spec& spec, Entry& entry, const std::string& stem, Marks marks);

  void add_issue(const Plan& plan, const Spec& edition, const std::string& who);
  std::set<std::string> retire_files_of(Entry& entry);
  Printing::WholeClass::Page page_of(const Printing::WholeClass& whole) const;

  Verdict judge_files(const Entry& entry, const Spec& edition, const Marks& now);
  bool is_another_days(const std::string& stem, const std::string& key) const;
  void add_batches(std::span<const Edition> editions, std::set<Date> changed,
                   const Calendar& calendar);
  void look_at_day(Entry& entry, bool follows, Edition& edition, const Calendar& calendar);
  void require_one_version(const Day& day);
  std::vector<Day> days_here(const Spec& edition, const Batch& batch, const Calendar& calendar);
  void add_batch(const Edition& edition, bool is_asked, const std::set<Date>& changed,
                 const Calendar& calendar);

  Planning& run_;
  Archive& archive_;
  bool may_repair_;
  std::string here_ = way_to(run_.request.out, archive_.folder());
  std::set<Date> asked_;
  std::set<std::string> stems_;
  // Days whose files are out of date in another folder.
  std::set<std::string> left_open_;
};

// None where the spec has no such edition. The empty name is the spec's own.
const Spec* edition_of(const Spec& spec, const std::string& name);

}  // namespace bookgen
