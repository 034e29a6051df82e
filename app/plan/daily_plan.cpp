// The plans for a daily's days.
#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/archive/owner.hpp"
#include "app/host/interrupt.hpp"
#include "app/plan/adopt.hpp"
#include "app/plan/daily_lists.hpp"
#include "app/plan/own_puzzles.hpp"

namespace bookgen {
namespace {

using Correction = DailyLists::Correction;

constexpr std::chrono::days one_day{1};
constexpr std::chrono::days one_week{7};

std::string span_of(const std::set<Date>& days) {
  return iso_date(*days.begin()) + (days.size() > 1 ? " to " + iso_date(*days.rbegin()) : "");
}

class DailyPlanner {
 public:
  explicit DailyPlanner(Planning& run)
      : run_(run),
        spec_(run.series[0]),
        asked_(spec_.daily().dates),
        request_(run.request),
        archive_(run.archive),
        diagnostics_(run.diagnostics),
        calendar_(spec_, archive_) {}

  void plan() {
    if (request_.withdraw) return withdraw_days();
    if (request_.from) {
      take_recorded_days();
    } else {
      run_.note(fmt::format("seed {}", *spec_.seed));
      const std::set<Date> before = spec_.archive ? days_leapt_over() : days_with_solutions_shown();
      for (const Date date : before) add_day(date, Plan::Use::enter);
      add_asked_days();
      own_puzzles_.warn();
      lists_.warn_of_corrected_words();
      warn_of_loose_ends();
      if (spec_.shows_previous()) warn_of_ended_series();
    }
    note_archived_puzzles();
  }

 private:
  Message asked_dates() const {
    return asked_.first == asked_.last ? worded("{}", iso_date(asked_.first))
                                       : worded("these dates");
  }

  void withdraw_days() {
    for (Date date = asked_.first; date <= asked_.last; date += one_day) {
      if (runs_on(spec_, date) || asked_.first == asked_.last)
        require_free(iso_date(date), spec_, archive_, diagnostics_);
      Entry* entry = calendar_.entry_on(date);
      if (entry == nullptr) continue;
      archive_.self().pass_over(*archive_.records(*entry->current()));
      archive_.self().gaps += entry->has_run() ? 1 : 0;
      run_.note(fmt::format("withdrew {}; its copy is {}", entry->key,
                            archive_.withdraw(*entry).string()));
      run_.changed_days.insert(date);
    }
    if (run_.changed_days.empty())
      throw Refusal(
          worded("nothing is built for {}, so there is nothing to withdraw", asked_dates()),
          "`bookgen history` lists what is");
  }

  // Back to the last day that the archive has. Those still to come are made now, so that they will
  // agree with this build.
  std::set<Date> days_leapt_over() {
    constexpr std::size_t longest_leap = 3660;
    std::set<Date> leapt;
    std::set<Date> missed;
    const Date first = calendar_.first_day().value_or(asked_.first);
    bool has_any = false;
    for (Date date = asked_.first - one_day; date >= first && !has_any; date -= one_day) {
      const Entry* entry = archive_.find(iso_date(date));
      has_any = entry != nullptr && entry->current() != nullptr && runs_on(spec_, date);
      if (!runs_on(spec_, date) || (entry != nullptr && entry->last_counted() != nullptr)) continue;
      require_free(iso_date(date), spec_, archive_, diagnostics_);
      (date > today() || (date == today() && date == first) ? leapt : missed).insert(date);
    }
    const auto is_own = [&](const auto& row) {
      return archive_.find(row.first) != nullptr &&
             archive_.at(row.first).last_counted() != nullptr;
    };
    if (!missed.empty() && first < today() && std::ranges::none_of(archive_.rows, is_own)) {
      diagnostics_.error(
          spec_.place_of("first_date", spec_.place_of("dates", spec_.place)),
          worded("this daily began on {}, but {} has none of its days, so the solution and "
                 "number for {} are not known",
                 iso_date(first), archive_.folder().string(), iso_date(asked_.first)),
          worded("bring that archive from the computer that built them; or to start afresh, "
                 "set first_date: {}",
                 iso_date(asked_.first))
              .with_fix("first_date", iso_date(asked_.first)));
    } else if (leapt.size() > longest_leap) {
      diagnostics_.error(spec_.place,
                         worded("{} is over {} days after the last that was built",
                                iso_date(asked_.first), longest_leap),
                         "check the date, or move first_date");
    } else if (!missed.empty() && calendar_.entry_on(asked_.first) == nullptr) {
      diagnostics_.warning(
          {},
          worded("nothing was built for {}, so the next day shows the last solution that ran",
                 span_of(missed)),
          "if it did run, build it again with --from its record");
    }
    const bool starts = first == asked_.first && calendar_.entry_on(first) == nullptr;
    if (starts && !spec_.daily().names_first_date)
      require_no_forerunner(spec_, first, archive_, diagnostics_);
    diagnostics_.stop_on_errors();
    if (starts && spec_.shows_previous())
      run_.remark(worded("{} is this daily's first day, so it shows no solution", iso_date(first)));
    if (!leapt.empty())
      run_.note(
          fmt::format("also made the puzzles of {}, without files, so that the solutions follow on",
                      span_of(leapt)));
    return leapt;
  }

  // Without an archive, every day is taken to have run as the seed gives it.
  std::set<Date> days_with_solutions_shown() {
    constexpr std::chrono::days longest_pause{400};
    const std::optional<Date> first = spec_.daily().first_date;
    const Date limit = std::max(asked_.first - longest_pause,
                                first <= asked_.first ? first.value_or(Date::min()) : Date::min());
    Date start = asked_.first;
    for (const Spec* edition : spec_.all_editions()) {
      for (const SectionSpec& series : edition->sections) {
        Date date = asked_.first - one_day;
        while (date >= limit &&
               (!series.weekdays[weekday_of(date)] || edition->daily().skips(date)))
          date -= one_day;
        if (date >= limit && edition->shows_previous(&series)) start = std::min(start, date);
      }
    }
    std::set<Date> days;
    for (Date date = std::min(start, first.value_or(start)); date < asked_.first; date += one_day) {
      if (!runs_on(spec_, date)) continue;
      if (date >= start) days.insert(date);
      for (std::size_t i = 0; date < start && i < spec_.sections.size(); ++i) {
        const SectionSpec& series = spec_.sections[i];
        if (series.weekdays[weekday_of(date)] && !series.specials.contains(date))
          own_puzzles_.take_next(series);
      }
    }
    return days;
  }

  void add_asked_days() {
    Date last_run = Date::min();
    for (Date date = asked_.first; date <= asked_.last; date += one_day) {
      const Entry* entry = calendar_.entry_on(date);
      if (entry == nullptr) continue;
      if (entry->has_run()) last_run = date;
      const std::vector<std::string> redraws = calendar_.redraws_on(date);
      run_.has_edits = run_.has_edits || is_reworded(spec_, *entry) ||
                       (request_.replace && lists_.correction_for(*entry) != Correction::none) ||
                       is_amended_by(redraws, *entry) ||
                       !new_redraws(redraws, *entry->current(), archive_).empty();
    }
    const std::size_t before = run_.plans.size();
    for (Date date = asked_.first; date <= asked_.last; date += one_day) {
      const Entry* entry = calendar_.entry_on(date);
      const bool is_locked = entry != nullptr && entry->is_locked();
      const bool is_due = runs_on(spec_, date);
      if (is_due) require_free(iso_date(date), spec_, archive_, diagnostics_);
      const Entry* noted = archive_.find(iso_date(date));
      if (is_due && noted != nullptr && noted->standing.is_withdrawn &&
          asked_.first < asked_.last) {
        run_.remark(
            worded("{0} is withdrawn, so it is left out; --date {0} brings it back", noted->key));
      } else if (is_due && !is_locked && date < last_run) {
        run_.remark(worded("{} did not run, so it is left out", iso_date(date)));
      } else if (is_due || (is_locked && !spec_.daily().skips(date)) ||
                 (is_locked && entry->has_run() && !spec_.daily().names_holiday(date))) {
        add_day(date, Plan::Use::write);
      }
    }
    if (run_.plans.size() == before)
      diagnostics_.warning(spec_.place,
                           worded("no series runs on {}, so it gets no files", asked_dates()));
  }

  void add_day(Date date, Plan::Use use) {
    stop_if_interrupted();
    Plan& plan = run_.plans.emplace_back(
        Plan{spec_, iso_date(date), date, use, {*spec_.seed, spec_.own_seed.value_or("")}});
    plan.redraws = calendar_.redraws_on(date);
    const Entry* entry = calendar_.entry_on(date);
    // Days that have run are replaced only where no others are asked for.
    const bool is_spared =
        entry != nullptr && (!runs_on(spec_, date) || (entry->has_run() && asked_.last > today()));
    const Correction correction =
        entry != nullptr ? lists_.correction_for(*entry) : Correction::none;
    const bool is_edited =
        correction == Correction::words ||
        (entry != nullptr && !new_redraws(plan.redraws, *entry->current(), archive_).empty());
    const Replacing replacing =
        is_spared ? Replacing::nothing : decide_on_replacing(plan, entry, is_edited, run_);
    const bool may_change = replacing == Replacing::all ||
                            (replacing == Replacing::what_is_edited && entry->is_locked());
    if (entry != nullptr && entry->is_locked() && !may_change) {
      require_no_new_redraw(plan, *entry);
      if (correction == Correction::wording && !entry->has_run()) reword_locked_day(plan, *entry);
      return;
    }
    if (may_change && entry->is_locked() && !request_.publish)
      diagnostics_.warning(
          {}, "these days are locked with other puzzles, and this trial's files have their names",
          "add --publish --replace to publish these; a plain build brings the locked ones back");
    if (may_change && plan.choices.replaces == 0) return redraw_locked_day(plan, *entry);
    std::vector<Lot>& lots = plan.sheets.emplace_back().lots;
    for (const Record& usual : usual_day(spec_, date).puzzles) {
      lots.push_back(lot_for(plan, usual));
      if (lots.back().to_make.empty())
        own_puzzles_.give(lots.back(), date, may_change ? nullptr : entry);
      plan.choices.slots.push_back(lots.back().slot);
    }
    keep_puzzles(plan, archive_);
  }

  Lot lot_for(const Plan& plan, const Record& usual) {
    const std::size_t index = usual.posting.section_number - 1;
    const SectionSpec& series = spec_.sections[index];
    Lot lot{&series, calendar_.slot_for(index, *plan.date), usual.posting};
    lot.posting.running_number = 0;
    if (series.recipes.empty() || series.specials.contains(*plan.date)) return lot;
    Seed seed = Seed{} / *spec_.seed / spec_.issue / series.identity / plan.key;
    if (plan.choices.replaces > 0) seed = seed / "replaces" / plan.choices.replaces;
    lot.to_make.push_back({{.generator = series.recipes[0].generator.get(),
                            .band = usual.graded.grade.band,
                            .count = 1,
                            .seed = seed,
                            .likeness = series.recipes[0].likeness,
                            .wants_new_layouts = false,
                            // Without an archive, a day alone must be the same as in a batch.
                            .enters_ledger = spec_.archive.has_value(),
                            .deal = lists_.deal_for(index, *plan.date)}});
    return lot;
  }

  void reword_locked_day(Plan& plan, const Entry& entry) {
    plan.redraws.clear();
    plan.choices = entry.current()->choices;
    plan.sheets = sheets_in(lists_.reworded(entry), plan.choices.slots, Flow::daily);
  }

  // Only the puzzles that `redraw` names, or whose words are corrected, give way, whatever else the
  // spec now asks for.
  void redraw_locked_day(Plan& plan, const Entry& entry) {
    const Build& locked = *entry.current();
    plan.redraws = new_redraws(plan.redraws, locked, archive_);
    plan.choices = locked.choices;
    plan.sheets = sheets_in(*archive_.records(locked), locked.choices.slots, Flow::daily);
    for (const Record& usual : usual_day(spec_, *plan.date).puzzles) {
      Lot fresh = lot_for(plan, usual);
      for (Lot& lot : plan.sheets[0].lots) {
        if (lot.slot.series != fresh.slot.series) continue;
        require_same_kind(plan, lot, fresh.slot);
        const bool is_foreign = lot.slot.kind() != fresh.slot.kind() ||
                                lists_.has_lost_its_list(entry, usual.posting.section_number - 1);
        if (is_foreign && !is_named_in_redraw(plan, lot)) continue;
        lot.section = fresh.section;
        lot.to_make = fresh.to_make;
      }
    }
  }

  static bool is_named_in_redraw(const Plan& plan, const Lot& lot) {
    return std::ranges::any_of(plan.redraws, [&](const std::string& asked) {
      return asked == lot.slot.series || std::ranges::count(lot.records, asked, id_of) > 0;
    });
  }

  // The new puzzle would bear the old one's heading and number.
  void require_same_kind(const Plan& plan, const Lot& lot, const Slot& now) {
    if (!is_named_in_redraw(plan, lot) || lot.slot.kind() == now.kind()) return;
    diagnostics_.error(
        spec_.place_of("redraw", spec_.place),
        worded(R"(on {}, "{}" had another kind of puzzle than it has now)", plan.key, now.title),
        "to replace that puzzle, give the series its old kind again for the moment; or replace "
        "only the other series' puzzles");
  }

  void require_no_new_redraw(const Plan& plan, const Entry& entry) {
    if (new_redraws(plan.redraws, *entry.current(), archive_).empty()) return;
    diagnostics_.error(
        spec_.place_of("redraw", spec_.place),
        entry.standing.is_published ? worded("{} is published, so it is not redrawn", plan.key)
                                    : worded("{} has run, so it is not redrawn", plan.key),
        worded("take it out of redraw; or to replace just that, add --date {} --publish --replace",
               plan.key)
            .with_fix({{{"dates", plan.key}}, Fix::Action::replace_day}));
  }

  // Warns of a redraw that can do nothing, and of a day that follows none.
  void warn_of_loose_ends() {
    for (const RedrawSpec& redraw : spec_.redraws) {
      if (!redraw.date || !asked_.has(*redraw.date) || !runs_on(spec_, *redraw.date)) continue;
      const std::vector<std::string> meant = calendar_.redraws_on(*redraw.date);
      if (redraw.section
              ? std::ranges::count(meant, calendar_.series()[*redraw.section].series) == 0
              : std::ranges::all_of(meant, is_puzzle_id))
        diagnostics_.warning(redraw.place, "this puzzle comes from a file, so it is not redrawn",
                             "take it out of that file, and the next one takes its place");
    }
    if (spec_.daily().names_first_date && spec_.daily().dates_were_asked &&
        asked_.first < spec_.daily().first_date)
      diagnostics_.warning(spec_.place_of("first_date", spec_.place),
                           worded("{} is before the daily's first day", iso_date(asked_.first)),
                           "check the date");
  }

  // Locked days keep a series that has left the spec, so it ends only with the last of those.
  void warn_of_ended_series() {
    std::set<std::string> followed;
    for (const Slot& slot : calendar_.series()) followed.insert(slot.series);
    for (Date date = asked_.last + one_week; date >= asked_.first - one_week; date -= one_day) {
      const Entry* entry = calendar_.entry_on(date);
      if (entry == nullptr || (date >= asked_.first && !entry->is_locked())) continue;
      for (const Slot& slot : entry->current()->choices.slots) {
        if (followed.insert(slot.series).second && date < asked_.last)
          diagnostics_.warning(
              spec_.place,
              worded("no series follows \"{}\" of {}, so its solution is not printed", slot.title,
                     entry->key),
              "if it has only changed, give it its old title for one day");
      }
    }
  }

  void take_recorded_days() {
    std::map<Date, Day> days = load_days(*request_.from, diagnostics_);
    std::erase_if(days, [&](const auto& day) {
      return spec_.daily().dates_were_asked && !asked_.has(day.first);
    });
    if (days.empty())
      throw Refusal(worded("{} has no puzzle for these dates", request_.from->string()),
                    "leave --date out to build all its days");
    run_.note(fmt::format("puzzles from {}", request_.from->string()));
    std::set<Date> unlocked;
    for (const auto& [date, day] : days) {
      require_free(iso_date(date), spec_, archive_, diagnostics_);
      if (!runs_on(spec_, date) && spec_.daily().skips(date))
        throw Refusal(worded("{} is in skip_dates", iso_date(date)),
                      "if it ran after all, take it out of that list");
      const Entry* entry = calendar_.entry_on(date);
      if (entry == nullptr || !entry->is_locked()) unlocked.insert(date);
      if (unlocked.contains(date) ||
          std::ranges::equal(*archive_.records(*entry->current()), day.puzzles, {}, id_of, id_of))
        continue;
      if (request_.publish && !request_.replace && entry->standing.is_published)
        throw Refusal(worded("{} is already published", iso_date(date)),
                      "add --replace to put the record in its place");
      unlocked.insert(date);
      if (request_.publish || archive_.is_trial()) continue;
      archive_.start_trial();
      diagnostics_.warning(
          {},
          worded("{} is locked with other puzzles, and this trial's files have its names",
                 entry->key),
          "add --publish --replace to publish these; a plain build brings the locked ones back");
    }
    for (const auto& [date, day] : days) {
      Plan& plan = run_.plans.emplace_back(Plan{spec_, iso_date(date), date});
      if (!unlocked.contains(date)) continue;
      // A day that was withdrawn as a holiday takes its place again.
      if (Entry* entry = archive_.find(plan.key))
        std::erase_if(entry->standing.editions,
                      [](const auto& edition) { return edition.second.empty(); });
      plan.choices = choices_for(day.puzzles, spec_, calendar_, true);
      plan.sheets = sheets_in(day.puzzles, plan.choices.slots, Flow::daily);
    }
    run_.changed_days = adopt_solutions(days, spec_, calendar_, archive_);
  }

  // A day that is built again has its puzzles spoken for only as far as it keeps them.
  void note_archived_puzzles() {
    const std::optional<int> look_back = spec_.archive ? spec_.archive->look_back : std::nullopt;
    const std::string since =
        look_back
            ? iso_date(std::max(asked_.first - *look_back * one_day, parse_date("1900-01-01")))
            : "";
    std::set<std::string> open;
    for (const Plan& plan : run_.plans) {
      if (!plan.sheets.empty() && plan.choices.replaces == 0) open.insert(plan.key);
    }
    for (const auto& [key, row] : archive_.rows) {
      if (key < since || open.contains(key)) continue;
      for (const Ledger::Entry puzzle : archive_.fingerprints(key)) run_.spoken_for.add(puzzle);
    }
  }

  Planning& run_;
  const Spec& spec_;
  DateRange asked_;
  const Request& request_;
  Archive& archive_;
  Diagnostics& diagnostics_;
  Calendar calendar_;
  OwnPuzzles own_puzzles_{run_, calendar_};
  DailyLists lists_{run_, calendar_};
};

}  // namespace

void plan_days(Planning& run) {
  DailyPlanner(run).plan();
}

}  // namespace bookgen
