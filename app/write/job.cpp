#include "app/write/job.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/archive/owner.hpp"
#include "app/host/interrupt.hpp"
#include "app/plan/adopt.hpp"
#include "app/plan/make.hpp"
#include "app/write/pages.hpp"
#include "app/write/volume_before.hpp"

namespace bookgen {
namespace {

std::unique_ptr<Archive> archive_for(const Spec& spec, const Request& request, bool is_build,
                                     Diagnostics& diagnostics) {
  if (!spec.archive && (request.publish || request.withdraw || request.replace))
    diagnostics.error(
        spec.place_of("archive", spec.place),
        worded("--{} needs an archive, and this spec keeps none", request.withdraw  ? "withdraw"
                                                                  : request.publish ? "publish"
                                                                                    : "replace"),
        worded("take out archive: false, or name a folder there").with_fix("archive", ""));
  using enum Archive::Access;
  return open_archive(spec,
                      !is_build                             ? read
                      : request.publish || request.withdraw ? publish
                                                            : build,
                      diagnostics);
}

void limit_targets(Plan& plan, std::span<const Target> by_record) {
  std::size_t index = 0;
  for (Lot* lot : plan.lots()) {
    for (std::size_t i = 0, size = lot->size(); i < size; ++i, ++index) {
      if (lot->to_make.empty() || index >= by_record.size()) continue;
      Target& target = lot->to_make[i % lot->to_make.size()].order.largest_target;
      target = std::min(target, by_record[index]);
    }
  }
}

}  // namespace

Job::Job(const Series& series, Request request, bool is_build, Diagnostics& diagnostics)
    : archive(archive_for(series[0], request, is_build, diagnostics)),
      run{series, std::move(request), *archive, diagnostics},
      upkeep(run, is_build) {
  const Spec& spec = series[0];
  const Request& asked = run.request;
  // A book's pages are planned for whatever was read without fault, so that one run shows more.
  if (spec.flow() != Flow::book || !spec.text_is_sound || asked.from || asked.withdraw)
    diagnostics.stop_on_errors();
  if (!asked.spare_seed) run.request.spare_seed = draw_fresh_seed();
  if (asked.only) who_ = whom_only_means(*asked.only, series);
  adopt_earlier_builds(run);
  const bool has_other_seed = spec.own_seed && spec.seed != spec.own_seed && !asked.from;
  if (spec.archive && !asked.publish && (asked.replace || has_other_seed)) archive->start_trial();
  if (spec.flow() == Flow::daily) {
    fit_days();
  } else {
    plan_issues(run);
    for (Plan& plan : run.plans) fit_issue(plan);
  }
  diagnostics.stop_on_errors();
}

// The puzzles are made once, to fit the tightest edition.
void Job::fit_issue(Plan& plan) {
  const auto is_fixed = [](const Lot* lot) { return lot->to_make.empty(); };
  if (plan.use == Plan::Use::avoid ||
      (std::ranges::all_of(plan.lots(), is_fixed) && run.diagnostics.errors() == 0))
    return;
  Plan trial = plan;
  put_in_stand_ins(trial);
  const auto records = std::make_shared<const std::vector<Record>>(trial.take_records());
  for (const Spec* edition : plan.spec.all_editions()) {
    const bool is_first = edition == &plan.spec && plan.spec.place_in_series == 0;
    const Diagnostics::Subject subject(run.diagnostics, is_first ? Version{} : edition->label);
    Printing printing = printing_of(records, plan.spec, *edition);
    const SharedRecords previous = planned_solutions(plan, *edition);
    printing.previous = *previous;
    const auto* book = std::get_if<BookSpec>(&edition->publication);
    limit_targets(plan,
                  book != nullptr
                      ? largest_targets(printing, *book, run.diagnostics)
                      : largest_targets(printing, std::get<WorksheetSpec>(edition->publication),
                                        run.diagnostics));
  }
}

// A volume before that this run makes has only stand-ins so far.
SharedRecords Job::planned_solutions(const Plan& plan, const Spec& edition) {
  const auto before = std::ranges::find(
      run.plans, edition.previous_place ? key_before(plan.spec, plan.key, run) : "", &Plan::key);
  if (before == run.plans.end() || before->use != Plan::Use::write)
    return volume_before(plan, edition, run).held_back;
  Plan trial = *before;
  put_in_stand_ins(trial);
  return held_back_in(trial.take_records(), plan.spec, run.series);
}

// For every edition, whether or not it runs that day, so that holidays choose no puzzles.
void Job::fit_days() {
  const std::vector<const Spec*> editions = run.series[0].all_editions();
  Kits kits;
  for (const Spec* edition : editions) {
    const Diagnostics::Subject subject(run.diagnostics, edition->label);
    require_room_on_every_weekday(kits, *edition, run.diagnostics);
  }
  run.diagnostics.stop_on_errors();
  plan_days(run);
  for (Plan& plan : run.plans) {
    const std::vector<Lot*> lots = plan.lots();
    const auto has_targets = [](const Lot* lot) {
      if (lot->to_make.empty()) return false;
      const Order& order = lot->to_make[0].order;
      const Puzzle like = order.generator->stand_in_at(order.band).puzzle;
      return like.family().largest_target(like) > 0;
    };
    for (std::size_t i = 0; i < editions.size() && std::ranges::any_of(lots, has_targets); ++i) {
      stop_if_interrupted();
      Day day = usual_day(*editions[i], *plan.date);
      // An edition may take only some of the series.
      std::map<std::size_t, std::size_t> place_of_lot;
      for (std::size_t k = 0; k < lots.size(); ++k) {
        const auto own = std::ranges::find(
            day.series, lots[k]->section,
            [&](std::optional<std::size_t> series) { return &plan.spec.sections[series.value()]; });
        if (own == day.series.end()) continue;
        place_of_lot[k] = own - day.series.begin();
        if (lots[k]->to_make.empty()) day.puzzles[place_of_lot[k]] = lots[k]->records[0];
      }
      if (day.puzzles.empty()) continue;
      std::vector<Target> of_day(day.puzzles.size(), shortest_target_cap);
      // If the day is to be built, typeset() reports that it does not fit.
      Diagnostics().attempt({}, [&] {
        of_day = day.lay_out(kits.of(editions[i]->on(day.date)), *editions[i]).largest_targets;
      });
      std::vector<Target> largest(lots.size(), longest_target);
      for (const auto& [lot, place] : place_of_lot) largest[lot] = of_day[place];
      limit_targets(plan, largest);
    }
  }
}

void Job::make_puzzles(Meter* meter) {
  make(run, meter);
  finish();
}

void Job::use_stand_ins() {
  run.has_stand_ins = true;
  for (Plan& plan : run.plans) {
    if (plan.use != Plan::Use::avoid) put_in_stand_ins(plan);
  }
  finish();
}

void Job::finish() {
  enter_plans(run);
  if (run.series[0].flow() == Flow::daily) return upkeep.list_days();
  upkeep.list_issues(who_);
}

}  // namespace bookgen
