#include "app/plan/plan.hpp"

#include <algorithm>
#include <map>
#include <random>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/plan/prizes.hpp"

namespace bookgen {
namespace {

// A mistyped id must not pass for one that has been replaced.
void require_known_ids(Planning& run) {
  std::optional<std::set<std::string>> known;
  // The puzzle may be in an issue that this run leaves out, and that has not been built.
  const auto is_seen = [&](const Spec& spec) {
    return !spec.wanted_editions().empty() ||
           run.archive.find(key_of_issue(spec, run.archive)) != nullptr;
  };
  const bool sees_all = run.series[0].flow() == Flow::daily
                            ? !run.archive.folder().empty()
                            : std::ranges::all_of(run.series, is_seen);
  for (const Spec& spec : run.series) {
    for (const RedrawSpec& redraw : spec.redraws) {
      if (!is_puzzle_id(redraw.puzzle) || run.archive.self().passed_over.contains(redraw.puzzle))
        continue;
      if (!known) known = run.archive.puzzle_ids();
      if (sees_all && !spec.wanted_editions().empty() && !known->contains(redraw.puzzle))
        run.diagnostics.error(
            redraw.place, worded("no puzzle has the id {}", redraw.puzzle),
            worded("copy it from the record, the manifest or the proof; or take it out")
                .with_fix(".", ""));
    }
  }
  run.diagnostics.stop_on_errors();
}

void tell_of_refits(const Plan& plan, Records records, Planning& run) {
  std::set<std::string> refitted;
  for (const std::size_t index : plan.refitted) {
    const Posting& posting = records[index].posting;
    const std::string& owner = plan.date               ? posting.date
                               : posting.pupil.empty() ? posting.sheet
                                                       : posting.pupil;
    refitted.insert(owner.empty() ? std::to_string(index + 1) : owner);
  }
  if (!refitted.empty())
    run.tell_studio(worded("puzzles with a clue too long for their squares were replaced: {}",
                           fmt::join(refitted, ", ")));
}

// A teacher must learn which of the sheets that were handed out no longer match the key.
void tell_of_pupils(Records old, Records records, bool is_locked, Planning& run) {
  if (std::ranges::all_of(old, [](const Record& each) { return each.posting.pupil.empty(); }))
    return;
  std::map<std::string, std::string> group_of;
  std::set<std::string> ids;
  for (const Record& record : records) {
    group_of.emplace(record.posting.pupil, record.posting.group);
    ids.insert(id_of(record));
  }
  std::set<std::string> moved;
  std::set<std::string> gone;
  for (const Record& record : old) {
    const Posting& was = record.posting;
    if (was.pupil.empty() || ids.contains(id_of(record))) continue;
    const auto now = group_of.find(was.pupil);
    if (now == group_of.end()) {
      gone.insert(was.pupil);
    } else if (now->second != was.group) {
      moved.insert(was.pupil);
    }
  }
  if (!moved.empty())
    run.tell_studio(
        worded("these pupils now have other sheets than were made before, with other answers: {}; "
               "the earlier ones are in the history",
               fmt::join(moved, ", ")));
  if (!gone.empty() && is_locked)
    run.tell_studio(
        worded("the answers for those who have left the class are now only in the history: {}",
               fmt::join(gone, ", ")));
}

Changes enter_plan(Plan& plan, Entry& entry, Planning& run) {
  Archive& archive = run.archive;
  std::vector<Record> records = plan.take_records();
  const Build* before = entry.current();
  const bool may_share =
      before != nullptr && (plan.date || before->choices.seed == plan.choices.seed);
  const Records old = may_share ? Records(*archive.records(*before)) : Records();
  Changes changes = changes_between(old, records);
  for (const std::size_t index : plan.refitted)
    note_change(changes, Change::Kind::refit, name_among(records, index));
  for (const Redraw& redraw : plan.choices.redraws) {
    if (is_puzzle_id(redraw.asked)) archive.self().passed_over.insert(redraw.asked);
  }
  if (plan.date && entry.is_locked() && !archive.is_trial()) archive.self().pass_over(old);
  if (entry.is_locked() && run.request.replace && run.request.publish &&
      !std::ranges::equal(old, records, {}, id_of, id_of)) {
    entry.standing.is_amended = plan.choices.replaces == 0 && !run.request.from && may_share;
    run.note("the puzzles that are replaced stay in the archive, and `bookgen history` finds them");
  }
  if (before != nullptr) tell_of_refits(plan, records, run);
  tell_of_pupils(old, records, entry.is_locked(), run);
  std::string summary = words_for(changes);
  if (run.request.from) {
    summary = "puzzles from " + run.request.from->filename().string();
  } else if (!plan.date && !may_share) {
    summary += ", with seed " + plan.choices.seed;
  }
  archive.add(entry, {.choices = plan.choices, .made_on = iso_date(today()), .summary = summary},
              std::move(records));
  if (!plan.date && !run.request.spec_text.empty()) archive.keep_spec(entry, run.request.spec_text);
  return changes;
}

// Days that are new altogether follow each other, so they are told as one run of dates.
void add_changes_of_day(Changes& all, const Changes& changes, const std::string& new_day) {
  for (const auto& [kind, items] : changes) {
    const auto same = std::ranges::find(all, kind, &Change::kind);
    if (kind != Change::Kind::make || new_day.empty()) {
      for (const std::string& item : items) note_change(all, kind, item);
    } else if (same != all.end() && same->items.back().find(" of ") == std::string::npos) {
      same->items.back() = same->items.back().substr(0, new_day.size()) + " to " + new_day;
    } else {
      note_change(all, kind, new_day);
    }
  }
}

int last_published(Archive& archive) {
  int last = 0;
  for (const auto& row : archive.rows) {
    if (const Entry* entry = archive.find(row.first))
      last = std::max(last, entry->standing.published_as);
  }
  return last;
}

}  // namespace

std::size_t Lot::size() const {
  std::size_t count = to_make.empty() ? records.size() : 0;
  for (const Commission& commission : to_make) count += commission.order.count;
  return count;
}

std::vector<Lot*> Plan::lots() {
  std::vector<Lot*> all;
  for (PlannedSheet& sheet : sheets) {
    for (Lot& lot : sheet.lots) all.push_back(&lot);
  }
  return all;
}

const Lot* Plan::lot_with(std::size_t number) const {
  std::size_t last = 0;
  for (const PlannedSheet& sheet : sheets) {
    for (const Lot& lot : sheet.lots) {
      last += lot.size();
      if (last >= number) return &lot;
    }
  }
  return nullptr;
}

std::vector<Record> Plan::take_records() {
  std::vector<Record> records;
  for (Lot* lot : lots()) std::ranges::move(lot->records, std::back_inserter(records));
  return records;
}

void Planning::note(const std::string& words) {
  if (std::ranges::count(notes, words) == 0) notes.push_back(words);
}

void Planning::tell_studio(const Message& words) {
  if (std::ranges::count(remarks, words.text, &Message::text) == 0) remarks.push_back(words);
}

void Planning::remark(const Message& words) {
  tell_studio(words);
  note(words.text);
}

void enter_plans(Planning& run) {
  Changes of_days;
  for (Plan& plan : run.plans) {
    if (plan.use == Plan::Use::avoid) continue;
    Entry& entry = run.archive.claim(plan.key);
    const bool is_first = entry.builds.empty();
    const Build* before = entry.current();
    const int number =
        before != nullptr && !entry.standing.first_written.empty() ? before->number : 0;
    if (plan.date && entry.is_locked()) run.locked_days.insert(*plan.date);
    const Changes changes = plan.sheets.empty() ? Changes{{Change::Kind::keep, {plan.key}}}
                                                : enter_plan(plan, entry, run);
    const bool had_others =
        !is_first && std::ranges::count(changes, Change::Kind::make, &Change::kind) > 0;
    if (plan.date && entry.standing.current != number) run.changed_days.insert(*plan.date);
    if (plan.use != Plan::Use::write) continue;
    if (entry.standing.first_written.empty()) entry.standing.first_written = iso_date(today());
    entry.standing.wording = wording_of(plan.spec);
    if (run.request.publish && !plan.date && entry.standing.published_as == 0 &&
        !entry.standing.is_published)
      entry.standing.published_as = last_published(run.archive) + 1;
    entry.standing.is_published = entry.standing.is_published || run.request.publish;
    if (run.request.from) {
      if (had_others && !run.archive.is_trial())
        run.note("these are now the current puzzles; `bookgen history` finds those that were");
    } else if (plan.date) {
      add_changes_of_day(of_days, changes, is_first ? plan.key : "");
    } else if (!is_first || changes.size() > 1) {
      run.note(plan.spec.label.as_prefix() + words_for(changes));
    }
  }
  if (!of_days.empty()) run.note(words_for(of_days));
  if (!run.has_stand_ins) tell_of_prizes(run);
  if (!run.has_stand_ins && !run.request.from && !run.request.is_preview) require_known_ids(run);
}

std::string draw_fresh_seed() {
  std::random_device device;
  return std::to_string(
      std::uniform_int_distribution<std::uint64_t>(100'000'000'000, 999'999'999'999)(device));
}

}  // namespace bookgen
