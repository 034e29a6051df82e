#include "engine/marks/ladder/chain.hpp"

#include <algorithm>

namespace bookgen::marks {
namespace {

struct Consequence {
  Choice choice;
  bool is_needed = false;
  // The step that is being taken again may use it.
  bool is_lent = true;
};

// Takes back all that the step can do without. The latest go first, as they take longest to reach.
template <class Test>
void lend_least(std::span<Consequence> earlier, const Test& still_follows) {
  if (std::ranges::all_of(earlier, &Consequence::is_needed)) return;
  for (Consequence& each : earlier) each.is_lent = each.is_needed;
  if (still_follows()) return;
  for (Consequence& each : earlier) each.is_lent = true;
  if (earlier.size() == 1) return;
  lend_least(earlier.subspan(earlier.size() / 2), still_follows);
  lend_least(earlier.first(earlier.size() / 2), still_follows);
}

}  // namespace

// Back from the clash, each step is taken again with fewer marks, since only its technique knows
// which of them it reads.
std::vector<Choice> forced_on_the_way(Ladder& ladder, Rungs rungs, Choice supposed,
                                      std::span<const Step> steps, int clash) {
  std::vector<Consequence> all;
  for (const Step& step : steps) {
    for (const Choice choice : step.marks) all.push_back({choice});
  }
  Position& position = ladder.position();
  const int start = position.made();
  std::span<Consequence> earlier = all;
  for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
    const std::span<const Consequence> own = earlier.last(step->marks.size());
    earlier = earlier.first(earlier.size() - own.size());
    const bool is_last = step == steps.rbegin();
    if (!is_last && std::ranges::none_of(own, &Consequence::is_needed)) continue;
    const auto still_follows = [&] {
      position.set(supposed.mark, supposed.state);
      for (const Consequence& each : earlier) {
        if (each.is_lent) position.set(each.choice.mark, each.choice.state);
      }
      rungs[step->rung].look(ladder, step->looked_at);
      const bool follows =
          position.broken_at() == (is_last ? clash : -1) &&
          std::ranges::all_of(own, [&](const Consequence& each) {
            return !each.is_needed || position[each.choice.mark] == each.choice.state;
          });
      position.take_back(start);
      return follows;
    };
    for (Consequence& each : earlier) each.is_lent = true;
    lend_least(earlier, still_follows);
    for (Consequence& each : earlier) each.is_needed = each.is_lent;
  }
  std::vector<Choice> forced;
  for (const Consequence& each : all) {
    if (each.is_needed) forced.push_back(each.choice);
  }
  return forced;
}

}  // namespace bookgen::marks
