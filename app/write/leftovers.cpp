#include "app/write/leftovers.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/plan/file_names.hpp"
#include "engine/text/words.hpp"
#include "layout/render/render.hpp"

namespace bookgen {
namespace {

namespace fs = std::filesystem;
using Names = std::vector<std::string>;

// What follows the stem in the names of an issue's or a day's files, with # for a number.
std::set<std::string> endings_for(Flow flow) {
  std::set<std::string> endings{".html"};
  for (const std::string format : {"pdf", "svg", "png", "eps"}) {
    for (const std::string part : {"", "-solutions", "-puzzle-#", "-solution-#"}) {
      if (flow == Flow::daily) endings.insert(fmt::format("{}.{}", part, format));
    }
    for (const std::string part : {"page", "key", "puzzle", "answer"}) {
      if (flow != Flow::daily && format != "pdf")
        endings.insert(fmt::format("-{0}/{1}-#.{0}", format, part));
    }
  }
  if (flow != Flow::daily)
    endings.insert({".pdf", "-key.pdf", "-cover.pdf", "-booklet.pdf", "-slides.pdf",
                    "-previews/cover.png", "-previews/page-#.png"});
  return endings;
}

std::string with_number_as_sign(std::string ending) {
  const std::size_t first = ending.find_first_of("0123456789");
  return first == std::string::npos
             ? ending
             : ending.replace(first, ending.find_first_not_of("0123456789", first) - first, "#");
}

// Of a file with the right puzzles that this build does not write, as after a one-off --format.
bool is_still_wanted(const fs::path& file, const std::string& ending,
                     const Upkeep::Output& output) {
  const Spec& spec = *output.spec;
  const auto format = static_cast<Format>(
      std::ranges::find(format_names, ending.substr(ending.rfind('.') + 1)) - format_names.begin());
  const auto is_one_of = [&](std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(
        parts, [&](std::string_view part) { return ending.find(part) != std::string::npos; });
  };
  const std::string page = format == Format::html ? first_bytes(file, std::string::npos) : "";
  const auto shows = [&](std::string_view text) { return page.find(text) != std::string::npos; };
  const bool is_dropped =
      output.earlier_formats.contains(format) && !spec.own_formats.contains(format);
  return !spec.formats.contains(format) && !is_dropped &&
         !is_one_of({"-cover", "-booklet", "-slides", "-previews"}) &&
         (spec.figures || !is_one_of({"puzzle-", "answer-", "solution-"})) &&
         (spec.prints_answers() || !is_one_of({"key", "answer-", "-solution"})) &&
         (spec.play.answers || !shows(R"(,"solution":[)")) &&
         (spec.play.hints || !shows(R"(,"steps":[)")) &&
         (spec.play.names || !shows(R"(,"pupil":")") || shows(R"(,"pupil":"")"));
}

class Sweep {
 public:
  Sweep(const Planning& run, const Stage& stage, const Guard& guard)
      : out_(run.request.out), stage_(stage), guard_(guard) {}

  // Only a file that bookgen drew, and that nothing reads.
  void remove(const std::string& name) {
    const fs::path file = out_ / name;
    if (!fs::is_regular_file(fs::symlink_status(file)) || guard_.protects(name)) return;
    if (stage_.has(name)) return found.outdated.push_back(name);
    (is_made_by_bookgen(file) ? found.unwanted : unmarked).push_back(name);
  }

  Leftovers found;
  Names unmarked;

 private:
  const fs::path& out_;
  const Stage& stage_;
  const Guard& guard_;
};

}  // namespace

OutputFolder::OutputFolder(fs::path out, Flow flow)
    : out_(std::move(out)), names_(names_in(out_)), endings_(endings_for(flow)) {}

Names OutputFolder::files_of(const std::string& stem) const {
  Names files;
  const auto consider = [&](const std::string& name) {
    const std::string own_stem = name.substr(0, name.rfind('.'));
    // With a record beside it, NAME-key.pdf is the book of a spec with that name.
    if (endings_.contains(with_number_as_sign(name.substr(stem.size()))) &&
        (own_stem == stem || !std::ranges::binary_search(names_, record_name(own_stem))))
      files.push_back(name);
  };
  for (auto name = std::ranges::lower_bound(names_, stem);
       name != names_.end() && name->starts_with(stem); ++name) {
    consider(*name);
    if (name->find('.', stem.size()) != std::string::npos || fs::is_symlink(out_ / *name)) continue;
    for (const std::string& inner : names_in(out_ / *name)) consider(*name + "/" + inner);
  }
  return files;
}

bool is_made_by_bookgen(const fs::path& file) {
  return file.native().ends_with(record_suffix) || file.native().ends_with(manifest_name("")) ||
         has_makers_mark(first_bytes(file, bytes_with_makers_mark));
}

Leftovers leftovers_of(const Planning& run, const Upkeep& upkeep, const Stage& stage,
                       const Guard& guard) {
  const fs::path& out = run.request.out;
  const OutputFolder folder(out, run.series[0].flow());
  Sweep sweep(run, stage, guard);
  std::set<std::string> retired = upkeep.retired;
  std::set<std::string> batches = upkeep.retired_batches;
  for (const Upkeep::Output& output : upkeep.outputs) {
    // The record tells what the files beside it show, even where no archive does.
    const std::string record = first_bytes(out / record_name(output.stem), std::string::npos);
    const bool is_changed = retired.contains(output.stem) ||
                            (!record.empty() && !agrees(marks_in(record), output.marks));
    if (is_changed) retired.insert(output.stem);
    if (is_changed && !output.spec->term_name.empty() && !run.archive.is_trial())
      batches.insert(output.spec->term_name);
    if (is_changed) continue;
    for (const std::string& name : folder.files_of(output.stem)) {
      if (!stage.has(name) && !is_still_wanted(out / name, name.substr(output.stem.size()), output))
        sweep.remove(name);
    }
  }
  // Each record goes last, so that it speaks for the others for as long as any is there.
  for (const std::string& stem : retired) {
    for (const std::string& name : folder.files_of(stem)) sweep.remove(name);
    sweep.remove(record_name(stem));
  }
  for (const std::string& stem : batches) {
    if (run.series[0].flow() != Flow::daily) {
      for (const char* ending : term_endings) sweep.remove(stem + ending);
      continue;
    }
    sweep.remove(proof_name(stem));
    sweep.remove(manifest_name(stem));
    if (std::ranges::count(run.series[0].all_editions(), stem, &Spec::name) == 0)
      sweep.remove(index_name(stem));
  }
  if (!sweep.unmarked.empty())
    run.diagnostics.warning(
        {}, "these files have the names of outputs that are no longer right:",
        "bookgen cannot tell that they are its own, so they stay; do not send them",
        for_a_list(out, sweep.unmarked));
  return std::move(sweep.found);
}

std::vector<std::string> for_a_list(const fs::path& folder, const std::vector<std::string>& names) {
  const auto series_of = [](const std::string& name) {
    return name.find('/') == std::string::npos ? name : name.substr(0, name.rfind('-'));
  };
  std::vector<std::string> list;
  for (auto first = names.begin(); first != names.end();) {
    const auto end = std::find_if(first, names.end(), [&](const std::string& name) {
      return series_of(name) != series_of(*first);
    });
    list.push_back((folder / *first).string() +
                   (end - first > 1 ? " to " + fs::path(end[-1]).filename().string() : ""));
    first = end;
  }
  return list;
}

}  // namespace bookgen
