#pragma once

#include "app/archive/entry.hpp"

namespace bookgen {

// A day as one edition prints it, with its titles and its numbers.
struct Day {
  Date date;
  std::vector<Record> puzzles = {};
  // For each puzzle: the one before it, whose solution is printed, and its section in the spec.
  std::vector<std::optional<Record>> previous = {};
  std::vector<std::optional<std::size_t>> series = {};
  // The edition's days on either side, which its page to play links to.
  std::optional<Date> before = {};
  std::optional<Date> after = {};

  DayContent content(const Spec& edition) const;
  // The kit is that of the edition's look on the day.
  DayBlock lay_out(Kit& kit, const Spec& edition) const;
  std::string record_text() const;
};

// What the series has on any day, as a stand-in.
Record usual_puzzle(const Spec& spec, std::size_t series, Band band);
// What the edition's series have on the date's weekday, skipped or not, as stand-ins.
Day usual_day(const Spec& edition, Date date);

// Refuses a record without a date.
Date date_of(const Record& record);

// Checks every puzzle, reports those that may not be printed, and then throws Reported.
std::map<Date, Day> load_days(const std::filesystem::path& file, Diagnostics& diagnostics);

// Of the text of a record that bookgen wrote; empty where it is not a day's.
std::string date_in(std::string_view record);

// Of the text of a record that bookgen wrote, for any template.
Marks marks_in(std::string_view record);
// Some of a class's sheets are right for as long as the class has them. All else must be the same.
bool agrees(const Marks& shown, const Marks& now);

}  // namespace bookgen
