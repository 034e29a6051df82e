#include <algorithm>
#include <ostream>

#include <fmt/core.h>

#include "app/build/issue.hpp"
#include "app/commands/command_line.hpp"
#include "app/spec/spec_reader.hpp"

namespace bookgen {
namespace {

using enum Option::Takes;

std::vector<Option> spec_options() {
  return {{"format", value, "LIST", "any of pdf,svg,png,eps,html, in place of the spec's formats"},
          {"seed", value, "S", "in place of the spec's seed"},
          {"issue", value, "X", "in place of the spec's issue"},
          {"date", value, "D or D..D", "the days of a daily to build, as 2027-01-04"},
          jobs_option(),
          {"quiet", nothing, "", "print only warnings, errors and a seed that was drawn"}};
}

Overrides read_overrides(const Invocation& call) {
  Overrides overrides{
      call["seed"].text(), call["issue"].text(), {}, call["date"].parsed(parse_dates)};
  if (call.has("format")) overrides.formats.emplace();
  for (const Value& word : call["format"].words()) {
    if (const auto format = word.choice<Format>(format_names)) overrides.formats->insert(*format);
  }
  return overrides;
}

Spec load_spec(const Invocation& call) {
  const Overrides overrides = read_overrides(call);
  call.stop_on_wrong_values();
  return read_spec(read_source(call.operands[0], largest_spec), overrides, call.diagnostics);
}

// Pages can be planned for whatever was read without fault, so that one run shows every problem.
void check_pages(Job& job) {
  Spec& spec = job.spec;
  std::erase_if(spec.sections, [](const SectionSpec& section) { return section.count() == 0; });
  if (job.diagnostics.errors() > 0) {
    spec.cover.reset();
    if (spec.sections.empty() || !spec.text_is_sound) throw Reported();
  }
  const std::array checks{check_book, check_daily, check_worksheet};
  checks[static_cast<int>(spec.flow)](job);
  job.diagnostics.stop_on_errors();
}

void build(const Invocation& call) {
  BuildOptions options{call["out"].path().value_or("out"), call["from"].path(), call.has("publish"),
                       call.has("replace")};
  Spec spec = load_spec(call);
  if ((options.publish || options.replace) && !spec.archive) {
    call.diagnostics.error(spec.place,
                           fmt::format("--{} needs an archive, and the spec names none",
                                       options.publish ? "publish" : "replace"),
                           fmt::format("add a line such as  archive: archive/{}", spec.name));
  }
  Job job{spec, std::move(options), call.diagnostics, call.terminal()};
  check_pages(job);
  const std::array builds{build_book, build_daily, build_worksheet};
  builds[static_cast<int>(spec.flow)](job);
  if (call.has("quiet")) {
    if (job.fresh_seed) call.console.err << "seed " << *job.fresh_seed << '\n';
    return;
  }
  if (job.fresh_seed)
    job.summary += fmt::format("to make these puzzles again, add --seed {}\n", *job.fresh_seed);
  if (!spec.printer.notice.empty()) job.summary += fmt::format("note: {}\n", spec.printer.notice);
  call.console.err << job.summary;
}

void check(const Invocation& call) {
  Spec spec = load_spec(call);
  Job job{spec, {}, call.diagnostics};
  check_pages(job);
  if (spec.flow == Flow::daily) {
    job.open_archive();
  } else {
    Issue(job).check();
  }
  if (!call.has("quiet")) call.console.err << call.operands[0] << ": no problems found\n";
}

}  // namespace

Command build_command() {
  std::vector<Option> options{
      {"out", value, "DIR", "the output folder (default: out)"},
      {"from", value, "FILE", "typeset the puzzles of a record, NAME.puzzles.jsonl, again"},
      {"publish", nothing, "", "enter the puzzles in the spec's archive"},
      {"replace", nothing, "", "make new puzzles for what is already published"}};
  for (const Option& option : spec_options()) options.push_back(option);
  return {"", "SPEC.yaml", 1, 1, "Build the publication.", options, build};
}

Command check_command() {
  return {"check",        "SPEC.yaml", 1, 1, "Report every problem that shows without generating.",
          spec_options(), check};
}

}  // namespace bookgen
