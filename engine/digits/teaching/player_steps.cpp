#include "engine/digits/teaching/player_steps.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/digits/ladder/walkthrough.hpp"
#include "engine/digits/teaching/sentences.hpp"
#include "engine/text/json_string.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

// The player has a note of the digit d in bit d.
unsigned as_notes(DigitSet digits) {
  return digits.bits() << 1U;
}

// The player finds these for itself, in whatever order they come.
bool is_a_single(const std::string& family) {
  return family == "single_cage" || family == "last_cell" || family == "hidden_single" ||
         family == "naked_single";
}

std::string argument_json(const Step& step, const Position& position, Narrator& narrator) {
  std::vector<int> groups;
  for (const GroupIndex group : step.groups) groups.push_back(group - 1);
  std::vector<std::string> removals;
  for (const Removal each : step.remove)
    removals.push_back(fmt::format("[{},{}]", each.cell, as_notes(each.digits)));
  std::vector<std::string> links;
  for (const Link& link : step.chain)
    links.push_back(fmt::format("[{},{},{}]", link.forced.cell, link.forced.digit,
                                link.reason == Link::Reason::last_digit ? -1 : link.group - 1));
  return fmt::format(
      R"({{"family":"{}","reason":{},"grid":{},"groups":[{}],"cells":[{}],"focus":[{}],"digits":{},"remove":[{}],"links":[{}]}})",
      family_of(step.technique), json_string(narrator.lasting_reason(step, position)),
      narrator.grid_of(step), fmt::join(groups, ","), fmt::join(step.cells, ","),
      fmt::join(focus_of(position.model(), step), ","), as_notes(step.digits),
      fmt::join(removals, ","), fmt::join(links, ","));
}

}  // namespace

std::string player_steps_json(const Lesson& lesson, const Voice& voice) {
  Narrator narrator(lesson.model(), voice);
  Position position;
  position.start(lesson.model());
  std::vector<std::string> steps;
  for (const Step& step : lesson.steps()) {
    const std::vector<int> needs = lesson.needs().eliminations_for(static_cast<int>(steps.size()));
    std::vector<std::string> members;
    if (step.place) members.push_back(fmt::format(R"("fills":{})", step.place->cell));
    if (!needs.empty()) members.push_back(fmt::format(R"("needs":[{}])", fmt::join(needs, ",")));
    if (!is_a_single(family_of(step.technique)))
      members.push_back(R"("argument":)" + argument_json(step, position, narrator));
    steps.push_back(fmt::format("{{{}}}", fmt::join(members, ",")));
    position.apply(step);
  }
  return fmt::format("[{}]", fmt::join(steps, ","));
}

}  // namespace bookgen
