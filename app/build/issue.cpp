#include "app/build/issue.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "app/spec/imports.hpp"

namespace bookgen {

namespace {

// What the spec asks for, part by part. A published issue is held to it.
std::vector<std::string> settings_of(const Spec& spec) {
  std::vector<std::string> settings;
  for (const SectionSpec& section : spec.sections) {
    Seed hash;
    for (const GradedPuzzle& each : section.imported) hash = hash / puzzle_id(each.puzzle);
    settings.push_back(fmt::format("{} of {}", section.count(),
                                   section.recipe.generator
                                       ? section.recipe.identity()
                                       : "imported set " + short_code(hash.value(), 8)));
  }
  for (const Pupil& pupil : spec.worksheet.pupils) {
    const PupilGroup& group = spec.worksheet.groups[pupil.group];
    settings.push_back(fmt::format(R"(a sheet for "{}" in group "{}" with {} starter digits)",
                                   pupil.name, group.name, group.starter_digits));
  }
  return settings;
}

}  // namespace

std::vector<Record> load_record(const std::filesystem::path& file, Diagnostics& diagnostics) {
  std::vector<Record> records = import_puzzles(read_source(file, largest_puzzle_file),
                                               Grading::as_recorded, most_puzzles, diagnostics);
  diagnostics.stop_on_errors();
  return records;
}

Issue::Issue(Job& job)
    : job_(job),
      archive_(job.open_archive()),
      edition_{job.spec.has_issue ? "issue-" + job.spec.issue : "volume-" + job.spec.name,
               job.spec.name, job.spec.design.titles.title, "", settings_of(job.spec)} {}

const Edition* Issue::in_archive() const {
  return archive_ ? archive_->find(edition_.key) : nullptr;
}

void Issue::check() const {
  if (const Edition* published = in_archive()) require_same_settings(*published);
}

std::vector<Record> Issue::records(
    const std::function<std::vector<Record>(Ledger&, Seed)>& generate) {
  const Edition* published = job_.options.replace ? nullptr : in_archive();
  if (job_.options.from) {
    if (published != nullptr && job_.options.publish)
      throw Refusal("this issue is already published",
                    "add --replace to put the record in its place");
    job_.summary += fmt::format("puzzles from {}\n", job_.options.from->string());
    return load_record(*job_.options.from, job_.diagnostics);
  }
  if (published != nullptr) {
    require_same_settings(*published);
    is_published_ = true;
    job_.summary += fmt::format("published before, with seed {}; puzzles from {}\n",
                                published->seed, archive_->file_for(edition_.key).string());
    return load_record(archive_->file_for(edition_.key), job_.diagnostics);
  }
  Ledger ledger = archived_puzzles();
  edition_.seed = job_.seed();
  job_.summary += fmt::format("seed {}{}\n", edition_.seed,
                              job_.spec.has_issue ? ", issue " + job_.spec.issue : "");
  const Seed seed = Seed{} / edition_.seed / job_.spec.issue;
  const Edition* replaced = in_archive();
  return generate(ledger, replaced != nullptr ? replaced->successor_of(seed) : seed);
}

void Issue::require_same_settings(const Edition& published) const {
  const Spec& spec = job_.spec;
  const std::string name = spec.has_issue ? "issue " + spec.issue : spec.name;
  const std::string hint =
      "undo the change, give a new issue, or add --replace to make other puzzles for this one";
  const auto [was, is] = std::ranges::mismatch(published.settings, edition_.settings);
  if (published.spec_name != spec.name && published.title != edition_.title) {
    job_.diagnostics.error(spec.archive->place,
                           fmt::format("{} in this archive is \"{}\", published from {}", name,
                                       published.title, published.spec_name),
                           "give each publication in one archive its own issue");
  } else if (was != published.settings.end() || is != edition_.settings.end()) {
    const std::size_t index = is - edition_.settings.begin();
    job_.diagnostics.error(index < spec.sections.size() ? spec.sections[index].place : spec.place,
                           fmt::format("{} is published with {} here, and the spec now asks for {}",
                                       name, was == published.settings.end() ? "nothing" : *was,
                                       is == edition_.settings.end() ? "nothing" : *is),
                           hint);
  } else if (spec.seed && !published.seed.empty() && *spec.seed != published.seed) {
    job_.diagnostics.error(spec.place,
                           fmt::format("{} is published with seed {}, and the seed is now {}", name,
                                       published.seed, *spec.seed),
                           hint);
  }
  job_.diagnostics.stop_on_errors();
}

Ledger Issue::archived_puzzles() const {
  Ledger ledger;
  if (!archive_) return ledger;
  int left = job_.spec.archive->look_back.value_or(std::numeric_limits<int>::max());
  for (auto edition = archive_->editions().rbegin();
       edition != archive_->editions().rend() && left > 0; ++edition) {
    if (edition->key == edition_.key) continue;
    for (const Ledger::Entry entry : edition->fingerprints) ledger.add(entry);
    --left;
  }
  return ledger;
}

void Issue::publish(Records records) {
  if (!archive_ || is_published_) return;
  const Ledger earlier = archived_puzzles();
  const auto is_archived = [&](const Record& record) {
    return earlier.has(Ledger::Entry::of(record.graded.puzzle), Likeness::exact);
  };
  if (const auto first = std::ranges::find_if(records, is_archived); first != records.end()) {
    const auto others = std::count_if(first + 1, records.end(), is_archived);
    job_.diagnostics.warning(
        job_.spec.archive->place,
        fmt::format("puzzle {}, which came from a file, is already in the archive{}",
                    first->posting.number,
                    others > 0 ? fmt::format(", as are {} more", others) : ""));
  }
  if (!job_.options.publish) {
    job_.summary += "a draft: --publish enters it in the archive\n";
    return;
  }
  archive_->publish(edition_, records);
  job_.summary += fmt::format("published as {}\n", archive_->file_for(edition_.key).string());
}

}  // namespace bookgen
