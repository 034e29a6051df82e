// Which of a daily's days get files, and what becomes of its proofs, manifests and indexes.
#include <algorithm>

#include <fmt/format.h>

#include "app/plan/file_names.hpp"
#include "app/write/upkeep.hpp"

namespace bookgen {

// Retires those in this folder that are wrong, and notes any that are wrong in another.
Upkeep::Verdict Upkeep::judge_files(const Entry& entry, const Spec& edition, const Marks& now) {
  Verdict verdict;
  for (const Written& row : entry.written) {
    if (!is_own(row) || row.edition != edition.edition_name) continue;
    const bool is_right = !now.empty() && row.marks == now;
    verdict.has_trial = verdict.has_trial || row.is_trial;
    if (!row.is_trial) (is_right ? verdict.is_right_somewhere : verdict.is_wrong_somewhere) = true;
    if (is_right) continue;
    std::error_code ignored;
    if (is_here(row)) {
      verdict.is_wrong_here = true;
      retired.insert(row.stem);
    } else if (row.marks.empty() ||
               exists(archive_.folder() / row.folder / record_name(row.stem), ignored)) {
      left_open_.insert(entry.key);
    }
  }
  return verdict;
}

// A name without the year may have gone to another day since.
bool Upkeep::is_another_days(const std::string& stem, const std::string& key) const {
  const std::string date = date_in(first_bytes(run_.request.out / record_name(stem), largest_spec));
  return stems_.contains(stem) || (!date.empty() && date != key);
}

void Upkeep::look_at_day(Entry& entry, bool follows, Edition& edition, const Calendar& calendar) {
  const Spec& spec = *edition.printing->spec;
  const Date date = *entry.date();
  const bool is_asked = spec.is_wanted && asked_.contains(date);
  const bool is_changed = run_.changed_days.contains(date);
  const bool is_settled = entry.has_run() && date < today() && !follows && !is_changed &&
                          !archive_.self().open_days.contains(entry.key) &&
                          calendar.appears(entry, spec);
  if (!is_asked && (is_settled || !repairs())) return;
  std::optional<Day> day = calendar.day_in(spec, date);
  const Marks now = day ? marks_in(day->record_text()) : Marks();
  const Verdict files = judge_files(entry, spec, now);
  // A trial may have taken its files' place, and an earlier release noted no files at all.
  const bool was_overwritten =
      files.has_trial && std::ranges::count(entry.builds, false, &Build::is_trial) > 1;
  const bool is_wrong_unseen = is_changed ? run_.locked_days.contains(date) || was_overwritten
                                          : follows && entry.standing.first_written == long_ago;
  const bool is_outdated = files.is_wrong_here || (!files.is_right_somewhere &&
                                                   (files.is_wrong_somewhere || is_wrong_unseen));
  if (is_outdated || is_changed) edition.changed.insert(date);
  if (is_outdated || is_asked || left_open_.contains(entry.key))
    archive_.self().open_days.insert(entry.key);
  const std::string stem = day_stem(spec.daily(), spec.name, date);
  if (!day || (!is_asked && (!is_outdated || is_another_days(stem, entry.key)))) return;
  if (is_outdated && repairs()) {
    std::ranges::copy(block_files(spec, date), std::inserter(to_send_again, to_send_again.end()));
    is_unexpected = is_unexpected || !is_asked || run_.locked_days.contains(date);
  }
  for (const Written& row : entry.written) {
    // As with a book, the studio leaves no second set under other names.
    if (run_.request.is_from_studio && is_here(row) && row.edition == spec.edition_name &&
        row.stem != stem)
      retired.insert(row.stem);
  }
  edition.asked += is_asked ? 1 : 0;
  add_output(spec, entry, stem, now);
  if (spec.formats.contains(Format::html)) {
    day->before = calendar.day_beside(spec, date, std::chrono::days(-1));
    day->after = calendar.day_beside(spec, date, std::chrono::days(1));
  }
  edition.printing->days.push_back(std::move(*day));
}

// Even once the day before has locked itself, nothing but the desk can tell which folder was sent.
void Upkeep::require_one_version(const Day& day) {
  for (const std::optional<Record>& previous : day.previous) {
    const Entry* entry = previous ? archive_.find(previous->posting.date) : nullptr;
    if (entry == nullptr || entry->standing.is_published || asked_.contains(*entry->date()))
      continue;
    for (const Written& row : entry->written) {
      const auto other = std::ranges::find(entry->builds, row.build, &Build::number);
      const auto last = std::ranges::find(entry->written, entry->standing.current, &Written::build);
      if (row.is_trial || other == entry->builds.end() || last == entry->written.end() ||
          last->folder == row.folder ||
          std::ranges::count(*archive_.records(*other), id_of(*previous), id_of) > 0)
        continue;
      const auto shown = [&](const std::string& path) {
        return way_to(archive_.folder() / path, ".");
      };
      run_.diagnostics.error(
          {},
          worded("{} was written with other puzzles into {} than into {}, so the solution for "
                 "{} is not known: which ran?",
                 entry->key, shown(row.folder), shown(last->folder), iso_date(day.date)),
          worded("for {}, build once with --publish --from {}; for {}, with --publish --from {}",
                 shown(row.folder), shown(other->file), shown(last->folder),
                 shown(entry->last_counted()->file)));
      throw Reported();
    }
  }
}

std::vector<Day> Upkeep::days_here(const Spec& edition, const Batch& batch,
                                   const Calendar& calendar) {
  std::vector<Day> days;
  for (auto row = archive_.rows.lower_bound(batch.first);
       row != archive_.rows.upper_bound(batch.last); ++row) {
    const Entry* entry = archive_.find(row->first);
    const auto is_of_it = [&](const Written& each) {
      return is_here(each) && each.edition == edition.edition_name;
    };
    if (entry == nullptr || std::ranges::none_of(entry->written, is_of_it) ||
        (archive_.is_trial() && !asked_.contains(*entry->date())))
      continue;
    if (std::optional<Day> day = calendar.day_in(edition, *entry->date()))
      days.push_back(std::move(*day));
  }
  return days;
}

// A repair keeps the batch that it falls in.
void Upkeep::add_batch(const Edition& edition, bool is_asked, const std::set<Date>& changed,
                       const Calendar& calendar) {
  Printing& printing = *edition.printing;
  const Spec& spec = *printing.spec;
  const bool is_first = &spec == run_.series.data();
  std::vector<Batch>& batches = archive_.self().batches;
  auto batch = std::ranges::find_if(batches, [&](const Batch& each) {
    return each.folder == here_ && each.edition == spec.edition_name;
  });
  const auto is_within = [&](Date date) {
    return batch->first <= iso_date(date) && iso_date(date) <= batch->last;
  };
  const bool is_outdated = batch != batches.end() && !archive_.is_trial() &&
                           std::ranges::any_of(is_first ? changed : edition.changed, is_within);
  if (!is_outdated && !is_asked) return;
  if (batch == batches.end())
    batch = batches.insert(batch, {here_, spec.edition_name, spec.name, "", ""});
  retired_batches.insert(std::exchange(batch->stem, spec.name));
  if (is_asked && !(is_outdated && std::ranges::all_of(asked_, is_within)))
    std::tie(batch->first, batch->last) =
        std::pair(iso_date(*asked_.begin()), iso_date(*asked_.rbegin()));
  printing.batch = days_here(spec, *batch, calendar);
  // The spec's own lists its editions too. An edition has one only where it is built alone.
  std::vector<std::pair<const Spec*, std::vector<Day>>> listed{{&spec, printing.batch}};
  for (const Spec& other : spec.editions)
    listed.emplace_back(&other, days_here(other, *batch, calendar));
  const bool has_manifest = is_first || (is_asked && !run_.series[0].is_wanted) ||
                            exists(run_.request.out / manifest_name(spec.name));
  if (has_manifest &&
      std::ranges::any_of(listed, [](const auto& each) { return !each.second.empty(); }))
    printing.manifest = manifest_of(listed);
}

void Upkeep::list_days() {
  const Spec& spec = run_.series[0];
  Calendar calendar(spec, archive_);
  std::set<std::string>& open_days = archive_.self().open_days;
  for (const Plan& plan : run_.plans) {
    if (plan.use == Plan::Use::write) asked_.insert(*plan.date);
    if (plan.use != Plan::Use::write) open_days.insert(plan.key);
  }
  std::map<Date, bool> days = calendar.settle(run_.changed_days, asked_);
  std::vector<Edition> editions;
  for (const Spec* edition : spec.all_editions())
    editions.push_back({&printings.emplace_back(Printing{edition, run_.has_stand_ins})});
  for (const Date date : asked_) {
    for (const Spec* edition : spec.wanted_editions()) {
      const std::optional<Day> day = calendar.day_in(*edition, date);
      if (day && !archive_.is_trial()) require_one_version(*day);
    }
  }
  std::set<Date> changed;
  // The days that were asked for go first, so that no repair takes their files' names.
  for (const bool is_asked : {true, false}) {
    for (const auto& [date, follows] : days) {
      if (asked_.contains(date) != is_asked) continue;
      Entry& entry = archive_.at(iso_date(date));
      for (Edition& edition : editions) look_at_day(entry, follows, edition, calendar);
      for (const Written& row : entry.written) {
        if (!repairs() || !is_here(row) || edition_of(spec, row.edition) != nullptr) continue;
        retired.insert(row.stem);
        changed.insert(date);
      }
    }
  }
  add_batches(editions, std::move(changed), calendar);
}

void Upkeep::add_batches(std::span<const Edition> editions, std::set<Date> changed,
                         const Calendar& calendar) {
  const Spec& spec = run_.series[0];
  for (const Edition& edition : editions)
    changed.insert(edition.changed.begin(), edition.changed.end());
  const bool is_batch =
      std::ranges::any_of(editions, [](const Edition& edition) { return edition.asked > 1; });
  for (const Edition& edition : editions) {
    Printing& printing = *edition.printing;
    const Spec& own = *printing.spec;
    std::ranges::sort(printing.days, {}, &Day::date);

    add_batch(edition, is_batch && own.is_wanted, changed, calendar);
    const bool has_index = own.formats.contains(Format::html) && !printing.days.empty() &&
                           (is_batch || (spec.archive && !archive_.is_trial()));
    if (has_index || (repairs() && spec.archive && !edition.changed.empty() &&
                      exists(run_.request.out / index_name(own.name))))
      printing.calendar = calendar.dates_in(own);
  }
  std::erase_if(archive_.self().batches, [&](const Batch& batch) {
    const bool is_gone =
        repairs() && batch.folder == here_ && edition_of(spec, batch.edition) == nullptr;
    if (is_gone) retired_batches.insert(batch.stem);
    return is_gone;
  });
}

}  // namespace bookgen
