// Which issues of a book or a worksheet a run plans, and which puzzles they must avoid.
#include <algorithm>

#include <fmt/format.h>

#include "app/archive/owner.hpp"
#include "app/host/interrupt.hpp"
#include "app/plan/dealing.hpp"
#include "app/plan/issue_plan.hpp"

namespace bookgen {
namespace {

void withdraw_issue(Planning& run, const Spec& spec, const std::string& key) {
  require_free(key, spec, run.archive, run.diagnostics);
  Entry* entry = run.archive.find(key);
  if (entry == nullptr || entry->current() == nullptr)
    throw Refusal(
        worded("{} has not been built, so there is nothing to withdraw", name_of_issue(spec)),
        "`bookgen history` lists what has");
  run.note(fmt::format("withdrew {}; its copy is {}", key, run.archive.withdraw(*entry).string()));
}

// The issues that this run builds have their puzzles spoken for only as far as they keep them.
void note_archived_puzzles(Planning& run) {
  std::vector<std::string> keys;
  for (const auto& row : run.archive.rows) {
    const auto is_built = [&](const Plan& plan) {
      return plan.key == row.first && plan.use == Plan::Use::write;
    };
    if (!row.second.fingerprints.empty() || run.archive.at(row.first).current() != nullptr) {
      if (std::ranges::none_of(run.plans, is_built)) keys.push_back(row.first);
    }
  }
  const std::optional<ArchiveSpec>& archive = run.series[0].archive;
  if (archive && archive->look_back) {
    std::ranges::sort(keys, std::greater(),
                      [&](const std::string& key) { return run.archive.at(key).builds[0].number; });
    keys.resize(std::min<std::size_t>(keys.size(), *archive->look_back));
  }
  for (const std::string& key : keys) {
    for (const Ledger::Entry puzzle : run.archive.fingerprints(key)) run.spoken_for.add(puzzle);
  }
}

// Only those from a file can be in two issues.
void warn_of_repeats(Planning& run) {
  Ledger met = run.spoken_for;
  for (Plan& plan : run.plans) {
    if (plan.use != Plan::Use::write) continue;
    Ledger own;
    for (const Lot* lot : plan.lots()) {
      if (lot->section == nullptr || lot->section->imported.empty()) continue;
      for (const Record& record : lot->records) {
        const Ledger::Entry puzzle = Ledger::Entry::of(record.graded.puzzle);
        if (met.has(puzzle, Likeness::exact))
          return run.diagnostics.warning(
              lot->section->place, "this section has the same puzzles in several issues",
              "give each a file of its own, as in from: set-{issue}.txt");
        own.add(puzzle);
      }
    }
    met.add(own);
  }
}

}  // namespace

std::string key_of_issue(const Spec& spec, Archive& archive) {
  std::string key = safe_key(spec.has_issue ? "issue-" + spec.issue : "volume-" + spec.file_stem());
  if (spec.issue != "1" || archive.find(key) != nullptr) return key;
  for (const auto& [other, row] : archive.rows) {
    if (row.owner == archive.own[0] && (other.starts_with("volume-") || other == "issue-1"))
      key = other;
  }
  return key;
}

void plan_issues(Planning& run) {
  const auto is_wanted = [](const Spec& spec) { return !spec.wanted_editions().empty(); };
  if (run.request.from && std::ranges::count_if(run.series, is_wanted) > 1)
    throw Refusal("a record holds one issue", "say which with --issue");
  for (const Spec& spec : run.series) {
    const Entry* entry = run.archive.find(key_of_issue(spec, run.archive));
    if (run.request.replace && is_wanted(spec) && entry != nullptr)
      run.has_edits = run.has_edits || names_changes(spec, *entry, run.archive);
  }
  for (const Spec& spec : run.series) {
    stop_if_interrupted();
    const std::string key = key_of_issue(spec, run.archive);
    if (!is_wanted(spec) && run.request.is_preview) require_as_published(run, spec, key);
    if (is_wanted(spec) && run.request.withdraw) {
      withdraw_issue(run, spec, key);
    } else if (is_wanted(spec)) {
      const Diagnostics::Subject subject(run.diagnostics,
                                         spec.place_in_series > 0 ? spec.label : Version{});
      plan_issue(run, run.plans.emplace_back(Plan{spec, key}), run.request, run.diagnostics);
      if (const auto* sheets = std::get_if<WorksheetSpec>(&spec.publication))
        std::ranges::for_each(sheets->notes, [&](const std::string& note) { run.note(note); });
    } else if (!run.request.from && !run.request.withdraw &&
               (spec.flow() == Flow::worksheet || run.archive.find(key) == nullptr)) {
      // So that an issue has the same puzzles whether it is built alone or with the others.
      try {
        Diagnostics unheard;
        plan_issue(run, run.plans.emplace_back(Plan{spec, key, {}, Plan::Use::avoid}), {}, unheard);
      } catch (const Reported&) {
        run.plans.pop_back();
      }
    }
  }
  note_archived_puzzles(run);
  warn_of_repeats(run);
  if (!run.request.from) warn_of_uneven_lists(run.series, run.diagnostics);
}

}  // namespace bookgen
