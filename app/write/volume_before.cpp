#include "app/write/volume_before.hpp"

#include <algorithm>
#include <set>

namespace bookgen {
namespace {

// Where none is marked as held back, all of them count.
std::string mark_of(const std::string& key, Records records) {
  const bool has_marked =
      std::ranges::any_of(records, [](const Record& each) { return each.posting.is_held_back; });
  std::string ids;
  for (const Record& record : records) {
    if (record.posting.is_held_back || !has_marked)
      ids += id_of(record) + record.posting.prize_entry;
  }
  return checksum_of(ids) + " " + key;
}

int as_number(std::string_view text) {
  const bool is_one = !text.empty() && text.size() < 9 &&
                      text.find_first_not_of("0123456789") == std::string_view::npos;
  return is_one ? std::stoi(std::string(text)) : 0;
}

std::string_view name_in(std::string_view key) {
  return key.substr(key.find('-') + 1);
}

// A gap is not closed, so that an issue that is missing is reported.
std::string key_before_number(int number, Archive& archive) {
  std::pair<int, std::string> latest;
  for (const auto& row : archive.rows) {
    const Entry* entry = archive.find(row.first);
    if (entry == nullptr || entry->builds.empty()) continue;
    const int own = row.first.starts_with("volume-") ? 1 : as_number(name_in(row.first));
    if (own > latest.first && own < number) latest = {own, row.first};
  }
  const bool has_gap = latest.first > 0 && latest.first < number - 1;
  return has_gap ? "issue-" + std::to_string(number - 1) : latest.second;
}

// Names have no order, and a draft may be of a later issue or of a misspelt one.
std::string key_published_before(const std::string& key, Planning& run) {
  using Rank = std::pair<int, int>;
  const auto rank_of = [&](const std::string& each) -> std::optional<Rank> {
    const Entry* entry = run.archive.find(each);
    if (entry == nullptr || entry->current() == nullptr ||
        (!entry->standing.is_published && entry->standing.published_as == 0))
      return std::nullopt;
    return Rank{entry->standing.published_as, entry->builds[0].number};
  };
  std::set<std::string> listed;
  for (const Spec& issue : run.series) listed.insert(key_of_issue(issue, run.archive));
  const std::optional<Rank> own = rank_of(key);
  std::pair<std::optional<Rank>, std::string> latest;
  for (const auto& row : run.archive.rows) {
    const std::optional<Rank> rank = listed.contains(row.first) ? std::nullopt : rank_of(row.first);
    if (rank > latest.first && (!own || rank < own)) latest = {rank, row.first};
  }
  return latest.second;
}

bool has_prize(const Record& record) {
  return !record.posting.prize_cells.empty();
}

// An issue that has a name cannot tell which of them it follows.
void warn_of_drafts(const Plan& plan, const Spec& edition, Planning& run) {
  std::set<std::string> drafts;
  for (const auto& row : run.archive.rows) {
    const Entry* entry = run.archive.find(row.first);
    if (entry != nullptr && entry->current() != nullptr && !entry->standing.is_published)
      drafts.insert(row.first);
  }
  for (const Spec& issue : run.series) drafts.erase(key_of_issue(issue, run.archive));
  const Entry* own = run.archive.find(plan.key);
  if (drafts.empty() || as_number(plan.spec.issue) > 0 || (own != nullptr && own->is_locked())) {
    run.remark(
        worded("{} has no volume before it, so no earlier solutions are printed", plan.spec.name));
    return;
  }
  run.diagnostics.warning(
      *edition.previous_place,
      worded("no volume has been published before {}, so no earlier solutions are printed",
             plan.spec.name),
      "publish the one that it follows, or list both under issues");
}

void warn_of_open_prize(const Plan& plan, Planning& run) {
  const Entry* entry = run.archive.find(key_before(plan.spec, plan.key, run));
  if (entry == nullptr || entry->current() == nullptr ||
      std::ranges::none_of(*run.archive.records(*entry->current()), has_prize))
    return;
  run.diagnostics.warning(
      {}, worded("issue {} had a prize, and its solution is not printed here", name_in(entry->key)),
      "add the section {solutions: previous}, or {solutions: none} if it appears elsewhere");
}

}  // namespace

std::string key_before(const Spec& issue, const std::string& key, Planning& run) {
  if (issue.place_in_series > 0)
    return key_of_issue(run.series[issue.place_in_series - 1], run.archive);
  const int number = as_number(issue.issue);
  return number > 0 ? key_before_number(number, run.archive) : key_published_before(key, run);
}

SharedRecords held_back_in(Records records, const Spec& issue, const Series& series) {
  const Spec& before = issue.place_in_series > 0 ? series[issue.place_in_series - 1] : issue;
  std::vector<Record> held;
  std::ranges::copy_if(records, std::back_inserter(held), [&](const Record& record) {
    return (record.posting.is_held_back || !before.prints_answers()) &&
           record.posting.sheet != slides_code;
  });
  return std::make_shared<const std::vector<Record>>(std::move(held));
}

VolumeBefore volume_before(const Plan& plan, const Spec& edition, Planning& run) {
  if (!edition.names_solutions && edition.has_issue && &edition == &plan.spec &&
      std::ranges::any_of(edition.sections, &SectionSpec::has_prize))
    warn_of_open_prize(plan, run);
  if (!edition.previous_place) return {};
  const std::string key = key_before(plan.spec, plan.key, run);
  const Entry* entry = key.empty() ? nullptr : run.archive.find(key);
  if (entry != nullptr && entry->current() != nullptr) {
    const Records records = *run.archive.records(*entry->current());
    SharedRecords held = held_back_in(records, plan.spec, run.series);
    if (!held->empty())
      run.remark(
          worded("{} prints the solutions that issue {} held back", plan.spec.name, name_in(key)));
    return {held, held->empty() ? "" : mark_of(key, records)};
  }
  if (key.empty()) {
    warn_of_drafts(plan, edition, run);
  } else if (run.request.is_preview) {
    run.remark(worded("the earlier solutions will show once the volume before has been made"));
  } else {
    run.diagnostics.error(
        *edition.previous_place,
        worded("issue {} has not been built, so its solutions are not known", name_in(key)),
        "build that one first, or name its .puzzles.jsonl file here");
    throw Reported();
  }
  return {};
}

bool is_still_so(const std::string& mark, Archive& archive) {
  if (mark.empty()) return true;
  const std::string key = mark.substr(mark.find(' ') + 1);
  const Entry* entry = archive.find(key);
  return entry == nullptr || entry->current() == nullptr ||
         mark_of(key, *archive.records(*entry->current())) == mark;
}

}  // namespace bookgen
