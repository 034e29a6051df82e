#include "app/write/upkeep.hpp"

#include <algorithm>

#include "app/plan/file_names.hpp"
#include "app/write/volume_before.hpp"

namespace bookgen {

const Spec* edition_of(const Spec& spec, const std::string& name) {
  const auto edition = std::ranges::find(spec.editions, name, &Spec::edition_name);
  return name.empty() ? &spec : edition == spec.editions.end() ? nullptr : &*edition;
}

Written& Upkeep::add_output(const Spec& spec, Entry& entry, const std::string& stem, Marks marks) {
  const auto is_it = [&](const Written& row) { return is_here(row) && row.stem == stem; };
  auto row = std::ranges::find_if(entry.written, is_it);
  if (row == entry.written.end()) {
    row = entry.written.insert(row, {archive_.own[0], here_, stem, {}, {}});
  } else if (!agrees(row->marks, marks)) {
    retired.insert(stem);
  }
  *row = {row->publication,
          here_,
          stem,
          spec.edition_name,
          row->marks == marks ? marks : Marks(),
          entry.standing.current,
          row->formats,
          archive_.is_trial(),
          spec.term_name};
  outputs.push_back(
      {&spec, entry.key, stem, std::move(marks), std::exchange(row->formats, spec.own_formats)});
  stems_.insert(stem);
  return *row;
}

void Upkeep::note_as_written() {
  for (const Output& output : outputs) {
    for (Written& row : archive_.at(output.key).written) {
      if (is_here(row) && row.stem == output.stem) row.marks = output.marks;
    }
  }
  for (auto& [key, row] : archive_.rows) {
    if (!row.entry) continue;
    // One name may be used for issue after issue, or for year after year.
    std::erase_if(row.entry->written, [&, &own = key](const Written& each) {
      const auto is_its = [&](const Output& output) {
        return output.key == own && output.stem == each.stem;
      };
      return is_here(each) && (retired.contains(each.stem) || stems_.contains(each.stem)) &&
             std::ranges::none_of(outputs, is_its);
    });
    const bool is_leapt_over =
        row.entry->current() != nullptr && row.entry->standing.first_written.empty();
    if (!archive_.is_trial() && !is_leapt_over && !left_open_.contains(key))
      archive_.self().open_days.erase(key);
  }
}

void Upkeep::add_issue(const Plan& plan, const Spec& edition, const std::string& who) {
  Entry& entry = archive_.at(plan.key);
  Printing printing = printing_of(archive_.records(*entry.current()), plan.spec, edition);
  printing.key = plan.key;
  printing.has_stand_ins = run_.has_stand_ins;
  if (!who.empty()) narrow_to(who, printing);
  if (printing.records.empty()) return;
  const VolumeBefore before = volume_before(plan, edition, run_);
  printing.previous = *before.held_back;
  printing.sources.push_back(before.held_back);
  if (may_repair_)
    add_output(*printing.spec, entry, printing.spec->name, marks_in(text_of(printing.records)))
        .volume_before = before.mark;
  printings.push_back(std::move(printing));
}

// Gives the editions that they are of.
std::set<std::string> Upkeep::retire_files_of(Entry& entry) {
  const auto plan = std::ranges::find(run_.plans, entry.key, &Plan::key);
  const Spec& issue = plan != run_.plans.end() ? plan->spec : run_.series[0];
  const Build* current = entry.current();
  std::set<std::string> editions;
  for (Written& row : entry.written) {
    // A trial of an issue that has never been built has nothing to disagree with.
    if (!is_here(row) || stems_.contains(row.stem) || entry.last_counted() == nullptr) continue;
    const bool is_right = current != nullptr && edition_of(issue, row.edition) != nullptr &&
                          !row.marks.empty() && is_still_so(row.volume_before, archive_) &&
                          (row.build == current->number ||
                           agrees(row.marks, marks_in(text_of(*archive_.records(*current)))));
    // The studio's user has not chosen to keep two sets, and might upload the older.
    const bool has_new_name = is_right && run_.request.is_from_studio && plan != run_.plans.end() &&
                              stems_.contains(edition_of(issue, row.edition)->name) &&
                              row.stem != edition_of(issue, row.edition)->name + only_suffix;
    if (is_right && !has_new_name) {
      row.build = current->number;
      continue;
    }
    retired.insert(row.stem);
    if (!row.stem.ends_with(only_suffix)) editions.insert(row.edition);
    if (!row.term.empty()) retired_batches.insert(row.term);
  }
  return editions;
}

void Upkeep::list_issues(const std::string& who) {
  std::vector<const Plan*> plans;
  for (const Plan& plan : run_.plans) {
    if (plan.use != Plan::Use::write) continue;
    plans.push_back(&plan);
    for (const Spec* edition : plan.spec.wanted_editions()) add_issue(plan, *edition, who);
  }
  if (!who.empty() && printings.empty())
    throw Refusal(worded("{} has no sheet in this run", who),
                  "check the issue, or build without --from");
  std::set<std::string> outdated;
  for (const auto& row : archive_.rows) {
    // A trial opens the entries too, so that note_as_written() sees whose files it has replaced.
    Entry* entry = may_repair_ ? archive_.find(row.first) : nullptr;
    if (entry == nullptr || !repairs()) continue;
    std::set<std::string> editions = retire_files_of(*entry);
    if (std::ranges::count(plans, row.first, &Plan::key) > 0) outdated.merge(editions);
  }
  for (const Plan* plan : plans) {
    for (const Spec* edition : plan->spec.all_editions()) {
      const bool is_due = retired.contains(edition->name) ||
                          (edition->writes_term && outdated.contains(edition->edition_name));
      if (is_due && !stems_.contains(edition->name)) add_issue(*plan, *edition, "");
    }
  }
  for (Printing& some : printings) {
    if (some.whole_class) some.whole_class->page = page_of(*some.whole_class);
  }
}

Printing::WholeClass::Page Upkeep::page_of(const Printing::WholeClass& whole) const {
  using enum Printing::WholeClass::Page;
  const auto has_it = [&](const Printing& other) {
    return other.spec->name == whole.name && other.spec->formats.contains(Format::html);
  };
  if (std::ranges::any_of(printings, has_it)) return written;
  if (stems_.contains(whole.name)) return to_write;
  const std::string record =
      first_bytes(run_.request.out / record_name(whole.name), std::string::npos);
  const bool is_same = record.empty() || agrees(marks_in(record), marks_in(text_of(whole.records)));
  return is_same && !archive_.is_trial() ? to_write : of_other_puzzles;
}

}  // namespace bookgen
