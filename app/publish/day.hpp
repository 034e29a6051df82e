#pragma once

#include "app/publish/plan.hpp"

namespace bookgen {

// A day's puzzles, and for each the puzzle before it in its series, if there is one.
struct Day {
  Date date;
  Records puzzles;
  std::vector<const Record*> previous;

  static Day of(const PlannedDay& planned, Records records);

  // The records must outlive the block.
  DayBlock lay_out(Kit& kit, const Spec& spec) const;
  std::string record_text() const;
};

bool has_puzzle(Records puzzles, const std::string& id);

// Refuses a record without a date.
Date date_of(const Record& record);

// CSV for the desk, with a row for each puzzle.
std::string manifest_of(const Spec& spec, const std::vector<Day>& days);

struct ManifestRow {
  Date date;
  std::string id;
  std::string previous_id;
};
// Of a manifest as it was written. Other lines are passed over.
std::vector<ManifestRow> rows_of_manifest(std::string_view csv);

// A day as a record file gives it.
struct RecordedDay {
  std::vector<Record> puzzles;
  std::vector<std::optional<Record>> previous;
};
// Checks every puzzle, reports those that may not be printed, and then throws Reported.
std::map<Date, RecordedDay> load_days(const std::filesystem::path& file, Diagnostics& diagnostics);
// Takes the file's word for it, for comparing and never for printing. Nothing where it is not the
// record of one day.
std::optional<RecordedDay> glance_at_day(const std::filesystem::path& file);

}  // namespace bookgen
