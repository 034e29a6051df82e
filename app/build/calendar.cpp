#include "app/build/calendar.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "app/build/issue.hpp"
#include "engine/formats/words.hpp"

namespace bookgen {
namespace {

// How far back a series' last puzzle is looked for.
constexpr std::chrono::days longest_pause{400};

class Planner {
 public:
  Planner(Job& job, const Archive* archive) : job_(job), spec_(job.spec), archive_(archive) {
    for (const SectionSpec& series : spec_.sections)
      stand_ins_.push_back(series.recipe.generator->stand_in());
    if (archive == nullptr) return;
    for (const Edition& edition : archive->editions()) {
      if (edition.key.empty() || edition.key[0] < '0' || edition.key[0] > '9')
        continue;  // a book's
      const Date date = parse_date(edition.key);
      if (!(job.options.replace && in_batch(date))) published_[date] = &edition;
    }
  }

  std::vector<Day> plan() {
    std::vector<Day> days;
    for (Date date = spec_.daily.dates.first; date <= spec_.daily.dates.last;
         date += std::chrono::days(1)) {
      Day day{date,
              published_.contains(date) ? archived(date) : std::vector<Record>(),
              {},
              published_.contains(date)};
      for (std::size_t series = 0; series < spec_.sections.size() && !day.was_published; ++series) {
        if (runs_on(spec_, spec_.sections[series], date))
          day.puzzles.push_back(to_make(date, series));
      }
      if (!day.puzzles.empty()) days.push_back(std::move(day));
    }
    for (Day& day : days) {
      for (const Record& record : day.puzzles)
        day.previous.push_back(spec_.daily.solutions ? previous_of(record, day.date)
                                                     : std::nullopt);
    }
    make();
    for (Day& day : days) {
      for (Record& record : day.puzzles) fill_in(record);
      for (std::optional<Record>& record : day.previous) {
        if (record) fill_in(*record);
      }
    }
    return days;
  }

 private:
  using Slot = std::pair<Date, std::size_t>;

  bool in_batch(Date date) const {
    return date >= spec_.daily.dates.first && date <= spec_.daily.dates.last;
  }

  const std::vector<Record>& archived(Date date) {
    const auto [found, is_new] = loaded_.try_emplace(date);
    if (is_new) found->second = load_record(archive_->file_for(iso_date(date)), job_.diagnostics);
    return found->second;
  }

  // A record with its place but no puzzle yet.
  Record to_make(Date date, std::size_t series) {
    made_.try_emplace({date, series});
    Record record;
    for (std::size_t i = 0; i <= series; ++i)
      record.posting.number += runs_on(spec_, spec_.sections[i], date) ? 1 : 0;
    record.posting.section = spec_.sections[series].title;
    record.posting.section_number = static_cast<int>(series) + 1;
    record.posting.date = iso_date(date);
    return record;
  }

  void fill_in(Record& record) {
    if (record.graded.answer.empty())
      record.graded =
          made_.at({parse_date(record.posting.date), record.posting.section_number - 1});
  }

  // A series is known by its title. Where titles repeat or one was changed, its grid decides, and
  // then its place.
  enum Resemblance : std::uint8_t { same_place = 1, same_grid = 2, same_title = 4 };
  int resemblance(const Record& record, std::size_t series) const {
    const Puzzle& puzzle = record.graded.puzzle;
    const Puzzle& usual = stand_ins_[series];
    return (spec_.sections[series].title == record.posting.section ? same_title : 0) +
           (usual.kind == puzzle.kind && usual.board == puzzle.board ? same_grid : 0) +
           (static_cast<int>(series) + 1 == std::max(record.posting.section_number, 1) ? same_place
                                                                                       : 0);
  }

  std::optional<std::size_t> series_of(const Record& record) const {
    std::size_t best = 0;
    for (std::size_t i = 1; i < spec_.sections.size(); ++i)
      best = resemblance(record, i) > resemblance(record, best) ? i : best;
    return resemblance(record, best) > 0 ? std::optional(best) : std::nullopt;
  }

  const Record* archived_in_series(Date date, const Posting& wanted,
                                   std::optional<std::size_t> series) {
    const Record* best = nullptr;
    for (const Record& record : archived(date)) {
      if (record.posting.section == wanted.section &&
          record.posting.section_number == wanted.section_number)
        return &record;
      if (!series || series_of(record) != series) continue;
      if (best == nullptr || resemblance(record, *series) > resemblance(*best, *series))
        best = &record;
    }
    return best;
  }

  // A published day shows what really ran before it. A draft also counts on the days between.
  std::optional<Record> previous_of(const Record& record, Date day) {
    const std::optional<std::size_t> series = series_of(record);
    const bool for_real = job_.options.publish || published_.contains(day);
    // A date before the planned ones is a trial, for which no first day is known.
    const std::optional<Date> first =
        spec_.daily.first_date <= day ? spec_.daily.first_date : std::nullopt;
    std::optional<Date> missed;
    for (Date date = day - std::chrono::days(1); date > day - longest_pause;
         date -= std::chrono::days(1)) {
      if (published_.contains(date)) {
        const Record* earlier = archived_in_series(date, record.posting, series);
        if (earlier == nullptr) continue;
        if (missed) warn_of_gap(day, *missed, "the solution of " + iso_date(date));
        if (series && earlier->posting.section != record.posting.section &&
            resemblance(*earlier, *series) == same_place) {
          job_.diagnostics.warning(
              spec_.sections[*series].place,
              fmt::format(
                  R"({} shows the solution of "{}" of {}, which had this series' place but another title and grid)",
                  iso_date(day), earlier->posting.section, iso_date(date)),
              "look at that day's block before it runs");
        }
        return *earlier;
      }
      if (!series || (first && date < *first) || !runs_on(spec_, spec_.sections[*series], date))
        continue;
      if (!for_real || (job_.options.publish && in_batch(date))) return to_make(date, *series);
      missed = missed.value_or(date);
    }
    if (missed && first) warn_of_gap(day, *missed, "no solution");
    return std::nullopt;
  }

  void warn_of_gap(Date day, Date missed, const std::string& shown) {
    job_.diagnostics.warning(spec_.archive->place,
                             fmt::format("{} was never published, so {} shows {}", iso_date(missed),
                                         iso_date(day), shown),
                             "if that day is still to run, publish it and build this one again; if "
                             "not, add it to skip_dates");
  }

  void make() {
    if (made_.empty()) return;
    Ledger ledger;
    const std::optional<int> look_back = spec_.archive ? spec_.archive->look_back : std::nullopt;
    for (const auto& [date, edition] : published_) {
      if (look_back && date < spec_.daily.dates.first - std::chrono::days(*look_back)) continue;
      for (const Ledger::Entry entry : edition->fingerprints) ledger.add(entry);
    }
    std::vector<Order> orders;
    std::vector<Slot> slots;
    for (const auto& [slot, puzzle] : made_) {
      const SectionSpec& series = spec_.sections[slot.second];
      Seed seed = Seed{} / job_.seed() / spec_.issue / series.identity / iso_date(slot.first);
      if (const Edition* replaced =
              archive_ != nullptr ? archive_->find(iso_date(slot.first)) : nullptr) {
        seed = replaced->successor_of(seed);
        for (const Ledger::Entry entry : replaced->fingerprints) ledger.add(entry);
      }
      // Drafts ignore each other, so that a day built alone is the same day as in a batch.
      orders.push_back({series.recipe.generator.get(),
                        *series.weekdays[weekday_of(slot.first)],
                        1,
                        seed,
                        {},
                        series.recipe.likeness,
                        false,
                        job_.options.publish});
      slots.push_back(slot);
    }
    auto crop = harvest(job_, orders, ledger, [&](std::size_t order) -> const Recipe& {
      return spec_.sections[slots[order].second].recipe;
    });
    std::map<Fingerprint, Date> seen;
    for (std::size_t i = 0; i < slots.size(); ++i) {
      const auto [earlier, is_new] =
          seen.emplace(fingerprint(crop[i][0].puzzle, orders[i].likeness), slots[i].first);
      if (!is_new && !repeats_told_) {
        job_.diagnostics.warning(spec_.sections[slots[i].second].place,
                                 fmt::format("the draft for {} repeats the puzzle of {}",
                                             iso_date(slots[i].first), iso_date(earlier->second)),
                                 "with an archive and --publish, no puzzle returns");
        repeats_told_ = true;
      }
      made_[slots[i]] = std::move(crop[i][0]);
    }
  }

  Job& job_;
  const Spec& spec_;
  const Archive* archive_;
  std::vector<Puzzle> stand_ins_;  // by series

  std::map<Date, const Edition*> published_;
  std::map<Date, std::vector<Record>> loaded_;
  std::map<Slot, GradedPuzzle> made_;
  bool repeats_told_ = false;
};

}  // namespace

DayContent Day::content() const {
  DayContent content{date, puzzles, {}};
  for (const std::optional<Record>& record : previous) {
    if (record) content.previous.push_back({parse_date(record->posting.date), &*record});
  }
  return content;
}

std::string Day::record_text() const {
  std::string text;
  for (std::size_t i = 0; i < puzzles.size(); ++i)
    text +=
        record_line(puzzles[i].graded, puzzles[i].posting, previous[i] ? &*previous[i] : nullptr);
  return text;
}

int weekday_of(Date date) {
  return static_cast<int>(std::chrono::weekday(date).iso_encoding()) - 1;
}

bool runs_on(const Spec& spec, const SectionSpec& series, Date date) {
  return series.weekdays[weekday_of(date)] &&
         std::ranges::none_of(spec.daily.skipped, [&](const DateRange& range) {
           return date >= range.first && date <= range.last;
         });
}

std::string day_stem(const Spec& spec, Date date) {
  constexpr std::array<std::string_view, 7> weekdays{"mon", "tue", "wed", "thu",
                                                     "fri", "sat", "sun"};
  const std::string iso = iso_date(date);
  std::string stem = spec.daily.file_names;
  const std::string_view day = iso;
  // The name goes last, since it is the user's text and may itself hold braces.
  for (const auto& [field, value] : {std::pair{"{date}", day},
                                     {"{yyyy}", day.substr(0, 4)},
                                     {"{yy}", day.substr(2, 2)},
                                     {"{mm}", day.substr(5, 2)},
                                     {"{dd}", day.substr(8, 2)},
                                     {"{weekday}", weekdays[weekday_of(date)]},
                                     {"{name}", spec.name}}) {
    stem = replace_all(std::move(stem), field, value);
  }
  return stem;
}

std::vector<Day> plan_days(Job& job, const Archive* archive) {
  return Planner(job, archive).plan();
}

}  // namespace bookgen
