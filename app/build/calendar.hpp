#pragma once

#include <map>
#include <optional>
#include <vector>

#include "app/build/job.hpp"

namespace bookgen {

// A day's puzzles, and for each the puzzle before it in its series, if there is one.
struct Day {
  Date date;
  std::vector<Record> puzzles;
  std::vector<std::optional<Record>> previous;
  bool was_published = false;

  // The day must outlive it.
  DayContent content() const;
  std::string record_text() const;
};

// 0 for Monday.
int weekday_of(Date date);

// Whether the series has a puzzle on the date, by the spec.
bool runs_on(const Spec& spec, const SectionSpec& series, Date date);

// The days to build, each from the archive if it is published and from the farm if it is not.
std::vector<Day> plan_days(Job& job, const Archive* archive);

// The days in a record given with --from.
std::vector<Day> recorded_days(Job& job);

// The name of a day's files, without their extension.
std::string day_stem(const Spec& spec, Date date);

}  // namespace bookgen
