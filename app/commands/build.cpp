#include "app/write/build.hpp"

#include <ostream>

#include <fmt/format.h>

#include "app/archive/owner.hpp"
#include "app/commands/command_line.hpp"
#include "app/commands/progress_bar.hpp"
#include "app/host/interrupt.hpp"
#include "app/host/machine.hpp"
#include "app/input/watch.hpp"
#include "app/project/own_folder.hpp"
#include "app/project/project.hpp"
#include "app/spec/spec_reader.hpp"
#include "engine/farm/memory.hpp"

namespace bookgen {
namespace {

using enum Option::Takes;

std::vector<Option> spec_options() {
  return {{"format", value, "LIST", "any of pdf,svg,png,eps,html, in place of the spec's formats"},
          {"seed", value, "S", "in place of the spec's seed"},
          {"issue", value, "X", "in place of the spec's issue"},
          {"issues", value, "1..10", "several issues, in place of the spec's"},
          {"edition", value, "NAME", "only this one of the spec's editions"},
          {"date", value, "D or D..D", "the days of a daily to build, as 2027-01-04"},
          jobs_option(),
          {"quiet", nothing, "", "print only warnings, errors and a seed that was drawn"}};
}

Overrides read_overrides(const Invocation& call) {
  Overrides overrides{
      call["seed"].text(),   call["issue"].text(),  {}, call["date"].parsed(parse_dates),
      call["issues"].text(), call["edition"].text()};
  if (overrides.issue && overrides.issues)
    throw UsageError("--issue does not go with --issues", "give one of them");
  if (call.has("format")) overrides.formats.emplace();
  for (const Value& word : call["format"].words()) {
    if (const auto format = word.choice<Format>(format_names)) overrides.formats->insert(*format);
  }
  return overrides;
}

Series load_spec(const Invocation& call, Diagnostics& diagnostics) {
  Overrides overrides = read_overrides(call);
  call.stop_on_wrong_values();
  if (names_a_zip(call.operands[0]))
    throw UsageError(call.operands[0] + " is a ZIP, and this command takes a spec",
                     "`bookgen studio` or a build opens a project's ZIP");
  const NodePtr tree = parse_yaml(read_source(call.operands[0], largest_spec), diagnostics);
  Series series = read_series(tree, overrides, diagnostics);
  if (!call.has("from") || series.size() == 1 || overrides.issue || overrides.issues) return series;
  // A record in an archive is named after its issue.
  const std::string name = call["from"].path().value_or("").filename();
  for (const Spec& spec : series) {
    if (name.starts_with(safe_key("issue-" + spec.issue) + ".") ||
        (name.starts_with("volume-") && spec.issue == "1"))
      overrides.issue = spec.issue;
  }
  return overrides.issue ? read_series(tree, overrides, diagnostics) : series;
}

Request read_request(const Invocation& call) {
  if (call.has("withdraw") && call.has("edition"))
    throw UsageError(
        "--withdraw does not go with --edition",
        "for a day that one edition did not print, add it to that edition's skip_dates");
  for (const char* other : {"publish", "replace", "from", "seed", "issues"}) {
    if (call.has("withdraw") && call.has(other))
      throw UsageError(fmt::format("--withdraw does not go with --{}", other),
                       "withdraw in a run of its own");
  }
  for (const char* other : {"publish", "replace", "withdraw"}) {
    if (call.has("only") && call.has(other))
      throw UsageError(fmt::format("--only does not go with --{}", other),
                       "an archive holds the whole class");
    if (call.has("watch") && call.has(other))
      throw UsageError(fmt::format("--watch does not go with --{}", other),
                       "change an archive in a run of its own");
  }
  return {.out = call["out"].path().value_or(Request{}.out),
          .from = call["from"].path(),
          .publish = call.has("publish"),
          .replace = call.has("replace"),
          .withdraw = call.has("withdraw"),
          .only = call["only"].text(),
          .is_of_one_edition = call.has("edition")};
}

// Never today's day or the spec's issue by default: what is withdrawn is named.
void require_something_to_withdraw(const Invocation& call, const Spec& spec) {
  if (spec.flow() == Flow::daily && !call.has("date"))
    throw UsageError("--withdraw needs --date", "as in --withdraw --date 2027-01-06");
  if (spec.flow() != Flow::daily && spec.has_issue && !call.has("issue"))
    throw UsageError("--withdraw needs --issue", "as in --withdraw --issue " + spec.issue);
}

void build_once(const Invocation& call, const Request& request, Diagnostics& diagnostics) {
  const Series series = load_spec(call, diagnostics);
  if (request.withdraw) require_something_to_withdraw(call, series[0]);
  ProgressBar bar(call.terminal());
  const Summary summary = build(series, request, diagnostics, &bar);
  const std::optional<std::string>& fresh_seed = summary.fresh_seed;
  std::ostream& err = call.console.err;
  if (call.has("quiet")) {
    if (fresh_seed) err << "seed " << *fresh_seed << '\n';
    return;
  }
  for (const std::string& line : summary.lines) err << line << '\n';
  if (fresh_seed) err << "to make these puzzles again, add --seed " << *fresh_seed << '\n';
  for (const std::string& notice : summary.notices) err << "note: " << notice << '\n';
}

// Until the files have changed and then been left alone for a moment.
void wait_for_change(const Watch& watch, std::uint64_t stamp) {
  for (std::uint64_t last = stamp;;) {
    pause_for(std::chrono::milliseconds(150));
    const std::uint64_t now = watch.stamp();
    if (now != stamp && now == last) return;
    last = now;
  }
}

// Only a signal ends it. A spec without a seed keeps its puzzles for as long.
void build_on_each_change(const Invocation& call, Request request) {
  FarmMemory memory;
  request.memory = &memory;
  request.spare_seed = draw_fresh_seed();
  while (true) {
    const auto start = std::filesystem::file_time_type::clock::now();
    Diagnostics diagnostics(call.console.err);
    try {
      build_once(call, request, diagnostics);
    } catch (const std::exception&) {
      if (caught_signal() != 0 || call.diagnostics.errors() > 0) throw;
      diagnostics.report_failure();
    }
    stop_if_interrupted();
    Watch watch;
    watch.add(call.operands[0]);
    for (const NamedPath& input : diagnostics.paths()) {
      // The build itself changes its archive.
      if (Archive::publications_in(input.path).empty()) watch.add(input.path);
    }
    const std::uint64_t stamp = watch.stamp();
    if (watch.any_written_since(start)) continue;
    if (!call.has("quiet"))
      call.console.err << "watching for changes; Ctrl-C stops\n" << std::flush;
    wait_for_change(watch, stamp);
  }
}

void build_spec(const Invocation& call, const Request& request) {
  if (call.has("watch")) return build_on_each_change(call, request);
  build_once(call, request, call.diagnostics);
}

void run_build(const Invocation& call) {
  Request request = read_request(call);
  if (!names_a_zip(call.operands[0])) return build_spec(call, request);
  read_overrides(call);
  call.stop_on_wrong_values();
  const std::filesystem::path spec = unpack_here(call);
  if (spec.empty())
    throw Refusal(call.operands[0] + " is now unpacked here, and has several specs",
                  "name the one to build");
  if (!call.has("out")) request.out = outputs_of(spec);
  build_spec(call.with_operands({spec}), request);
}

void run_check(const Invocation& call) {
  const std::optional<std::filesystem::path> out = call["out"].path();
  const Series series = load_spec(call, call.diagnostics);
  check(series, out, call.diagnostics);
  if (call.has("quiet")) return;
  if (const auto* sheets = std::get_if<WorksheetSpec>(&series[0].publication)) {
    for (const std::string& note : sheets->notes) call.console.err << note << '\n';
  }
  call.console.err << call.operands[0] << ": no problems found\n";
}

void run_history(const Invocation& call) {
  const Series series = load_spec(call, call.diagnostics);
  call.diagnostics.stop_on_errors();
  const std::unique_ptr<Archive> archive =
      open_archive(series[0], Archive::Access::read, call.diagnostics);
  call.diagnostics.stop_on_errors();
  const std::string lines = history_of(*archive, series[0].archive && !series[0].archive->is_usual);
  call.print(lines);
  if (lines.empty())
    call.console.err << call.operands[0]
                     << (series[0].archive ? " has not been built yet\n" : " keeps no archive\n");
}

}  // namespace

Command history_command() {
  return {
      "history", "SPEC.yaml", 1, 1, "List what was built, newest first, with records for --from.",
      {},        run_history};
}

Command build_command() {
  std::vector<Option> options{
      {"out", value, "DIR", "the output folder (default: out)"},
      {"from", value, "FILE", "typeset the puzzles of a record, NAME.puzzles.jsonl, again"},
      {"only", value, "WHO", "a worksheet for one pupil or group, as NAME-only.pdf"},
      {"watch", nothing, "", "build again whenever the spec or a file that it names changes"},
      {"publish", nothing, "", "lock the puzzles, so that nothing but --replace changes them"},
      {"replace", nothing, "",
       "try other puzzles; with --publish, put them in place of locked ones"},
      {"withdraw", nothing, "",
       "with --date or --issue: note that it never ran, and remove its files"}};
  for (const Option& option : spec_options()) options.push_back(option);
  return {"", "SPEC.yaml", 1, 1, "Build the publication.", options, run_build};
}

Command check_command() {
  std::vector<Option> options = spec_options();
  options.push_back({"out", value, "DIR", "also check that the outputs can go in this folder"});
  return {"check", "SPEC.yaml", 1, 1, "Report every problem that shows without generating.",
          options, run_check};
}

}  // namespace bookgen
