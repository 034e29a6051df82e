#include "app/plan/adopt.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/archive/match.hpp"
#include "app/archive/owner.hpp"
#include "app/plan/file_names.hpp"
#include "app/plan/make.hpp"
#include "app/spec/imports.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

namespace fs = std::filesystem;

Entry& enter_found(Archive& archive, const std::string& key, const Choices& choices,
                   std::vector<Record> records) {
  Entry& entry = archive.claim(key);
  archive.add(entry, {.choices = choices, .summary = "built before this archive was started"},
              std::move(records));
  entry.standing.first_written = long_ago;
  return entry;
}

// A twin gets the puzzles alone. The spec's own former archive also hands on what is locked.
void copy_entries(Planning& run, const Neighbour& neighbour, bool is_twin) {
  const Spec& spec = run.series[0];
  Archive theirs(neighbour.folder, Archive::Access::read);
  theirs.own = {neighbour.publication.id};
  Publication& self = run.archive.self();
  self.passed_over = neighbour.publication.passed_over;
  if (spec.flow() == Flow::daily) self.sections = neighbour.publication.sections;
  if (!is_twin) self.id = run.archive.own[0] = neighbour.publication.id;
  for (const auto& [key, row] : theirs.rows) {
    const Entry* entry = theirs.find(key);
    if (entry == nullptr || entry->current() == nullptr || run.archive.rows.contains(key) ||
        (is_twin && entry->date() && entry->date() < spec.daily().first_date))
      continue;
    const std::string own_key =
        key.starts_with("volume-") ? safe_key("volume-" + spec.file_stem()) : key;
    Entry& copy = enter_found(run.archive, own_key, entry->current()->choices,
                              *theirs.records(*entry->current()));
    copy.standing.first_written = entry->standing.first_written;
    if (is_twin) continue;
    copy.standing.current = std::exchange(copy.standing, entry->standing).current;
    for (Written written : entry->written) {
      written.folder = way_to(neighbour.folder / written.folder, run.archive.folder());
      written.build = 0;
      copy.written.push_back(std::move(written));
    }
  }
}

// The text of the record under that name, unless another spec or another seed wrote it.
std::string own_record(const Planning& run, const Spec& spec, const std::string& stem) {
  const fs::path file = run.request.out / record_name(stem);
  const std::string label = label_of(file);
  if (!run.diagnostics.may_look_at(file) || other_writer(file, spec, run.archive) ||
      (!label.empty() &&
       split(label, '\n').back() != split(label_for(spec, run.request.out), '\n').back()))
    return {};
  return first_bytes(file, largest_puzzle_file);
}

void note_files(Planning& run, Entry& entry, const Spec& edition, const std::string& stem,
                std::string_view record) {
  entry.written.push_back({run.archive.own[0],
                           way_to(run.request.out, run.archive.folder()),
                           stem,
                           edition.edition_name,
                           marks_in(record),
                           0,
                           {},
                           false,
                           edition.term_name});
}

// The ids that the seed gives under the record's titles, section by section.
std::map<int, std::set<std::string>> ids_by_the_seed(Spec spec, const std::vector<Slot>& recorded,
                                                     const Matches& matches) {
  spec.redraws.clear();
  spec.is_wanted = true;
  for (std::size_t i = 0; i < recorded.size(); ++i) {
    SectionSpec* section = matches[i] ? &spec.sections[*matches[i]] : nullptr;
    if (section != nullptr && section->id.empty() && section->title != recorded[i].title)
      section->identity.replace(0, section->identity.find('\n'), recorded[i].title);
  }
  const Series series{std::move(spec)};
  Diagnostics unheard;
  Archive none;
  none.own = {""};
  Planning trial{series, {.spare_seed = ""}, none, unheard};
  plan_issues(trial);
  make(trial);
  std::map<int, std::set<std::string>> ids;
  for (const Lot* lot : trial.plans.at(0).lots()) {
    for (const Record& record : lot->records) ids[lot->slot.place].insert(id_of(record));
  }
  return ids;
}

// A record does not name its seed. A section is the spec's if the spec is unchanged since, or its
// seed still gives some of those puzzles. Any other is only kept in the history.
Choices choices_behind(const Planning& run, const Spec& spec, const fs::path& file,
                       Records records) {
  Choices choices{spec.seed.value_or(*run.request.spare_seed + "0"), spec.own_seed.value_or(""), 0,
                  slots_in(records, spec.flow())};
  const std::vector<Slot> wanted = slots_of(spec);
  const Matches matches = match(choices.slots, wanted);
  const auto is_older = [&](const NamedPath& input) {
    std::error_code ignored;
    return fs::is_directory(input.path, ignored) ||
           fs::last_write_time(input.path, ignored) < fs::last_write_time(file);
  };
  const bool is_unchanged = !spec.seed || (!spec.is_issue_asked && spec.seed == spec.own_seed &&
                                           std::ranges::all_of(spec.inputs, is_older));
  std::map<int, std::set<std::string>> made;
  if (!is_unchanged) made = ids_by_the_seed(spec, choices.slots, matches);
  bool are_all_made = true;
  for (const Record& record : records) {
    const auto slot = std::ranges::find(choices.slots, record.posting.section_number, &Slot::place);
    const std::optional<std::size_t> own = matches[slot - choices.slots.begin()];
    const bool is_made = own && made[wanted[*own].place].contains(id_of(record));
    are_all_made = are_all_made && is_made;
    if (is_made || (own && is_unchanged && slot->grid == wanted[*own].grid))
      slot->settings = wanted[*own].settings;
  }
  for (const RedrawSpec& redraw : spec.redraws) {
    if (!is_puzzle_id(redraw.puzzle) && !are_all_made && spec.seed)
      choices.redraws.push_back({redraw.puzzle});
  }
  return choices;
}

bool adopt_issue(Planning& run, const Spec& spec) {
  const std::string key = key_of_issue(spec, run.archive);
  bool is_found = false;
  for (const Spec* edition : spec.all_editions()) {
    const std::string text = own_record(run, spec, edition->name);
    if (text.empty()) continue;
    const fs::path file = run.request.out / record_name(edition->name);
    if (!run.archive.rows.contains(key)) {
      Diagnostics unheard;
      std::vector<Record> records = load_record(file, unheard);
      const Choices choices = choices_behind(run, spec, file, records);
      enter_found(run.archive, key, choices, std::move(records));
      is_found = true;
    }
    // A name without the issue in it may hold any issue.
    Entry* entry = run.archive.find(key);
    if (entry != nullptr && !spec.is_issue_asked)
      note_files(run, *entry, *edition, edition->name, text);
  }
  // Those of one pupil, or of an edition that the spec has lost, must go once their puzzles do.
  Entry* entry = run.archive.find(key);
  if (entry == nullptr || entry->written.empty()) return is_found;
  for (const std::string& name : names_in(run.request.out)) {
    if (!name.starts_with(spec.name + "-") || !name.ends_with(record_suffix)) continue;
    const std::string stem = name.substr(0, name.size() - record_suffix.size());
    const std::string text = own_record(run, spec, stem);
    if (std::ranges::count(entry->written, stem, &Written::stem) == 0 &&
        agrees(marks_in(text), entry->written[0].marks))
      note_files(run, *entry, spec, stem, text);
  }
  return is_found;
}

// The numbers and solutions that a day was printed with, which count once it has run.
void note_as_printed(Entry& entry, const Day& day, const Spec& edition, const Calendar& calendar) {
  const std::vector<Slot>& slots = entry.current()->choices.slots;
  if (slots.size() != day.puzzles.size()) return;
  std::vector<Appearance> all;
  for (std::size_t i = 0; i < slots.size(); ++i) {
    const int number = day.puzzles[i].posting.running_number;
    const std::optional<std::size_t> place = calendar.index_of(slots[i].series);
    const int first = number > 0 && place ? edition.sections[*place].first_number.value_or(0) : 0;
    if (first == 0) return;
    const std::optional<Record>& previous = day.previous[i];
    all.push_back({slots[i].series, number - first, first, previous ? previous->posting.date : "",
                   previous ? previous->posting.running_number : 0});
  }
  entry.standing.editions[calendar.key_of(edition)] = std::move(all);
}

// The editions' records in the output folder, by their dates.
std::multimap<Date, const Spec*> days_in_folder(const Planning& run) {
  std::multimap<Date, const Spec*> days;
  for (const std::string& name : names_in(run.request.out)) {
    if (!name.ends_with(record_suffix)) continue;
    const std::string noted = date_in(first_bytes(run.request.out / name, largest_spec));
    if (noted.empty()) continue;
    Diagnostics().attempt({}, [&] {
      const Date date = parse_date(noted);
      for (const Spec* edition : run.series[0].all_editions()) {
        const std::string stem = day_stem(edition->daily(), edition->name, date);
        if (name == record_name(stem) && !own_record(run, *edition, stem).empty())
          days.emplace(date, edition);
      }
    });
  }
  return days;
}

// Whether the output folder has a day before or among those asked for that the archive lacks, as
// when it has come back from a backup.
bool has_fallen_behind(const Planning& run) {
  constexpr std::chrono::days longest_pause{14};
  const Spec& spec = run.series[0];
  const DateRange asked = spec.daily().dates;
  for (Date date = asked.first - longest_pause; date <= asked.last; date += std::chrono::days(1)) {
    const auto has_it = [&](const Spec* edition) {
      return own_record(run, *edition, day_stem(edition->daily(), edition->name, date))
                 .find(R"("date":")" + iso_date(date)) != std::string::npos;
    };
    if (!run.archive.rows.contains(iso_date(date)) &&
        std::ranges::any_of(spec.all_editions(), has_it))
      return true;
  }
  return false;
}

// A manifest's rows start with their dates.
void adopt_batches(Planning& run) {
  const fs::path& out = run.request.out;
  std::erase_if(run.archive.self().batches, [&](const Batch& each) {
    return is_same_place(run.archive.folder() / each.folder, out);
  });
  for (const Spec* edition : run.series[0].all_editions()) {
    const fs::path own = out / manifest_name(edition->name);
    const fs::path file = fs::exists(own) ? own : out / manifest_name(run.series[0].name);
    const std::string text =
        run.diagnostics.may_look_at(file) ? first_bytes(file, largest_puzzle_file) : "";
    std::set<std::string> dates;
    for (const std::string_view row : words_between(text, "\n")) {
      if (const std::string key(row.substr(0, row.find(','))); run.archive.find(key) != nullptr)
        dates.insert(key);
    }
    if (!dates.empty())
      run.archive.self().batches.push_back({way_to(out, run.archive.folder()),
                                            edition->edition_name, edition->name, *dates.begin(),
                                            *dates.rbegin()});
  }
}

bool adopt_days(Planning& run, const std::multimap<Date, const Spec*>& files) {
  const Spec& spec = run.series[0];
  Archive& archive = run.archive;
  Calendar calendar(spec, archive);
  // Earlier releases did not note which series a puzzle belongs to.
  for (const auto& row : archive.rows) {
    Entry* entry = archive.find(row.first);
    if (entry == nullptr || !entry->date()) continue;
    for (Build& build : entry->builds) {
      if (!build.choices.slots.at(0).series.empty()) continue;
      const Choices choices = choices_for(*archive.records(build), spec, calendar, false);
      std::tie(build.choices.slots, build.choices.redraws) =
          std::tie(choices.slots, choices.redraws);
    }
  }
  std::map<Date, Day> found;
  for (const auto& [date, edition] : files) {
    const std::string stem = day_stem(edition->daily(), edition->name, date);
    Diagnostics unheard;
    if (!archive.rows.contains(iso_date(date)) || found.contains(date)) {
      const Day day = load_days(run.request.out / record_name(stem), unheard).at(date);
      if (!found.contains(date))
        enter_found(archive, iso_date(date), choices_for(day.puzzles, spec, calendar, false),
                    day.puzzles);
      note_as_printed(archive.at(iso_date(date)),
                      found.emplace(date, day).second ? found.at(date) : day, *edition, calendar);
    }
    if (Entry* entry = archive.find(iso_date(date)))
      note_files(run, *entry, *edition, stem, own_record(run, *edition, stem));
  }
  adopt_solutions(found, spec, calendar, archive);
  adopt_batches(run);
  // Before this run can change anything, so that the days that have run keep their numbers.
  calendar.settle({}, {});
  archive.self().calendar.clear();
  return !found.empty();
}

// With one seed, other issues still have other puzzles.
bool shares_an_issue(const Planning& run, const Neighbour& neighbour) {
  if (run.series[0].flow() == Flow::daily) return true;
  bool is_shared = false;
  Diagnostics().attempt({}, [&] {
    const Archive theirs(neighbour.folder, Archive::Access::read);
    is_shared = std::ranges::any_of(run.series, [&](const Spec& spec) {
      return theirs.rows.contains(safe_key("issue-" + spec.issue)) ||
             (spec.issue == "1" && theirs.rows.lower_bound("volume-") != theirs.rows.end());
    });
  });
  return is_shared;
}

}  // namespace

void adopt_earlier_builds(Planning& run) {
  const Spec& spec = run.series[0];
  Archive& archive = run.archive;
  if (archive.folder().empty()) return;
  std::optional<Neighbour> twin;
  const bool is_new = !std::exchange(archive.self().is_settled, true);
  const auto is_empty = [&] {
    return std::ranges::none_of(
        archive.rows, [&](const auto& row) { return archive.find(row.first) != nullptr; });
  };
  for (const Neighbour& neighbour : neighbours_of(spec, archive)) {
    const Publication& other = neighbour.publication;
    const bool has_seed = other.seed == spec.own_seed;
    if (other.flow != spec.flow()) continue;
    if (other.name == spec.file_stem()) {
      if (is_new && is_empty() && (has_seed || other.title == spec.titles().title))
        copy_entries(run, neighbour, false);
    } else if (has_seed && !twin && sections_in_common(spec, other, true) > 0) {
      twin = neighbour;
      if (shares_an_issue(run, neighbour))
        run.remark(
            worded("{} has the same seed, so it has the same puzzles; for others, change the seed",
                   fs::path(other.path).filename().string()));
    }
  }
  const bool is_daily = spec.flow() == Flow::daily;
  if (!is_new && !(is_daily && has_fallen_behind(run))) return;
  auto days = is_daily ? days_in_folder(run) : std::multimap<Date, const Spec*>();
  std::erase_if(
      days, [&](const auto& day) { return !is_new && archive.rows.contains(iso_date(day.first)); });
  bool is_found = false;
  try {
    for (const Spec& issue : run.series)
      is_found = (!is_daily && adopt_issue(run, issue)) || is_found;
    if (twin && spec.archive->is_usual && days.empty() && is_empty() &&
        (!is_daily || sections_in_common(spec, twin->publication, true) == spec.sections.size()))
      copy_entries(run, *twin, true);
    is_found = (is_daily && adopt_days(run, days)) || is_found;
  } catch (const Reported&) {
    throw Refusal(worded("a record of this spec in {} cannot be taken into its new archive",
                         run.request.out.string()),
                  "`bookgen solve` shows what is wrong with it; mend it, or move it away");
  }
  if (is_found)
    run.note(
        fmt::format("took the earlier puzzles in {} into the archive", run.request.out.string()));
}

Choices choices_for(Records puzzles, const Spec& spec, const Calendar& calendar, bool any_band) {
  const std::string seed = spec.own_seed.value_or(*spec.seed);
  Choices choices{seed, seed, 0, calendar.slots_for(puzzles, any_band)};
  for (const std::string& asked : calendar.redraws_on(date_of(puzzles[0]))) {
    if (!is_puzzle_id(asked)) choices.redraws.push_back({asked});
  }
  return choices;
}

std::set<Date> adopt_solutions(const std::map<Date, Day>& days, const Spec& spec,
                               const Calendar& calendar, Archive& archive) {
  std::map<Date, std::vector<Record>> shown;
  for (const auto& day : days) {
    for (const std::optional<Record>& previous : day.second.previous) {
      if (previous && !days.contains(date_of(*previous)) &&
          !archive.rows.contains(previous->posting.date))
        shown[date_of(*previous)].push_back(*previous);
    }
  }
  std::set<Date> dates;
  for (const auto& [date, puzzles] : shown) {
    Entry& entry =
        enter_found(archive, iso_date(date), choices_for(puzzles, spec, calendar, false), puzzles);
    if (spec.editions.empty())
      note_as_printed(entry, {date, puzzles, {puzzles.size(), std::nullopt}}, spec, calendar);
    dates.insert(date);
  }
  return dates;
}

}  // namespace bookgen
