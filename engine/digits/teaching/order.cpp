// The sentences for signs and for views.
#include "engine/digits/teaching/sentences.hpp"

namespace bookgen {

std::string Narrator::tell_sign(const Step& step) const {
  const Group& sign = model_.group(step.groups[0]);
  std::string text =
      tell(step, "step.sign",
           {{"smaller", name_.cell(sign.members[0])}, {"larger", name_.cell(sign.members[1])}});
  const DigitSet smaller = position_->candidates[sign.members[0]];
  const DigitSet larger = position_->candidates[sign.members[1]];
  for (const Removal each :
       step.technique == Technique::sign_ends ? decltype(step.remove)() : step.remove) {
    const bool is_smaller = each.cell == sign.members[0];
    const DigitSet other = is_smaller ? larger : smaller;
    text += " ";
    text += tell(step, is_smaller ? "step.sign_at_most" : "step.sign_at_least",
                 {{"bound", name_.digit(is_smaller ? other.highest() : other.lowest())},
                  {"choices", other.size()}});
  }
  return text + " " + removals(step);
}

std::string Narrator::tell_two_signs(const Step& step) const {
  return tell(step, step.remainder == 1 ? "step.two_signs_above" : "step.two_signs_below",
              {{"both", name_.cells({&step.cells[1], 2})},
               {"options", name_.any_digit(position_->candidates[step.cells[1]] |
                                           position_->candidates[step.cells[2]])}}) +
         " " + removals(step);
}

std::string Narrator::seen_from(CellIndex near, CellIndex next, int count) const {
  const bool is_row = std::abs(next - near) == 1;
  const char* side = near < next ? (is_row ? "left" : "top") : (is_row ? "right" : "bottom");
  return say_(std::string("name.seen_from.") + side, {{"count", count}});
}

std::string Narrator::tell_sighting(const Step& step) const {
  const Group& view = model_.group(step.groups[0]);
  const auto count = static_cast<int>(step.remainder);
  const Phrases::Arguments seen{{"seen", seen_from(step.cells[0], step.cells[1], count)}};
  if (step.technique == Technique::view_distance)
    return tell(step, "step.view_distance", seen) + " " + removals(step);
  if (step.technique == Technique::view_extreme)
    return tell(step, count == 1 ? "step.view_of_one" : "step.view_of_all", seen);
  return tell(step, "step.facing_views", {{"near", count}, {"far", int{view.seen[1]}}});
}

std::string Narrator::tell_skylines(const Step& step) const {
  const Group& view = model_.group(step.groups[0]);
  const std::span<const CellIndex> cells = view.cells();
  std::vector<std::string> clues;
  if (view.seen[0] != 0) clues.push_back(seen_from(cells[0], cells[1], view.seen[0]));
  if (view.seen[1] != 0)
    clues.push_back(seen_from(cells.back(), cells[cells.size() - 2], view.seen[1]));
  return tell(step, "step.skylines", {{"seen", say_.all_of(clues)}, {"list", what_stays(step)}});
}

}  // namespace bookgen
