#include "app/publish/day.hpp"

#include <algorithm>

#include "app/publish/file_names.hpp"

namespace bookgen {

Day Day::of(const PlannedDay& planned, Records records) {
  Day day{planned.date, planned.puzzles.of(records), {}};
  for (const std::optional<std::size_t> index : planned.previous)
    day.previous.push_back(index ? &records[*index] : nullptr);
  return day;
}

DayBlock Day::lay_out(Kit& kit, const Spec& spec) const {
  const auto& daily = std::get<DailySpec>(spec.publication);
  DayContent content{date, puzzles, {}, spec.play_address(day_stem(daily, spec.name, date))};
  for (const Record* record : previous) {
    if (record != nullptr) content.previous.push_back({date_of(*record), record});
  }
  return lay_out_day(kit, daily.design, std::move(content));
}

std::string Day::record_text() const {
  std::string text;
  for (std::size_t i = 0; i < puzzles.size(); ++i)
    text += record_line(puzzles[i].graded, puzzles[i].posting, previous[i]);
  return text;
}

bool has_puzzle(Records puzzles, const std::string& id) {
  return std::ranges::find(puzzles, id, id_of) != puzzles.end();
}

Date date_of(const Record& record) {
  if (record.posting.date.empty())
    throw Refusal("this puzzle has no \"date\"",
                  "a daily is typeset from the records that a daily wrote");
  return parse_date(record.posting.date);
}

}  // namespace bookgen
