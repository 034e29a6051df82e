// The sentences for steps that take several houses or clues together.
#include <algorithm>
#include <set>

#include "engine/digits/teaching/sentences.hpp"

namespace bookgen {

std::span<const GroupIndex> Narrator::area_of(const Step& step) const {
  const auto lines = std::ranges::count_if(
      step.groups, [&](GroupIndex group) { return model_.group(group).is_line(); });
  return {step.groups.data(), lines > 0 ? static_cast<std::size_t>(lines) : step.groups.size()};
}

int Narrator::sum_of_houses(std::span<const GroupIndex> houses) const {
  const int size = model_.board().digits();
  return static_cast<int>(houses.size()) * size * (size + 1) / 2;
}

std::string Narrator::tell_total(const Step& step) const {
  const std::span<const GroupIndex> lines(step.groups.data(), step.groups.size() - 1);
  const bool adding = step.technique == Technique::line_total;
  Target whole = adding ? 0 : 1;
  for (std::size_t line = 0; line < lines.size(); ++line) {
    for (const int value : model_.board().alphabet.values())
      whole = adding ? whole + value : whole * value;
  }
  return tell(step, std::string("step.").append(name_of(step.technique)),
              {{"lines", name_.lines(lines)},
               {"whole", printed_number(whole)},
               {"known", printed_number(adding ? whole - step.remainder : whole / step.remainder)},
               {"remainder", printed_number(step.remainder)}}) +
         " " + removals(step);
}

std::string Narrator::tell_house_sum(const Step& step) const {
  const int whole = sum_of_houses(area_of(step));
  int need = whole;
  bool is_inside = false;
  for (const GroupIndex house : step.groups) {
    is_inside = is_inside || model_.is_in(step.cells[0], house);
    for (const CellIndex cell : model_.group(house).cells())
      need -= position_->candidates[cell].single() ? position_->candidates[cell].lowest() : 0;
  }
  return tell(step, "step.house_sum") + " " +
         (need == whole
              ? ""
              : tell(step, "step.house_sum_left", {{"need", std::to_string(need)}}) + " ") +
         tell(step, is_inside ? "step.innies" : "step.outies",
              {{"known", std::to_string(need + (is_inside ? -step.remainder : step.remainder))},
               {"remainder", std::to_string(step.remainder)}}) +
         (step.place ? "" : " " + removals(step));
}

std::string Narrator::tell_leftovers(const Step& step) const {
  const std::span<const CellIndex> cells(step.cells.data(), step.cells.size());
  return tell(step, std::string("step.").append(name_of(step.technique)),
              {{"inside", name_.cells(cells.first(cells.size() / 2))},
               {"outside", name_.cells(cells.subspan(cells.size() / 2))}}) +
         " " + (step.place ? tell(step, "step.must_go") : removals(step));
}

std::string Narrator::tell_block_sum(const Step& step) const {
  const std::size_t outside = step.groups.size();
  std::set<GroupIndex> runs(step.groups.begin(), step.groups.end());
  for (std::size_t i = outside; i < step.cells.size(); ++i)
    runs.insert(model_.groups_of(step.cells[i]).distinct.begin(),
                model_.groups_of(step.cells[i]).distinct.begin() + 2);
  const auto is_across = [&](GroupIndex run) {
    return model_.groups_of(model_.group(run).members[0]).distinct[0] == run;
  };
  Target across = 0;
  for (const GroupIndex run : runs) {
    if (!is_across(run)) continue;
    across += model_.group(run).rule.target;
    for (const CellIndex cell : model_.group(run).cells())
      across -= position_->candidates[cell].single() ? position_->candidates[cell].lowest() : 0;
  }
  const bool is_difference = is_across(step.groups.front()) != is_across(step.groups.back());
  // Of a difference, the larger is named first.
  const bool first_is_larger = is_across(step.groups[0]) == (step.remainder >= 0);
  return tell(step, "step.block_totals",
              {{"block", name_.cells({step.cells.data(), step.cells.size()})},
               {"across", std::to_string(across)},
               {"down", std::to_string(across - step.remainder)}}) +
         " " +
         tell(step,
              outside == 1    ? "step.block_one"
              : is_difference ? "step.block_difference"
                              : "step.block_pair",
              {{"first", name_.cell(step.cells[is_difference && !first_is_larger ? 1 : 0])},
               {"second",
                name_.cell(step.cells[is_difference && !first_is_larger ? 0 : outside - 1])},
               {"remainder", std::to_string(std::abs(step.remainder))}}) +
         (outside == 1 ? "" : " " + removals(step));
}

}  // namespace bookgen
