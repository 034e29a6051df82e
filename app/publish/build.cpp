#include "app/publish/build.hpp"

#include <fmt/format.h>

#include "app/publish/leftovers.hpp"
#include "app/publish/render.hpp"
#include "app/publish/summary.hpp"
#include "engine/formats/words.hpp"

namespace bookgen {
namespace {

using Lines = std::vector<std::string>;

Lines change_archive(const Plan& plan, Records records, Archive* archive) {
  Lines lines;
  for (const std::string& key : plan.keys_to_withdraw)
    lines.push_back(
        fmt::format("withdrew {}; its copy is {}", key, archive->withdraw(key).string()));
  const std::size_t count = plan.new_entries.size();
  if (!plan.request.publish) {
    if (count > 0) lines.emplace_back("a draft: --publish enters it in the archive");
    return lines;
  }
  std::vector<Archive::Publication> publications;
  publications.reserve(count);
  Lines replaced;
  for (const auto& [entry, puzzles] : plan.new_entries) {
    publications.push_back({entry, puzzles.of(records)});
    if (archive->find(entry.key) != nullptr) replaced.push_back(entry.key);
  }
  if (!replaced.empty()) {
    lines.push_back(fmt::format("replaced {}; the old puzzles are kept in {}",
                                fmt::join(replaced, ", "),
                                (archive->folder() / Archive::replaced_folder).string()));
  }
  if (count > 0) archive->publish(std::move(publications));
  if (std::holds_alternative<IssuePlan>(plan.shape)) {
    if (count > 0)
      lines.push_back("published as " + archive->file_for(plan.new_entries[0].entry.key).string());
  } else if (!records.empty()) {
    lines.push_back(fmt::format("published {} new day{} in {}", count, count == 1 ? "" : "s",
                                archive->folder().string()));
  }
  return lines;
}

// Said before the archive changes, so that not even a kill keeps it from the desk.
void warn_of_days_to_send_again(const Plan& plan, Diagnostics& diagnostics) {
  const auto* daily = std::get_if<DailyPlan>(&plan.shape);
  if (daily == nullptr || daily->send_again.empty()) return;
  Lines dates;
  Lines unbuilt;
  for (const Date date : daily->send_again) {
    dates.push_back(iso_date(date));
    if (std::ranges::find(daily->days, date, &PlannedDay::date) == daily->days.end())
      unbuilt.push_back(dates.back());
  }
  diagnostics.warning(
      plan.spec.archive->place, "these published days get another solution, so send them again:",
      unbuilt.empty() ? "their files are among those written"
                      : fmt::format("build them first, with --date {}{}", unbuilt.front(),
                                    unbuilt.size() > 1 ? ".." + unbuilt.back() : ""),
      dates);
}

// Such a draft may have been proofread, or even have run, and its record is about to go.
void keep_overruled_drafts(const Staged& build, const Leftovers& leftovers, Archive* archive) {
  Lines copies;
  for (const auto& [date, name] : leftovers.overruled_drafts)
    copies.push_back(archive->keep_copy(date, first_bytes(build.path_of(name), largest_spec)));
  if (copies.empty()) return;
  build.diagnostics.warning(
      build.plan.spec.archive->place,
      fmt::format("{} held other puzzles for these days than those now published: a draft's, or "
                  "another daily's. Their records are kept as:",
                  build.plan.request.out.string()),
      "if one of those ran or is to run here, publish it with --publish --replace --from its copy",
      copies);
}

// Stage, check, rename. The archive goes before the outputs: they can be made again from it, and
// not the other way round.
Lines write(const Staged& build, Stage& stage, const Documents& documents, Archive* archive,
            Meter* meter) {
  const Plan& plan = build.plan;
  const std::vector<std::string> names = documents.file_names();
  require_usable_names(plan.spec, names, build.diagnostics);
  build.guard.require_free_places(names, build.diagnostics);
  Lines lines;
  const FileSink sink = [&](const std::string& name, std::string_view bytes) {
    stage.write(name, bytes);
  };
  for (const auto& [files, words] : render(plan.spec, documents, sink, build.diagnostics, meter)) {
    lines.push_back(fmt::format("wrote {}: {}", build.path_of(files).string(),
                                replace_all(words, "\n", "\n      ")));
  }
  stop_if_interrupted();

  const bool is_daily = std::holds_alternative<DailyPlan>(plan.shape);
  const Leftovers leftovers = is_daily ? leftovers_of_days(build) : leftovers_of_issue(build);
  warn_of_days_to_send_again(plan, build.diagnostics);
  std::ranges::copy(leftovers.notes, std::back_inserter(lines));
  try {
    keep_overruled_drafts(build, leftovers, archive);
    std::ranges::move(change_archive(plan, build.puzzles.records, archive),
                      std::back_inserter(lines));
    for (const Lines* stale : {&leftovers.outdated, &leftovers.unwanted}) {
      for (const std::string& name : *stale) std::filesystem::remove(build.path_of(name));
    }
    stage.commit();
  } catch (const std::filesystem::filesystem_error& error) {
    throw Refusal(
        fmt::format("cannot put {} in place: {}",
                    (error.path2().empty() ? error.path1() : error.path2()).string(),
                    error.code().message()),
        plan.request.changes_archive()
            ? "the archive may have changed: send nothing before a build without --replace gets "
              "through"
            : "some files are missing: build again");
  }
  if (!leftovers.unwanted.empty()) {
    lines.push_back(fmt::format("removed {}, from an earlier build",
                                fmt::join(for_a_list(plan.request.out, leftovers.unwanted), ", ")));
  }
  if (is_daily) warn_of_stale_days(build);
  return lines;
}

}  // namespace

Summary build(const Spec& spec, const Request& request, Diagnostics& diagnostics, Meter* meter) {
  const std::unique_ptr<Archive> archive = open_archive(spec, request, diagnostics);
  const Plan planned = plan(spec, request, archive.get(), diagnostics);
  const Guard guard(planned);
  guard.require_folder_apart_from_archives(diagnostics);
  // First, so that a folder that cannot be written does not cost a whole run.
  Stage stage(request.out);
  const Puzzles puzzles = make(planned, diagnostics, meter);
  const Documents documents = typeset(planned, puzzles, diagnostics, meter);

  Summary summary{planned.notes, planned.fresh_seed};
  if (std::string refits = note_of_refits(planned, puzzles); !refits.empty())
    summary.lines.push_back(std::move(refits));
  std::ranges::move(
      write({planned, puzzles, stage, guard, diagnostics}, stage, documents, archive.get(), meter),
      std::back_inserter(summary.lines));
  return summary;
}

void check(const Spec& spec, const std::optional<std::filesystem::path>& out,
           Diagnostics& diagnostics) {
  const Request request{out.value_or(Request{}.out)};
  const std::unique_ptr<Archive> archive = open_archive(spec, request, diagnostics);
  const Plan planned = plan(spec, request, archive.get(), diagnostics);
  const Guard guard(planned);
  if (out) guard.require_folder_apart_from_archives(diagnostics);
  const Puzzles puzzles = stand_ins(planned);
  const Documents documents = typeset(planned, puzzles, diagnostics);
  require_usable_names(spec, documents.file_names(), diagnostics);
  if (out) guard.require_free_places(documents.file_names(), diagnostics);
  rehearse(spec, documents, diagnostics);
}

}  // namespace bookgen
