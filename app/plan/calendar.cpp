#include "app/plan/calendar.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/archive/match.hpp"

namespace bookgen {
namespace {

// A day that was taken in from a record has no settings if it was a special of another kind.
bool has_changed_kind(const Slot& before, const Slot& after) {
  return !before.settings.empty() && !after.settings.empty() && before.kind() != after.kind();
}

}  // namespace

Calendar::Calendar(const Spec& spec, Archive& archive)
    : spec_(spec), archive_(archive), series_(slots_of(spec)) {
  std::vector<Slot>& known = archive.self().sections;
  std::erase_if(known, [](const Slot& slot) { return slot.series.empty(); });
  // A series that has ended is not taken up by another just for its grid.
  const Matches matches = match(series_.size(), known.size(), [&](std::size_t a, std::size_t b) {
    const bool is_named = known[b].title == series_[a].title ||
                          (!known[b].id.empty() && known[b].id == series_[a].id);
    return known[b].place > 0 || is_named ? likeness(series_[a], known[b]) : 0;
  });
  for (Slot& slot : known) slot.place = 0;
  for (std::size_t i = 0; i < series_.size(); ++i) {
    const std::size_t index = matches[i].value_or(known.size());
    series_[i].series = fmt::format("series {}", index + 1);
    (matches[i] ? known[index] : known.emplace_back()) = series_[i];
  }
}

std::optional<Date> Calendar::first_day() const {
  const std::optional<Date> first = spec_.daily().first_date;
  if (spec_.daily().names_first_date || archive_.folder().empty()) return first;
  for (const auto& row : archive_.rows) {
    const Entry* entry = archive_.find(row.first);
    if (entry != nullptr && entry->date() && entry->current() != nullptr)
      return std::min(first.value_or(Date::max()), *entry->date());
  }
  return first;
}

Entry* Calendar::entry_on(Date date) const {
  Entry* entry = archive_.find(iso_date(date));
  return entry != nullptr && entry->current() != nullptr ? entry : nullptr;
}

Slot Calendar::slot_for(std::size_t series, Date date) const {
  const SectionSpec& section = spec_.sections[series];
  const std::optional<Band> band = section.weekdays[weekday_of(date)];
  Slot slot = series_[series];
  const bool is_made = band && !section.recipes.empty() && !section.specials.contains(date);
  slot.settings =
      is_made ? fmt::format("{} {}", section.settings(), name_of(*band)) : "from a file";
  return slot;
}

std::vector<Slot> Calendar::slots_for(Records puzzles, bool any_band) const {
  std::vector<Slot> slots = slots_in(puzzles, Flow::daily);
  const Matches matches = match(slots, series_);
  for (std::size_t i = 0; i < slots.size(); ++i) {
    slots[i].series = matches[i] ? series_[*matches[i]].series : "former " + slots[i].title;
    const Date date = date_of(puzzles[i]);
    if (matches[i] && slots[i].grid == series_[*matches[i]].grid &&
        (any_band ||
         spec_.sections[*matches[i]].weekdays[weekday_of(date)] == puzzles[i].graded.grade.band))
      slots[i].settings = slot_for(*matches[i], date).settings;
  }
  return slots;
}

std::vector<std::string> Calendar::redraws_on(Date date) const {
  std::vector<std::string> asked;
  for (const RedrawSpec& redraw : spec_.redraws) {
    if (!redraw.date) asked.push_back(redraw.puzzle);
    for (std::size_t i = 0; redraw.date == date && i < series_.size(); ++i) {
      if (redraw.section.value_or(i) == i && slot_for(i, date).settings != "from a file")
        asked.push_back(series_[i].series);
    }
  }
  return asked;
}

std::optional<std::size_t> Calendar::index_of(const std::string& series) const {
  const auto slot = std::ranges::find(series_, series, &Slot::series);
  return slot == series_.end() ? std::nullopt : std::optional<std::size_t>(slot - series_.begin());
}

// An edition that lists its series takes none that has left the spec.
bool Calendar::takes(const Spec& edition, const Slot& slot) const {
  const std::optional<std::size_t> index = index_of(slot.series);
  return index ? !edition.sections[*index].is_left_out
               : std::ranges::none_of(edition.sections, &SectionSpec::is_left_out);
}

// A holiday may be named afterwards, but a weekday that is dropped changes nothing that has run.
bool Calendar::appears(const Entry& entry, const Spec& edition) const {
  const Date date = *entry.date();
  if (entry.current() == nullptr || edition.daily().names_holiday(date)) return false;
  const auto is_taken = [&](const Slot& slot) { return takes(edition, slot); };
  if (std::ranges::none_of(entry.current()->choices.slots, is_taken)) return false;
  // It was leapt over, and then missed.
  if (entry.standing.first_written.empty() && date <= today() && !archive_.folder().empty() &&
      (date < today() || date != first_day()))
    return false;
  const auto noted = entry.standing.editions.find(key_of(edition));
  if (entry.has_run() && noted != entry.standing.editions.end()) return !noted->second.empty();
  return runs_in(edition, date) ||
         (entry.is_locked() &&
          (!edition.daily().skips(date) || (entry.has_run() && spec_.editions.empty())));
}

// Once a series has changed to another kind, its first number is not about the earlier days.
int Calendar::first_number_of(const Slot& slot, const Entry& entry, const Spec& edition) const {
  const std::optional<std::size_t> index = index_of(slot.series);
  if (!index) return 0;
  const auto noted = entry.standing.editions.find(key_of(edition));
  if (noted != entry.standing.editions.end() && has_changed_kind(slot, series_[*index])) {
    const auto was = std::ranges::find(noted->second, slot.series, &Appearance::series);
    if (was != noted->second.end()) return was->first_number;
  }
  return edition.sections[*index].first_number.value_or(0);
}

Appearance Calendar::next_appearance(const Slot& slot, const Entry& day,
                                     const Spec& edition) const {
  const std::string& series = slot.series;
  const Date date = *day.date();
  const std::optional<std::size_t> index = index_of(series);
  Appearance next{series, 0, first_number_of(slot, day, edition)};
  const Date first = first_day().value_or(Date::min());
  Date earliest = date;
  for (auto row = archive_.rows.lower_bound(iso_date(date)); row != archive_.rows.begin();) {
    Entry* entry = archive_.find((--row)->first);
    if (entry == nullptr || entry->last_counted() == nullptr) continue;
    if (entry->date() < first && date >= first) break;
    earliest = *entry->date();
    if (!appears(*entry, edition)) continue;
    const std::vector<Appearance>& all = entry->standing.editions[key_of(edition)];
    const auto last = std::ranges::find(all, series, &Appearance::series);
    if (last == all.end()) continue;
    if (!index) next.first_number = last->first_number;
    // Release 2's manual told desks to raise first_number for each day that they withdrew late.
    const int raised = last->first_number > 0 ? next.first_number - last->first_number : 0;
    next.count = last->count + 1 - (raised > 0 && raised <= archive_.self().gaps ? raised : 0);
    // Another kind with another first number starts to count afresh.
    const std::vector<Slot>& before = entry->last_counted()->choices.slots;
    const auto was = std::ranges::find(before, series, &Slot::series);
    if (next.first_number != last->first_number && was != before.end() &&
        has_changed_kind(*was, slot))
      next.count = 0;
    next.previous = entry->key;
    next.previous_number = last->number();
    return next;
  }
  // Until the archive starts, the spec is all that says which days ran.
  for (Date each = first_day().value_or(earliest); index && each < earliest;
       each += std::chrono::days(1))
    next.count +=
        spec_.sections[*index].weekdays[weekday_of(each)] && !edition.daily().skips(each) ? 1 : 0;
  return next;
}

std::vector<Appearance> Calendar::appearances(Entry& entry, const Spec& edition) const {
  const auto noted = entry.standing.editions.find(key_of(edition));
  std::vector<Appearance> old;
  if (entry.has_run() && noted != entry.standing.editions.end()) old = noted->second;
  if (!appears(entry, edition)) return old;
  std::vector<Appearance> all;
  for (const Slot& slot : entry.current()->choices.slots) {
    const auto printed = std::ranges::find(old, slot.series, &Appearance::series);
    // What a paper has printed stays printed, whatever it takes from now on.
    if (!takes(edition, slot) && (printed == old.end() || entry.date() >= today())) continue;
    Appearance& own = all.emplace_back(printed != old.end() && entry.date() < today()
                                           ? *printed
                                           : next_appearance(slot, entry, edition));
    // Today's paper may still be to print, so its solution can be mended, but its number stays.
    if (printed != old.end())
      std::tie(own.count, own.first_number) = std::tie(printed->count, printed->first_number);
    // A series that has left the spec has only its first day to say where its numbers start.
    if (index_of(slot.series) || !own.previous.empty() || noted == entry.standing.editions.end())
      continue;
    for (const Appearance& was : noted->second) {
      if (was.series == slot.series) own.first_number = was.number();
    }
  }
  return all;
}

std::string Calendar::stamp() const {
  std::string all = first_day() ? iso_date(*first_day()) : "";
  for (const Spec* edition : spec_.all_editions()) {
    const DailySpec& daily = edition->daily();
    all += fmt::format("\n{} {} {}", edition->edition_name, daily.skipped.weekdays,
                       edition->shows_previous());
    for (const DateRange& range : daily.skipped.ranges)
      all += fmt::format(" {} {}", range.first.time_since_epoch().count(),
                         range.last.time_since_epoch().count());
    for (std::size_t i = 0; i < series_.size(); ++i) {
      all +=
          fmt::format(" {} {} ", series_[i].series, edition->sections[i].first_number.value_or(0));
      for (const std::optional<Band> band : edition->sections[i].weekdays) all += band ? '+' : '-';
    }
  }
  return checksum_of(all);
}

std::map<Date, bool> Calendar::settle(const std::set<Date>& changed, const std::set<Date>& others) {
  std::set<std::string> to_visit = archive_.self().open_days;
  for (const std::set<Date>* dates : {&changed, &others})
    std::ranges::transform(*dates, std::inserter(to_visit, to_visit.end()), iso_date);
  const bool visits_all = archive_.self().calendar != stamp();
  std::map<Date, bool> visited;
  // The editions' series whose next day has yet to be reached.
  std::set<std::pair<const Spec*, std::string>> waiting;
  for (const auto& [key, row] : archive_.rows) {
    if (!visits_all && waiting.empty() && !to_visit.contains(key)) continue;
    Entry* entry = archive_.find(key);
    if (entry == nullptr || !entry->date()) continue;
    bool& follows = visited[*entry->date()];
    for (const Spec* edition : spec_.all_editions()) {
      const std::vector<Appearance> now = appearances(*entry, *edition);
      std::vector<Appearance> both = std::exchange(entry->standing.editions[key_of(*edition)], now);
      const bool is_changed = both != now || changed.contains(*entry->date());
      both.insert(both.end(), now.begin(), now.end());
      for (const Appearance& each : both) {
        if (appears(*entry, *edition))
          follows = waiting.erase({edition, each.series}) > 0 || follows;
      }
      if (!is_changed) continue;
      for (const Appearance& each : both) waiting.emplace(edition, each.series);
    }
  }
  if (archive_.is_trial()) return visited;
  // Another spec that prints these days has to look at them all again.
  for (const std::string& id : archive_.own) archive_.publication(id).calendar.clear();
  archive_.self().calendar = stamp();
  return visited;
}

// The spec has the last word on titles, so that they can be corrected until the day has run.
Record Calendar::titled(const Entry& entry, std::size_t index, const Spec& edition) const {
  const Slot& slot = entry.last_counted()->choices.slots[index];
  Record record = archive_.records(*entry.last_counted())->at(index);
  const std::optional<std::size_t> series = index_of(slot.series);
  if (!series) return record;
  const SectionSpec& section = spec_.sections[*series];
  const auto special = section.specials.find(*entry.date());
  const bool is_special = special != section.specials.end() &&
                          puzzle_id(special->second.graded.puzzle) == id_of(record);
  if (is_special)
    std::tie(record.posting.title, record.posting.author) =
        std::tie(special->second.title, special->second.author);
  const bool is_still_its = (is_special || slot.grid == series_[*series].grid) &&
                            !(entry.has_run() && entry.date() < today());
  if (is_still_its || edition.sections[*series].title != section.title) {
    record.posting.section = edition.sections[*series].title;
    record.posting.section_number = static_cast<int>(*series) + 1;
  }
  return record;
}

// Most entries need not be parsed for this, which keeps a build quick after ten years.
std::set<Date> Calendar::dates_in(const Spec& edition) const {
  std::set<Date> dates;
  for (const auto& [key, row] : archive_.rows) {
    if (std::ranges::count(archive_.own, row.owner) == 0) continue;
    const Date date = parse_date(key);
    const bool is_plain =
        !row.entry && !archive_.self().open_days.contains(key) && runs_in(edition, date);
    if (is_plain ? !row.fingerprints.empty()
                 : appears(archive_.at(key), edition) && !row.entry->standing.first_written.empty())
      dates.insert(date);
  }
  return dates;
}

std::optional<Day> Calendar::day_in(const Spec& edition, Date date) const {
  Entry* entry = entry_on(date);
  if (entry == nullptr || !appears(*entry, edition)) return std::nullopt;
  Day day{date};
  const std::vector<Appearance>& shown = entry->standing.editions.at(key_of(edition));
  const std::vector<Slot>& all = entry->last_counted()->choices.slots;
  const bool has_all = all.size() == shown.size();
  for (const Appearance& own : shown) {
    const std::size_t index = has_all
                                  ? day.puzzles.size()
                                  : std::ranges::find(all, own.series, &Slot::series) - all.begin();
    day.puzzles.push_back(titled(*entry, index, edition));
    if (!has_all) day.puzzles.back().posting.number = static_cast<int>(day.puzzles.size());
    day.puzzles.back().posting.running_number = own.number();
    day.series.push_back(index_of(own.series));
    std::optional<Record>& previous = day.previous.emplace_back();
    const std::optional<std::size_t> series = day.series.back();
    if (!edition.shows_previous(series ? &spec_.sections[*series] : nullptr)) continue;
    const Entry* before = archive_.find(own.previous);
    if (before == nullptr || before->last_counted() == nullptr) continue;

    const std::vector<Slot>& slots = before->last_counted()->choices.slots;
    const auto slot = std::ranges::find(slots, own.series, &Slot::series);
    if (slot == slots.end()) continue;
    previous = titled(*before, slot - slots.begin(), edition);
    previous->posting.running_number = own.previous_number;
  }
  return day;
}

std::optional<Date> Calendar::day_beside(const Spec& edition, Date date,
                                         std::chrono::days step) const {
  const Date first = first_day().value_or(date);
  for (Date other = date + step; other >= first && abs(other - date) <= std::chrono::days(366);
       other += step) {
    const Entry* entry = archive_.find(iso_date(other));
    const bool is_known = entry != nullptr && entry->last_counted() != nullptr;
    if (is_known ? appears(*entry, edition) : runs_in(edition, other)) return other;
  }
  return std::nullopt;
}

bool runs_in(const Spec& edition, Date date) {
  return !edition.daily().skips(date) &&
         std::ranges::any_of(edition.sections, [&](const SectionSpec& series) {
           return series.weekdays[weekday_of(date)].has_value();
         });
}

bool runs_on(const Spec& spec, Date date) {
  return std::ranges::any_of(spec.all_editions(),
                             [&](const Spec* edition) { return runs_in(*edition, date); });
}

}  // namespace bookgen
