#include "app/plan/own_puzzles.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace bookgen {

std::set<std::string>& OwnPuzzles::used() {
  if (!used_) used_ = run_.archive.puzzle_ids();
  return *used_;
}

const GradedPuzzle* OwnPuzzles::find_in_file(const SectionSpec& series, const std::string& id) {
  std::map<std::string, const GradedPuzzle*>& by_id = in_file_by_id_[&series];
  if (by_id.empty()) {
    for (const GradedPuzzle& each : series.imported) by_id.emplace(puzzle_id(each.puzzle), &each);
  }
  const auto found = by_id.find(id);
  return found == by_id.end() ? nullptr : found->second;
}

const GradedPuzzle* OwnPuzzles::take_next(const SectionSpec& series) {
  if (series.imported.empty()) return nullptr;
  for (std::size_t& next = next_in_file_[&series]; next < series.imported.size();) {
    const GradedPuzzle& own = series.imported[next++];
    const std::string id = puzzle_id(own.puzzle);
    if (!run_.archive.self().passed_over.contains(id) && used().insert(id).second) return &own;
  }
  return nullptr;
}

void OwnPuzzles::give(Lot& lot, Date date, const Entry* entry) {
  const SectionSpec& series = *lot.section;
  const GradedPuzzle* own = nullptr;
  if (const auto special = series.specials.find(date); special != series.specials.end()) {
    own = &special->second.graded;
    std::tie(lot.posting.title, lot.posting.author) =
        std::tie(special->second.title, special->second.author);
  }
  for (std::size_t i = 0;
       own == nullptr && entry != nullptr && i < entry->current()->choices.slots.size(); ++i) {
    // By its id, so that a day keeps a wordoku whose letters have been corrected.
    if (entry->current()->choices.slots[i].series == lot.slot.series)
      own = find_in_file(series, id_of(run_.archive.records(*entry->current())->at(i)));
  }
  if (own == nullptr) own = take_next(series);
  if (own == nullptr) {
    run_.diagnostics.error(
        series.place,
        worded("the file of {} has no puzzle left for {}", series.title, iso_date(date)),
        "add puzzles to its end, or build fewer days");
    throw Reported();
  }
  lot.records = {{*own, lot.posting}};
}

void OwnPuzzles::warn() {
  const DateRange asked = spec_.daily().dates;
  constexpr std::chrono::days notice{28};
  for (const SectionSpec& series : spec_.sections) {
    for (Date date = asked.last + std::chrono::days(1);
         !series.imported.empty() && date <= asked.last + notice; date += std::chrono::days(1)) {
      if (!series.weekdays[weekday_of(date)] || !runs_on(spec_, date) ||
          series.specials.contains(date) || calendar_.entry_on(date) != nullptr ||
          take_next(series) != nullptr)
        continue;
      run_.diagnostics.warning(
          series.place, worded("the file of {} runs dry on {}", series.title, iso_date(date)),
          "add puzzles to its end");
      break;
    }
    for (const auto& [date, special] : series.specials) {
      if (date < std::min(today(), asked.first)) continue;
      const Entry* entry = calendar_.entry_on(date);
      const std::string id = puzzle_id(special.graded.puzzle);
      const bool has_it =
          entry != nullptr &&
          std::ranges::count(*run_.archive.records(*entry->current()), id, id_of) > 0;
      if (!runs_on(spec_, date)) {
        run_.diagnostics.warning(
            special.place,
            worded("{} is in skip_dates, so this special does not appear", iso_date(date)),
            "give it another date");
      } else if (!has_it && entry != nullptr && entry->is_locked() && !run_.request.replace) {
        run_.diagnostics.warning(
            special.place, worded("{} is published without this special", entry->key),
            worded("if it has not run yet, build that date with --publish --replace")
                .with_fix({{{"dates", entry->key}}, Fix::Action::replace_day}));
      } else if (!has_it && used().contains(id)) {
        run_.diagnostics.warning(special.place, "another day has this puzzle too",
                                 "check the file");
      }
    }
  }
}

}  // namespace bookgen
