#include "app/studio/history.hpp"

#include <algorithm>

#include "app/plan/plan.hpp"

namespace bookgen::studio {

Json entries_of(const Series& series, Archive& archive) {
  std::map<std::string, std::string> issues;
  for (const Spec& spec : series) {
    if (spec.flow() != Flow::daily) issues[key_of_issue(spec, archive)] = spec.issue;
  }
  Json entries = Json::array();
  for (const auto& row : archive.rows) {
    const Entry* entry = archive.find(row.first);
    if (entry == nullptr || entry->last_counted() == nullptr ||
        entry->standing.first_written.empty())
      continue;
    const Standing& standing = entry->standing;
    entries.push_back({{"key", entry->key},
                       {"issue", issues[entry->key]},
                       {"state", standing.is_withdrawn   ? "withdrawn"
                                 : standing.is_published ? "published"
                                 : entry->has_run()      ? "run"
                                                         : "made"},
                       {"hasRun", entry->has_run()}});
  }
  return entries;
}

Entry& entry_named(const std::string& key, Archive& archive) {
  Entry* entry = archive.find(key);
  if (entry == nullptr || entry->last_counted() == nullptr)
    throw Refusal("this has not been made yet");
  return *entry;
}

const Build& build_numbered(int number, const Entry& entry) {
  const auto build = std::ranges::find(entry.builds, number, &Build::number);
  if (build == entry.builds.end()) throw Refusal("this has not been made yet");
  return *build;
}

Json versions_of(const Entry& entry, Archive& archive) {
  constexpr std::size_t most_shown = 100;
  const Build& current = *entry.last_counted();
  std::set<std::string> ids;
  for (const Record& record : *archive.records(current)) ids.insert(id_of(record));
  Json versions = Json::array();
  for (auto build = entry.builds.rbegin();
       build != entry.builds.rend() && versions.size() < most_shown; ++build) {
    const std::vector<Record>& records = *archive.records(*build);
    const bool has_other_settings = build->choices.asked != current.choices.asked;
    versions.push_back(
        {{"number", build->number},
         {"madeOn", build->made_on},
         {"isCurrent", &*build == &current},
         {"puzzles", records.size()},
         {"others", std::ranges::count_if(
                        records, [&](const Record& each) { return !ids.contains(id_of(each)); })},
         {"hasOtherSettings", has_other_settings},
         {"hasSpec", !archive.spec_of(entry, *build).empty()}});
  }
  return versions;
}

}  // namespace bookgen::studio
