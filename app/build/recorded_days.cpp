// A daily that is typeset again from its records.
#include <fmt/core.h>

#include "app/build/calendar.hpp"
#include "app/spec/imports.hpp"

namespace bookgen {
namespace {

Date date_of(const Record& record) {
  if (record.posting.date.empty())
    throw Refusal("this puzzle has no \"date\"",
                  "a daily is typeset from the records that a daily wrote");
  return parse_date(record.posting.date);
}

std::optional<Record> previous_in(const Import& import) {
  if (import.read->previous.empty()) return std::nullopt;
  const Import earlier =
      examine_puzzles(std::make_shared<const Source>(Source{"\"previous\"", import.read->previous}))
          .front();
  if (earlier.fault)
    throw Refusal(fmt::format("its \"previous\" is unsound: {}", earlier.fault->what()));
  Record record = earlier.record(Grading::as_recorded);
  date_of(record);
  return record;
}

}  // namespace

std::vector<Day> recorded_days(Job& job) {
  const SourcePtr source = read_source(*job.options.from, largest_puzzle_file);
  std::map<Date, Day> days;
  for (const Import& import : examine_puzzles(source, most_puzzles)) {
    try {
      if (import.fault) throw Refusal(*import.fault);
      const Record record = import.record(Grading::as_recorded);
      const Date date = date_of(record);
      Day& day = days[date];
      day.date = date;
      day.puzzles.push_back(record);
      day.previous.push_back(job.spec.daily.solutions ? previous_in(import) : std::nullopt);
    } catch (const Refusal& why) {
      if (!job.diagnostics.flooded())
        job.diagnostics.error(Place::of_line(source, import.line), why);
    }
  }
  job.diagnostics.stop_on_errors();
  std::vector<Day> in_order;
  in_order.reserve(days.size());
  const DailySpec& daily = job.spec.daily;
  for (auto& [date, day] : days) {
    if (!daily.dates_were_asked || (date >= daily.dates.first && date <= daily.dates.last))
      in_order.push_back(std::move(day));
  }
  if (in_order.empty())
    throw Refusal(source->path.string() + " has no puzzle for these dates",
                  "leave --date out to build all its days");
  return in_order;
}

}  // namespace bookgen
