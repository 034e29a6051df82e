// Three passes: solve a step at a time; go back to find which removals each step really rests on;
// then go forward again, finding each needed step afresh in the position where it is now told.
#include "engine/digits/ladder/walkthrough.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace bookgen {
namespace {

// What a step is kept for.
struct Goal {
  std::optional<Placement> place;
  std::vector<Removal> remove;

  bool met_in(const Position& position) const {
    return (!place || position.in_pen(place->cell)) &&
           std::ranges::none_of(remove, [&](Removal each) {
             return position.candidates[each.cell].meets(each.digits);
           });
  }

  bool met_by(const Step& step, const Position& position) const {
    if (place) return step.place == place;
    return std::ranges::all_of(remove, [&](Removal wanted) {
      DigitSet left = position.candidates[wanted.cell] & wanted.digits;
      for (const Removal each : step.remove)
        left -= each.cell == wanted.cell ? each.digits : DigitSet{};
      return left.empty() || (step.place && step.place->cell == wanted.cell);
    });
  }
};

class Tutor {
 public:
  Tutor(const Model& model, Syllabus syllabus, const Answer& answer)
      : model_(model), syllabus_(syllabus), answer_(answer) {
    all_groups_.fill(model.group_end());
  }

  std::vector<Step> run() {
    position_.start(model_);
    while (position_.empty_cells() > 0) take(easiest_step());
    trace_ = std::exchange(told_, {});
    goals_.resize(trace_.size());
    rests_on_.resize(trace_.size());
    for (int i = static_cast<int>(trace_.size()) - 1; i >= 0; --i) trace_back(i);

    position_.start(model_);
    for (int i = 0; i < std::ssize(trace_); ++i) {
      if (trace_[i].place) tell(i);
    }
    while (drop_needless_steps()) {
    }
    return std::move(told_);
  }

 private:
  const std::vector<Step>& find(Technique technique, Position& position, const GroupSet& groups) {
    found_.clear();
    find_steps({technique, position, groups, found_});
    return found_;
  }

  void take(Step step) {
    position_.apply(step);
    last_cell_ = step.place ? step.place->cell : step.remove.front().cell;
    told_.push_back(std::move(step));
  }

  // Among equals, the one with the least arithmetic, and then the one nearest the last.
  Step easiest_step() {
    const auto cost = [&](const Step& step) {
      const Cell here =
          model_.board().cell(step.place ? step.place->cell : step.remove.front().cell);
      const Cell last = model_.board().cell(last_cell_);
      const int size = step.groups.empty() ? 0 : model_.group(step.groups[0]).size();
      return std::tuple{step.combinations, size,
                        std::abs(here.row - last.row) + std::abs(here.col - last.col)};
    };
    for (const Rung rung : syllabus_) {
      if (!find(rung.technique, position_, all_groups_).empty())
        return *std::ranges::min_element(found_, {}, cost);
    }
    return step_from_answer(position_, answer_);
  }

  struct Premise {
    int step = 0;
    Removal removal;
    bool kept = true;
  };

  bool follows(int index, const Position& bare, const std::vector<Premise>& premises) {
    const Step& step = trace_[index];
    trial_ = bare;
    for (const Premise& premise : premises) {
      if (premise.kept)
        trial_.candidates.set(premise.removal.cell,
                              trial_.candidates[premise.removal.cell] - premise.removal.digits);
    }
    GroupSet subject = all_groups_;
    subject.clear();
    if (!step.groups.empty()) subject.add(step.groups[0]);
    return std::ranges::any_of(find(step.technique, trial_, subject), [&](const Step& each) {
      return goals_[index].met_by(each, trial_);
    });
  }

  void trace_back(int index) {
    const Step& step = trace_[index];
    goals_[index].place = step.place;
    if (!step.place && goals_[index].remove.empty()) return;

    Position bare;
    bare.start(model_);
    for (int i = 0; i < index; ++i) {
      if (trace_[i].place) bare.place(*trace_[i].place);
    }
    const std::vector<bool> scope = scope_of(model_, step);
    std::vector<Premise> premises;
    for (int i = index - 1; i >= 0; --i) {
      for (const Removal each : trace_[i].remove) {
        const DigitSet digits = each.digits & bare.candidates[each.cell];
        if (scope[each.cell] && !digits.empty()) premises.push_back({i, {each.cell, digits}});
      }
    }
    // Steps that nothing else needs are the first to be tried without.
    std::ranges::stable_sort(
        premises, {}, [&](const Premise& premise) { return !goals_[premise.step].remove.empty(); });
    for (Premise& premise : premises) {
      premise.kept = false;
      premise.kept = !follows(index, bare, premises);
      if (!premise.kept) continue;
      goals_[premise.step].remove.push_back(premise.removal);
      rests_on_[index].insert(premise.step);
    }
  }

  std::optional<Step> step_for(const Goal& goal) {
    for (const Rung rung : syllabus_) {
      for (const Step& step : find(rung.technique, position_, all_groups_)) {
        if (goal.met_by(step, position_)) return step;
      }
    }
    return std::nullopt;
  }

  void tell(int index) {
    const Goal& goal = goals_[index];
    if (goal.met_in(position_)) return;
    // Digits placed since may have made its premises needless.
    std::optional<Step> step = step_for(goal);
    if (!step ||
        rung_of(syllabus_, step->technique) > rung_of(syllabus_, trace_[index].technique)) {
      for (const int earlier : rests_on_[index]) tell(earlier);
    }
    while (!goal.met_in(position_)) {
      // A cell that is down to one candidate is filled before anything is argued from it.
      const bool single_waits =
          !goal.place && !find(Technique::naked_single, position_, all_groups_).empty();
      step = single_waits ? std::nullopt : step_for(goal);
      take(step ? *step : easiest_step());
    }
  }

  // The steps without that one, if the later ones still follow by their own techniques.
  std::optional<std::vector<Step>> retold_without(int index) {
    std::vector<Step> steps(told_.begin(), told_.begin() + index);
    trial_.start(model_);
    for (const Step& step : steps) trial_.apply(step);
    for (int i = index + 1; i < std::ssize(told_); ++i) {
      const Step& old = told_[i];
      const Goal goal{old.place, {old.remove.begin(), old.remove.end()}};
      if (goal.met_in(trial_)) continue;
      find(old.technique, trial_, all_groups_);
      const auto again =
          std::ranges::find_if(found_, [&](const Step& each) { return goal.met_by(each, trial_); });
      if (again == found_.end() && old.technique != Technique::search) return std::nullopt;
      trial_.apply(steps.emplace_back(again == found_.end() ? old : *again));
    }
    return steps;
  }

  // A step found afresh may rest on less than the one that was traced.
  bool drop_needless_steps() {
    const std::size_t before = told_.size();
    for (int i = static_cast<int>(before) - 1; i >= 0; --i) {
      if (told_[i].place) continue;
      if (auto shorter = retold_without(i)) told_ = std::move(*shorter);
    }
    return told_.size() < before;
  }

  const Model& model_;
  Syllabus syllabus_;
  const Answer& answer_;
  GroupSet all_groups_;
  Position position_;
  Position trial_;
  CellIndex last_cell_ = 0;
  std::vector<Step> found_;
  std::vector<Step> trace_;
  std::vector<Goal> goals_;
  std::vector<std::set<int>> rests_on_;
  std::vector<Step> told_;
};

}  // namespace

std::vector<Step> walk_through(const Model& model, Syllabus syllabus, const Answer& answer) {
  return Tutor(model, syllabus, answer).run();
}

std::vector<bool> scope_of(const Model& model, const Step& step) {
  std::vector<bool> scope(model.cell_count());
  std::vector<GroupIndex> groups(step.groups.begin(), step.groups.end());
  for (const Link& link : step.chain) groups.push_back(link.group);
  for (const CellIndex cell : focus_of(model, step)) scope[cell] = true;
  // The cells that stick out of a block come first, and their runs are named already.
  for (std::size_t i = step.groups.size();
       step.technique == Technique::block_sum && i < step.cells.size(); ++i) {
    const auto runs = model.distinct_at(step.cells[i]);
    groups.insert(groups.end(), runs.begin(), runs.end());
  }
  for (int clue = model.house_end(); adds_up_houses(step.technique) && clue < model.group_end();
       ++clue) {
    const auto is_named = [&](CellIndex cell) {
      return std::ranges::any_of(step.groups,
                                 [&](GroupIndex group) { return model.group(group).has(cell); });
    };
    if (std::ranges::any_of(model.group(clue).cells(), is_named))
      groups.push_back(static_cast<GroupIndex>(clue));
  }
  for (const GroupIndex group : groups) {
    for (const CellIndex cell : model.group(group).cells()) scope[cell] = true;
  }
  return scope;
}

std::vector<CellIndex> focus_of(const Model& model, const Step& step) {
  std::vector<CellIndex> cells(step.cells.begin(), step.cells.end());
  for (std::size_t i = 0; adds_up_houses(step.technique) && i < step.groups.size(); ++i)
    std::ranges::copy(model.group(step.groups[i]).cells(), std::back_inserter(cells));
  if (cells.empty() && !step.groups.empty())
    cells.assign(model.group(step.groups[0]).cells().begin(),
                 model.group(step.groups[0]).cells().end());
  if (cells.empty() && step.place) cells.push_back(step.place->cell);
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

}  // namespace bookgen
