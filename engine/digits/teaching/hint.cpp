#include "engine/digits/teaching/hint.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/digits/ladder/techniques.hpp"
#include "engine/digits/ladder/walkthrough.hpp"
#include "engine/digits/teaching/sentences.hpp"

namespace bookgen {
namespace {

// From a hard step to the first digit that rests on it.
struct Argument {
  // The idea, the eliminations that follow from it, and the digit; or one step that is all three.
  std::vector<int> steps;
  // Other eliminations that those rest on, which the reader is handed as pencil marks.
  std::set<int> noted;
};

// The eliminations behind a digit, as far back as other digits.
std::set<int> eliminations_behind(const Lesson& lesson, int digit) {
  std::set<int> behind{digit};
  for (int i = digit; i >= 0; --i) {
    if (!behind.contains(i)) continue;
    for (const int earlier : lesson.needs().of(i)) {
      if (!lesson.steps()[earlier].place) behind.insert(earlier);
    }
  }
  return behind;
}

Argument argument_for(const Lesson& lesson, const std::set<int>& behind) {
  // Where a digit takes several hard steps, the last is the one that it follows from.
  int idea = *behind.begin();
  for (const int i : behind) {
    if (lesson.rung_of(lesson.steps()[i]) >= lesson.rung_of(lesson.steps()[idea])) idea = i;
  }
  Argument argument{{idea}, {}};
  const auto is_in_it = [&](int step) { return std::ranges::count(argument.steps, step) > 0; };
  for (const int i : behind) {
    if (i > idea && std::ranges::any_of(lesson.needs().of(i), is_in_it))
      argument.steps.push_back(i);
  }
  for (const int i : argument.steps) {
    for (const int earlier : lesson.needs().of(i)) {
      if (behind.contains(earlier) && !is_in_it(earlier)) argument.noted.insert(earlier);
    }
  }
  return argument;
}

// Of digits that all take the same technique, the hardest is found where the fewest are on offer
// for the cells that are left.
int scarcest(const Lesson& lesson, Technique technique) {
  GroupSet all;
  all.fill(lesson.model().group_end());
  Position position;
  position.start(lesson.model());
  std::pair<double, int> best{std::numeric_limits<double>::max(), 0};
  std::vector<Step> found;
  for (int i = 0; i < std::ssize(lesson.steps()); position.apply(lesson.steps()[i++])) {
    if (lesson.steps()[i].technique != technique) continue;
    found.clear();
    find_steps({technique, position, all, found});
    best = std::min(best, {static_cast<double>(found.size()) / position.empty_cells(), i});
  }
  return best.second;
}

Argument hardest_argument(const Lesson& lesson) {
  const std::span<const Step> steps = lesson.steps();
  const auto rung_of = [&](int i) { return lesson.rung_of(steps[i]); };
  int top = 0;
  for (int i = 0; i < std::ssize(steps); ++i) top = rung_of(i) > rung_of(top) ? i : top;
  if (steps[top].place) top = scarcest(lesson, steps[top].technique);
  // Should no digit turn out to need that step, the hardest that one does need serves.
  Argument best;
  for (int digit = top; digit < std::ssize(steps); ++digit) {
    if (!steps[digit].place) continue;
    Argument argument = argument_for(lesson, eliminations_behind(lesson, digit));
    if (best.steps.empty() || rung_of(argument.steps[0]) > rung_of(best.steps[0]))
      best = std::move(argument);
    if (rung_of(best.steps[0]) == rung_of(top)) break;
  }
  return best;
}

// With only those of its eliminations that the rest of the argument looks at.
Step to_the_point(const Lesson& lesson, const Argument& argument, int index) {
  Step step = lesson.steps()[index];
  std::vector<std::vector<bool>> scopes;
  for (const int later : argument.steps) {
    if (std::ranges::count(lesson.needs().of(later), index) > 0)
      scopes.push_back(scope_of(lesson.model(), lesson.steps()[later]));
  }
  step.remove.clear();
  for (const Removal each : lesson.steps()[index].remove) {
    if (std::ranges::any_of(scopes, [&](const auto& scope) { return scope[each.cell]; }))
      step.remove.push_back(each);
  }
  return step.remove.empty() ? lesson.steps()[index] : step;
}

// Of the cells that the argument looks at, those that the noted steps narrowed.
std::string pencil_marks(const Lesson& lesson, const Argument& argument, Position position,
                         const Voice& voice) {
  const Model& model = lesson.model();
  std::set<CellIndex> marked;
  std::set<CellIndex> beyond_their_clue;
  for (const int noted : argument.noted) {
    position.apply(lesson.steps()[noted]);
    for (const int i : argument.steps) {
      const std::vector<bool> scope = scope_of(model, lesson.steps()[i]);
      for (const Removal each : lesson.steps()[noted].remove) {
        if (!scope[each.cell] || position.in_pen(each.cell) ||
            std::ranges::count(lesson.needs().of(i), noted) == 0)
          continue;
        marked.insert(each.cell);
        if (!is_propagated(lesson.steps()[noted].technique)) beyond_their_clue.insert(each.cell);
      }
    }
  }
  // A long list is harder to follow than the clues that it comes from.
  constexpr std::size_t most_listed = 5;
  std::string lead;
  if (marked.size() > std::max(most_listed, beyond_their_clue.size())) {
    marked = beyond_their_clue;
    lead = voice.phrases("hint.pencil_clues") + " ";
  }
  // Row by row, or a list of cells would run into the next.
  std::map<std::pair<int, unsigned>, std::vector<CellIndex>> by_digits;
  for (const CellIndex cell : marked)
    by_digits[{model.board().cell(cell).row, position.candidates[cell].bits()}].push_back(cell);
  const Naming name(model, voice);
  std::vector<std::string> parts;
  parts.reserve(by_digits.size());
  for (const auto& [key, cells] : by_digits) {
    parts.push_back(voice.phrases("step.digits_at",
                                  {{"digits", name.any_digit(DigitSet::from_bits(key.second))},
                                   {"cells", name.cells(cells)}}));
  }
  if (parts.empty()) return lead;
  return lead +
         voice.phrases(
             "hint.pencil_marks",
             {{"list", fmt::format("{}", fmt::join(parts, voice.phrases("name.and_also")))}}) +
         " ";
}

// The cells whose digits the argument uses, without giving those away. Too many would be no help.
std::string cells_to_fill_first(const Lesson& lesson, const Argument& argument,
                                const Voice& voice) {
  constexpr std::size_t most_named = 4;
  std::set<CellIndex> cells;
  for (const int i : argument.steps) {
    for (const int earlier : lesson.needs().of(i)) {
      if (const auto digit = lesson.steps()[earlier].place) cells.insert(digit->cell);
    }
  }
  if (cells.empty() || cells.size() > most_named) return {};
  const std::vector<CellIndex> listed(cells.begin(), cells.end());
  return " " +
         voice.phrases("hint.fill_first", {{"cells", Naming(lesson.model(), voice).cells(listed)}});
}

}  // namespace

Hint hint_for(const Lesson& lesson, const Voice& voice) {
  const std::span<const Step> steps = lesson.steps();
  if (steps.empty()) return {};
  const Argument argument = hardest_argument(lesson);
  const int first = argument.steps.front();
  const int last = argument.steps.back();
  Narrator narrator(lesson.model(), voice);
  Position position;
  position.start(lesson.model());
  const int to_fill = position.empty_cells();
  for (const Step& step : steps.first(first)) position.apply(step);
  const int filled = to_fill - position.empty_cells();

  Hint hint{.where = voice.phrases(filled < 3 ? "hint.near_the_start" : "hint.how_far",
                                   {{"count", filled}, {"total", to_fill}}) +
                     cells_to_fill_first(lesson, argument, voice) + " " +
                     narrator.pointer(steps[first]),
            .idea = pencil_marks(lesson, argument, position, voice) + narrator.idea(steps[first]),
            .answer = {},
            .step = last};
  for (int i = first; i < last; ++i) {
    if (std::ranges::count(argument.steps, i) > 0) {
      const Step step = to_the_point(lesson, argument, i);
      hint.answer +=
          (i == first ? narrator.outcome(step, position) : narrator.sentence(step, position)) + " ";
    }
    position.apply(steps[i]);
  }
  hint.answer += narrator.conclusion(steps[last], position, first != last);
  return hint;
}

}  // namespace bookgen
