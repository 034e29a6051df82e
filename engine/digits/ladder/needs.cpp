// The earlier steps that changed a cell in a step's scope are enough for it. They are then left out
// one at a time, the latest eliminations first, wherever its technique still finds it without.
#include "engine/digits/ladder/needs.hpp"

#include <algorithm>
#include <set>

#include "engine/digits/ladder/walkthrough.hpp"

namespace bookgen {
namespace {

// The same argument, with at least the same result.
bool covers(const Step& found, const Step& told) {
  const auto is_removed = [&](Removal wanted) {
    return std::ranges::any_of(found.remove, [&](Removal each) {
      return each.cell == wanted.cell && wanted.digits.within(each.digits);
    });
  };
  return found.groups == told.groups && found.place == told.place &&
         std::ranges::equal(found.chain, told.chain, {}, &Link::forced, &Link::forced) &&
         std::ranges::all_of(told.remove, is_removed);
}

}  // namespace

Needs::Needs(const Model& model, std::span<const Step> steps)
    : model_(model), steps_(steps), known_(steps.size()) {
  start_.start(model);
  trial_ = start_;
  std::vector<DigitSet> before;
  for (const Step& step : steps) {
    before.assign(trial_.candidates.cells().begin(), trial_.candidates.cells().end());
    trial_.apply(step);
    std::vector<CellIndex>& cells = changed_.emplace_back();
    for (int cell = 0; cell < model.cell_count(); ++cell) {
      if (trial_.candidates[cell] != before[cell] || (step.place && step.place->cell == cell))
        cells.push_back(static_cast<CellIndex>(cell));
    }
  }
}

std::vector<int> Needs::touching(int step) const {
  const std::vector<bool> scope = scope_of(model_, steps_[step]);
  std::vector<int> earlier;
  for (int i = 0; i < step; ++i) {
    if (std::ranges::any_of(changed_[i], [&](CellIndex cell) { return scope[cell]; }))
      earlier.push_back(i);
  }
  return earlier;
}

const std::vector<Step>& Needs::found_after(const Position& start, const std::vector<int>& earlier,
                                            const Step& step) {
  trial_ = start;
  for (const int i : earlier) trial_.apply(steps_[i]);
  GroupSet subject;
  subject.fill(model_.group_end());
  subject.clear();
  if (!step.groups.empty()) subject.add(step.groups[0]);
  found_.clear();
  const Scan scan{step.technique, trial_, subject, found_, true};
  if (step.technique == Technique::chain) {
    trace_chain_from({step.remove[0].cell, step.remove[0].digits.lowest()}, scan);
  } else {
    find_steps(scan);
  }
  return found_;
}

bool Needs::shows_after(const std::vector<int>& earlier, const Step& step) {
  return std::ranges::any_of(found_after(start_, earlier, step),
                             [&](const Step& each) { return covers(each, step); });
}

const std::vector<int>& Needs::of(int step) {
  if (known_[step]) return *known_[step];
  std::vector<int> needed = touching(step);
  // Trial and error rests on the whole grid, and so on nothing that can be named.
  if (steps_[step].technique == Technique::search) needed.clear();
  for (const bool placements : {false, true}) {
    for (auto i = std::ssize(needed) - 1; i >= 0; --i) {
      if (steps_[needed[i]].place.has_value() != placements) continue;
      std::vector<int> fewer = needed;
      fewer.erase(fewer.begin() + i);
      if (shows_after(fewer, steps_[step])) needed = std::move(fewer);
    }
  }
  return known_[step].emplace(std::move(needed));
}

std::vector<int> Needs::eliminations_for(int step) {
  const Step& told = steps_[step];
  if (told.technique == Technique::search) return {};
  std::vector<int> needed = touching(step);
  std::erase_if(needed, [&](int i) { return steps_[i].remove.empty(); });
  if (needed.empty()) return {};
  Position digits = start_;
  for (const Step& earlier : steps_.first(step)) {
    if (earlier.place) digits.place(*earlier.place);
  }
  const auto is_told = [&](const Step& found) {
    return covers(found, told) && found.cells == told.cells && found.remainder == told.remainder &&
           std::ranges::equal(found.chain, told.chain, [](const Link& a, const Link& b) {
             return a.group == b.group && a.reason == b.reason;
           });
  };
  for (auto i = std::ssize(needed) - 1; i >= 0; --i) {
    std::vector<int> fewer = needed;
    fewer.erase(fewer.begin() + i);
    if (std::ranges::any_of(found_after(digits, fewer, told), is_told)) needed = std::move(fewer);
  }
  return needed;
}

std::vector<int> Needs::all_of(int step) {
  std::set<int> all{step};
  for (int i = step; i >= 0; --i) {
    if (all.contains(i)) all.insert(of(i).begin(), of(i).end());
  }
  all.erase(step);
  return {all.begin(), all.end()};
}

}  // namespace bookgen
