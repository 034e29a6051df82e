#include "app/publish/doubts.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "app/publish/owner.hpp"

namespace bookgen {
namespace {

// A weekday that the series have dropped matters only where this run prints from it.
void warn_of_days_that_never_ran(const Plan& plan, const Calendar& calendar,
                                 Diagnostics& diagnostics) {
  const Spec& spec = plan.spec;
  for (const auto& [date, entry] : calendar.published()) {
    const bool skipped = std::get<DailySpec>(spec.publication).skips(date);
    const auto is_of_it = [&key = entry->key](const Lot& lot) {
      return !lot.ready.empty() && lot.ready[0].posting.date == key;
    };
    if (!skipped && (runs_on(spec, date) || std::ranges::none_of(plan.lots, is_of_it))) continue;
    diagnostics.warning(
        skipped ? spec.place_of("skip_dates", spec.place) : spec.archive->place,
        fmt::format("{} is published, but {}; the day after it still shows its solution",
                    entry->key, skipped ? "it is in skip_dates" : "no series runs on it now"),
        fmt::format("if it never ran, take it out of the archive with --withdraw --date {}; if it "
                    "did, {}",
                    entry->key, skipped ? "take it out of skip_dates" : "all is well"));
  }
}

void warn_of_dropped_series(const Plan& plan, const Calendar& calendar, Date first_new,
                            Diagnostics& diagnostics) {
  const auto after = calendar.published().lower_bound(first_new);
  if (after == calendar.published().begin()) return;
  for (const Record& record : calendar.without_a_series(std::prev(after)->first)) {
    diagnostics.warning(
        plan.spec.place_of("sections", plan.spec.place),
        fmt::format(R"(no series follows "{}" of {}, so its solution is printed nowhere)",
                    record.posting.section, record.posting.date),
        "if readers need it, build that day with figures: true for the solution as a piece");
  }
}

void warn_of_shared_archive(const Plan& plan, const Calendar& calendar, Diagnostics& diagnostics) {
  const std::optional<Date> first = std::get<DailySpec>(plan.spec.publication).first_date;
  for (const auto& [date, entry] : calendar.of_others()) {
    if ((first && date < *first) || !runs_on(plan.spec, date)) continue;
    return diagnostics.warning(
        plan.spec.archive->place,
        fmt::format("{} in this archive is another daily's: {}", entry->key,
                    describe(entry->owner)),
        "give each daily an archive of its own, or set first_date after the other's last day");
  }
}

}  // namespace

void warn_of_doubts(const Plan& plan, const Calendar& calendar, Diagnostics& diagnostics) {
  warn_of_days_that_never_ran(plan, calendar, diagnostics);
  warn_of_shared_archive(plan, calendar, diagnostics);
  if (plan.new_entries.empty()) return;
  const Spec& spec = plan.spec;
  const auto& daily = std::get<DailySpec>(spec.publication);
  const Date first_new = *date_of(plan.new_entries.front().entry);
  if (daily.solutions) warn_of_dropped_series(plan, calendar, first_new, diagnostics);
  if (plan.request.publish && first_new < daily.first_date) {
    diagnostics.warning(spec.place_of("first_date", spec.place_of("dates", spec.place)),
                        fmt::format("{} is published before the daily's first day, {}",
                                    iso_date(first_new), iso_date(*daily.first_date)),
                        "if that is a slip, undo it with --withdraw --date " + iso_date(first_new));
  }
}

}  // namespace bookgen
