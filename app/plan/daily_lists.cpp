#include "app/plan/daily_lists.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace bookgen {

DailyLists::DailyLists(Planning& run, const Calendar& calendar)
    : run_(run), spec_(run.series[0]), calendar_(calendar) {}

const Generator* DailyLists::generator_of(std::size_t series) const {
  const std::vector<Recipe>& recipes = spec_.sections[series].recipes;
  return recipes.empty() || spec_.material_of(recipes[0]).empty() ? nullptr
                                                                  : recipes[0].generator.get();
}

std::optional<DailyLists::Origin> DailyLists::origin_in(const Entry& day,
                                                        std::size_t series) const {
  const Generator* generator = generator_of(series);
  if (generator == nullptr || day.current() == nullptr) return std::nullopt;
  const std::vector<Slot>& slots = day.current()->choices.slots;
  const auto slot = std::ranges::find(slots, calendar_.series()[series].series, &Slot::series);
  if (slot == slots.end() || slot->settings == "from a file") return std::nullopt;
  const auto record = static_cast<std::size_t>(slot - slots.begin());
  const std::optional<std::size_t> list =
      generator->list_behind(run_.archive.records(*day.current())->at(record).graded.puzzle);
  return list ? std::optional(Origin{record, *list}) : std::nullopt;
}

GradedPuzzle DailyLists::as_now_listed(const Entry& day, std::size_t series, Origin origin) const {
  const GradedPuzzle built = run_.archive.records(*day.current())->at(origin.record).graded;
  return generator_of(series)->take_back({built}, {{}, origin.list}, 1).at(0);
}

// It goes by the days of the week that the series has, so that a holiday changes no other day.
Deal DailyLists::deal_by_date(const SectionSpec& series, Date date) const {
  // Without a known first day, a day alone must still be the same as in a batch.
  const bool has_first = spec_.daily().names_first_date || spec_.archive;
  const Date first = std::min(date, has_first ? calendar_.first_day().value_or(date) : Date());
  const auto days = static_cast<std::size_t>(std::abs((date - first).count()));
  std::size_t runs = 0;
  for (std::size_t day = 0; day < 7; ++day) {
    const int weekday = weekday_of(first + std::chrono::days(day));
    if (series.weekdays[weekday] && !spec_.daily().skipped.weekdays[weekday])
      runs += (days + 6 - day) / 7;
  }
  // Each series has its own order of the built-in lists.
  return {Seed{} / *spec_.seed / series.identity, runs, runs};
}

// Twice as many days as there are lists show them all, and cost little to read.
std::vector<Date>& DailyLists::last_days_of(std::size_t series) {
  const auto [known, is_new] =
      last_days_.try_emplace(series, generator_of(series)->usual_count().value_or(1), Date::min());
  std::vector<Date>& last = known->second;
  const std::size_t weekdays =
      std::ranges::count_if(spec_.sections[series].weekdays,
                            [](const std::optional<Band>& band) { return band.has_value(); });
  std::size_t left = is_new ? 2 * last.size() * 7 / std::max<std::size_t>(weekdays, 1) : 0;
  for (auto row = run_.archive.rows.rbegin(); row != run_.archive.rows.rend() && left > 0;
       ++row, --left) {
    const Entry* day = run_.archive.find(row->first);
    if (const std::optional<Origin> origin =
            day != nullptr ? origin_in(*day, series) : std::nullopt)
      last[origin->list] = std::max(last[origin->list], day->date().value_or(Date::min()));
  }
  return last;
}

Deal DailyLists::deal_for(std::size_t series, Date date) {
  const SectionSpec& section = spec_.sections[series];
  if (!section.recipes[0].generator->deals_in_order()) return {};
  if (generator_of(series) == nullptr || !spec_.archive) return deal_by_date(section, date);
  const Entry* day = calendar_.entry_on(date);
  if (const std::optional<Origin> origin = day != nullptr ? origin_in(*day, series) : std::nullopt)
    return {{}, origin->list};
  std::vector<Date>& last = last_days_of(series);
  const auto list = static_cast<std::size_t>(std::ranges::min_element(last) - last.begin());
  if (last[list] != Date::min() && last.size() > 1 && !std::exchange(has_come_round_, true))
    run_.remark(worded(R"("{}" has used all its lists of words, so from {} they come again)",
                       section.title, iso_date(date)));
  last[list] = std::max(date, std::ranges::max(last) + std::chrono::days(1));
  return {{}, list};
}

DailyLists::Correction DailyLists::correction_for(const Entry& day) const {
  Correction greatest = Correction::none;
  for (std::size_t series = 0; series < spec_.sections.size(); ++series) {
    const std::optional<Origin> origin = origin_in(day, series);
    if (!origin) continue;
    const GradedPuzzle now = as_now_listed(day, series, *origin);
    if (now.answer.empty()) return Correction::words;
    if (now != run_.archive.records(*day.current())->at(origin->record).graded)
      greatest = Correction::wording;
  }
  return greatest;
}

std::vector<Record> DailyLists::reworded(const Entry& day) const {
  std::vector<Record> records = *run_.archive.records(*day.current());
  for (std::size_t series = 0; series < spec_.sections.size(); ++series) {
    const std::optional<Origin> origin = origin_in(day, series);
    GradedPuzzle now = origin ? as_now_listed(day, series, *origin) : GradedPuzzle{};
    if (origin && !now.answer.empty()) records[origin->record].graded = std::move(now);
  }
  return records;
}

bool DailyLists::has_lost_its_list(const Entry& day, std::size_t series) const {
  return generator_of(series) != nullptr && !origin_in(day, series);
}

void DailyLists::warn_of_corrected_words() const {
  bool has_lists = false;
  for (std::size_t series = 0; series < spec_.sections.size(); ++series)
    has_lists = has_lists || generator_of(series) != nullptr;
  std::vector<std::string> days;
  const auto& rows = run_.archive.rows;
  for (auto row = rows.lower_bound(iso_date(today())); row != rows.end() && has_lists; ++row) {
    const Entry* day = run_.archive.find(row->first);
    const auto plan = std::ranges::find(run_.plans, row->first, &Plan::key);
    if (day != nullptr && day->is_locked() && (plan == run_.plans.end() || plan->sheets.empty()) &&
        correction_for(*day) == Correction::words)
      days.push_back(row->first);
  }
  if (days.empty()) return;
  const std::string dates =
      days.size() == 1 ? days[0] : fmt::format("{}..{}", days.front(), days.back());
  run_.diagnostics.warning(
      spec_.place_of("sections", spec_.place),
      worded("these published days still have words that you have since changed: {}",
             fmt::join(days, ", ")),
      worded("to replace just those puzzles, add --date {} --publish --replace", dates)
          .with_fix({{{"dates", dates}}, Fix::Action::replace_day}));
}

}  // namespace bookgen
