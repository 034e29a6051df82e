#include "app/spec/spec.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/puzzle/overloaded.hpp"
#include "engine/text/words.hpp"
#include "layout/render/render.hpp"

namespace bookgen {

int SectionSpec::count() const {
  int all = static_cast<int>(imported.size());
  for (const Recipe& recipe : recipes) all += recipe.count;
  return all;
}

int SectionSpec::fewest_cells() const {
  int cells = imported.empty() ? std::numeric_limits<int>::max()
                               : answer_grid(imported.front().puzzle.grid()).cell_count();
  for (const Recipe& recipe : recipes)
    cells = std::min(cells, answer_grid(recipe.stand_in().grid()).cell_count());
  return cells;
}

std::string SectionSpec::settings() const {
  std::string all;
  for (const Recipe& recipe : recipes) all += (all.empty() ? "" : " + ") + recipe.identity();
  if (dates.empty()) return all;
  // Another year has other puzzles, and a later end keeps those that there are.
  all += " from " + iso_date(dates.front());
  std::set<int> days;
  for (const Date date : dates) days.insert(weekday_of(date));
  if (std::cmp_less(dates.size(), (dates.back() - dates.front()).count() + 1))
    all += fmt::format(" on days {}", fmt::join(days, ""));
  return all;
}

std::vector<std::size_t> Spec::entries_on(Date date) const {
  std::vector<std::size_t> entries;
  for (std::size_t i = 0; i < dated_entries.size(); ++i) {
    if (dated_entries[i].has(date)) entries.push_back(i);
  }
  return entries;
}

const Spec& Spec::on(Date date) const {
  const auto own = std::ranges::find(looks_by_date, entries_on(date), &Spec::entries_in_force);
  return own != looks_by_date.end() ? *own : *this;
}

std::set<Date> Spec::sample_dates() const {
  using std::chrono::days;
  // What holds on a weekday changes only where some range starts or ends.
  std::set<Date> starts{parse_date("2027-01-04")};
  const auto add = [&](const DateRange& range) {
    starts.insert({range.first, range.last + days(1)});
  };
  for (const DaySet& entry : dated_entries) std::ranges::for_each(entry.ranges, add);
  for (const DayTile& tile : daily().tiles) {
    if (tile.dates) add(*tile.dates);
  }
  std::set<Date> dates;
  for (const Date start : starts) {
    for (int day = 0; day < 7; ++day) dates.insert(start + days(day));
  }
  return dates;
}

bool is_puzzle_id(std::string_view text) {
  return text.size() == 8 &&
         text.find_first_not_of("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ") == std::string_view::npos;
}

bool Spec::shows_previous(const SectionSpec* series) const {
  if (series == nullptr) return daily().design.shows_previous(false);
  return !series->withholding().has_no_answers &&
         daily().design.shows_previous(series->has_prize());
}

bool Spec::shows_previous() const {
  return shows_previous(nullptr) || std::ranges::any_of(sections, [&](const SectionSpec& each) {
           return shows_previous(&each);
         });
}

bool Spec::prints_answers() const {
  return std::visit(
      Overloaded{
          [](const DailySpec& daily) { return daily.design.answers != DailyDesign::Answers::none; },
          [](const auto& paged) { return paged.design.answers != AnswerPlace::none; }},
      publication);
}

const Titles& Spec::titles() const {
  return std::visit([](const auto& each) -> const Titles& { return each.design.titles; },
                    publication);
}

Titles& Spec::titles() {
  return std::visit([](auto& each) -> Titles& { return each.design.titles; }, publication);
}

std::int64_t Spec::puzzle_count() const {
  std::int64_t count = 0;
  const auto* sheets = std::get_if<WorksheetSpec>(&publication);
  if (sheets == nullptr || sheets->pupils.empty()) {
    for (const SectionSpec& section : sections) count += section.count();
    return count;
  }
  for (const Pupil& pupil : sheets->pupils) {
    for (const std::size_t section : sheets->groups[pupil.group].sections)
      count += sections[section].count();
  }
  return count;
}

std::vector<const Spec*> Spec::all_editions() const {
  std::vector<const Spec*> all{this};
  for (const Spec& edition : editions) all.push_back(&edition);
  return all;
}

std::vector<const Spec*> Spec::wanted_editions() const {
  std::vector<const Spec*> wanted = all_editions();
  std::erase_if(wanted, [](const Spec* edition) { return !edition->is_wanted; });
  return wanted;
}

Place Spec::place_of(std::string_view key, const Place& otherwise) const {
  const auto found = places.find(key);
  return found != places.end() ? found->second : otherwise;
}

std::string Spec::play_address(const std::string& stem) const {
  return replace_all(play_url, "{file}", escape_address(stem + ".html"));
}

std::vector<Pupil> WorksheetSpec::owners_of_sheets() const {
  if (!design.same_sheet) return pupils;
  std::vector<Pupil> owners;
  for (std::size_t group = 0; group < groups.size(); ++group) {
    if (group > 0 || groups.size() == 1 || std::ranges::count(pupils, group, &Pupil::group) > 0)
      owners.push_back({"", group});
  }
  return owners;
}

}  // namespace bookgen
