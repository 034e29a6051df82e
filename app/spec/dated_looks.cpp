#include "app/spec/dated_looks.hpp"

#include <algorithm>

#include "app/host/interrupt.hpp"
#include "app/spec/variants.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

// These say which days run, and which files they have.
void require_one_calendar(const Node& changes, Diagnostics& diagnostics) {
  for (const Node::Entry& entry : changes.entries) {
    const std::string key = lower_case(entry.key);
    if (is_listed(key,
                  "skip_dates first_number first_date file_names formats figures dpi answers "
                  "printer template by_date only play play_url"))
      diagnostics.error(entry.place,
                        worded("{} cannot change from day to day", key_named(entry.key)),
                        worded("set it for the whole daily, or for an edition").with_fix(".", ""));
    if (key != "sections") continue;
    for (const Node::Entry& series : entry.value->entries)
      require_one_calendar(*series.value, diagnostics);
  }
}

// Adds their days to the spec, and gives their changes.
std::vector<NodePtr> read_entries(const NodePtr& owner, const NodePtr& tree, Spec& spec,
                                  Diagnostics& diagnostics) {
  constexpr std::size_t most_entries = 120;
  const Value by_date = Fields({owner, "a spec", {}, diagnostics})["by_date"];
  const std::vector<Value> entries = Fields(by_date).all();
  if (entries.size() > most_entries) {
    by_date.error(worded("by_date takes at most {} entries", most_entries),
                  "take out those whose dates are past");
    throw Reported();
  }
  std::vector<NodePtr> changes;
  for (const Value& entry : entries) {
    DaySet& days = spec.dated_entries.emplace_back();
    for (const std::string_view part : split(entry.name(), ','))
      diagnostics.attempt(entry.place(), [&] { days.add(std::string(trimmed(part))); });
    if (!entry.is_map()) {
      entry.error("these days take keys with values", "write sat: {page: {height: 120mm}}");
      throw Reported();
    }
    require_only_looks(tree, entry.node(), diagnostics);
    require_one_calendar(*entry.node(), diagnostics);
    changes.push_back(entry.node());
  }
  return changes;
}

}  // namespace

void read_looks_by_date(Spec& spec, const NodePtr& tree, const NodePtr& edition,
                        const std::function<Spec(const NodePtr&)>& read, Diagnostics& diagnostics) {
  if (spec.flow() != Flow::daily || diagnostics.errors() > 0) return;
  std::vector<NodePtr> changes = read_entries(tree, tree, spec, diagnostics);
  const std::size_t shared = changes.size();
  if (edition)
    std::ranges::copy(read_entries(edition, tree, spec, diagnostics), std::back_inserter(changes));
  diagnostics.stop_on_errors();
  std::set<std::vector<std::size_t>> sets;
  for (const Date date : spec.sample_dates()) sets.insert(spec.entries_on(date));
  sets.erase(std::vector<std::size_t>());
  for (const std::vector<std::size_t>& entries : sets) {
    stop_if_interrupted();
    NodePtr merged = tree;
    const auto apply = [&](bool of_edition) {
      for (const std::size_t entry : entries) {
        if ((entry >= shared) == of_edition)
          merged = with_changes(merged, changes[entry], diagnostics);
      }
    };
    apply(false);
    if (edition) merged = with_changes(merged, edition, diagnostics);
    apply(true);
    Spec& look = spec.looks_by_date.emplace_back(read(merged));
    look.entries_in_force = entries;
    spec.picture_places.insert(look.picture_places.begin(), look.picture_places.end());
    diagnostics.stop_on_errors();
  }
}

void take_only(const Value& only, const Spec& daily, Spec& edition) {
  if (!only) return;
  if (daily.flow() != Flow::daily)
    return only.error("only is for the editions of a daily", "give this edition a spec of its own");
  std::set<std::size_t> taken;
  bool has_series = false;
  const int errors = only.diagnostics().errors();
  for (const Value& name : only.words()) {
    bool is_tile = false;
    for (const DayTile& tile : daily.daily().tiles) {
      if (tile.id != name.node()->text && tile.design.title != name.node()->text) continue;
      taken.insert(tile.design.number);
      is_tile = true;
    }
    const std::optional<std::size_t> series = is_tile ? std::nullopt : series_named(name, daily);
    if (series) taken.insert(daily.sections[*series].tile.number);
    has_series = has_series || series;
  }
  if (!has_series && only.diagnostics().errors() == errors)
    only.error("this edition takes no puzzles", "name at least one series");
  const auto narrow = [&](Spec& spec) {
    for (SectionSpec& series : spec.sections) {
      series.is_left_out = !taken.contains(series.tile.number);
      if (series.is_left_out) series.weekdays = {};
    }
    std::erase_if(std::get<DailySpec>(spec.publication).tiles,
                  [&](const DayTile& tile) { return !taken.contains(tile.design.number); });
  };
  narrow(edition);
  std::ranges::for_each(edition.looks_by_date, narrow);
}

}  // namespace bookgen
