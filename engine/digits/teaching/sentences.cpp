#include "engine/digits/teaching/sentences.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/digits/solve/combinations.hpp"

namespace bookgen {
namespace {

constexpr std::size_t most_ways_listed = 8;

std::vector<Digit> listed(DigitSet digits) {
  std::vector<Digit> list;
  for (const Digit digit : digits) list.push_back(digit);
  return list;
}

bool is_of_an_area(Technique technique) {
  return technique == Technique::leftovers || technique == Technique::hidden_house ||
         family_of(technique) == "house_sum";
}

}  // namespace

std::string family_of(Technique technique) {
  using enum Technique;
  if (technique == box_single || technique == shaded_single || technique == line_single)
    return "hidden_single";
  if (technique == rule_of_45 || technique == wide_rule_of_45 || technique == hidden_cage)
    return "house_sum";
  if (technique == naked_pair || technique == naked_triple || technique == naked_quad)
    return "naked_subset";
  if (technique == hidden_pair || technique == hidden_triple || technique == hidden_quad)
    return "hidden_subset";
  if (technique == combination_claim) return "cage_claim";
  if (technique == box_claim || technique == line_claim || technique == shaded_claim)
    return "house_claim";
  if (technique == many_fillings) return "fillings";
  if (technique == sign_beside_digit || technique == sign_ends || technique == sign_bounds)
    return "sign";
  if (technique == few_skylines || technique == many_skylines) return "skylines";
  if (technique == x_wing || technique == swordfish) return "fish";
  return std::string(name_of(technique));
}

int Narrator::grid_of(const Step& step) const {
  // A box can be in two grids, but a line that it meets is in one.
  for (const GroupIndex group : step.groups) {
    if (model_.group(group).is_line()) return model_.grid_of(group);
  }
  if (!step.groups.empty()) return name_.grid_of(step.groups[0]);
  if (step.place) return name_.grid_for({&step.place->cell, 1});
  return name_.grid_for({step.cells.data(), step.cells.size()});
}

// For the sentences after the step's first. Its grid goes without saying unless they stray from it.
Naming Narrator::naming_within(const Step& step) const {
  const int grid = grid_of(step);
  const auto is_there = [&](CellIndex cell) {
    return name_.from(grid).grid_for({&cell, 1}) == grid;
  };
  const bool stays = std::ranges::all_of(step.cells, is_there) &&
                     std::ranges::all_of(step.remove, is_there, &Removal::cell);
  return stays ? name_.within(grid) : name_.from(grid);
}

// Every phrase gets the same names, so that a language can use whichever its grammar needs.
std::string Narrator::tell(const Step& step, const std::string& key,
                           Phrases::Arguments more) const {
  const DigitSet digits = step.place ? DigitSet::only(step.place->digit) : step.digits;
  const std::string& pattern = say_.pattern(key);
  const auto offer = [&](std::string_view argument, const auto& value) {
    if (pattern.find(argument) != std::string::npos) more.push_back({argument, value()});
  };
  const int grid = grid_of(step);
  const Naming subject = name_.from(grid);
  const Naming rest = pattern.find("group}") == std::string::npos ? subject : name_.within(grid);
  offer("digits", [&] { return name_.all_digits(digits); });
  more.push_back({"digit_count", digits.size()});
  if (step.place || !step.cells.empty())
    offer("cell", [&] { return rest.cell(step.place ? step.place->cell : step.cells[0]); });
  if (!step.cells.empty())
    offer("cells", [&] { return rest.cells({step.cells.data(), step.cells.size()}); });
  if (!step.groups.empty()) {
    const std::span<const GroupIndex> area = area_of(step);
    offer("group", [&] { return subject.group(step.groups[0]); });
    offer("in_group", [&] { return subject.in_group(step.groups[0]); });
    offer("other", [&] { return rest.group(step.groups.back()); });
    offer("in_other", [&] { return rest.in_group(step.groups.back()); });
    offer("in_area", [&] { return subject.in_area(area); });
    offer("area_count", [&] { return static_cast<int>(area.size()); });
    offer("area_sum", [&] { return std::to_string(sum_of_houses(area)); });
    offer("in_houses", [&] {
      return rest.in_area({area.data() + area.size(), step.groups.size() - area.size()});
    });
  }
  return say_.capitalised(say_(key, more));
}

DigitSet Narrator::in_pen(GroupIndex index) const {
  DigitSet digits;
  for (const CellIndex cell : model_.group(index).cells())
    digits |= position_->in_pen(cell) ? position_->candidates[cell] : DigitSet{};
  return digits;
}

Narrator::Ways Narrator::ways_within(GroupIndex index, const CellDigits& cells) const {
  const Group& group = model_.group(index);
  std::set<std::vector<Digit>> ways;
  if (group.is_run()) {
    const RunCells glance(cells, group.size());
    for (const DigitSet combination : run_combinations(group.size(), group.rule.target)) {
      if (glance.admit(combination)) ways.insert(listed(combination));
    }
  } else if (group.table != nullptr || Candidates::few_enough_to_walk(group, cells)) {
    walk_fillings(group.rule, model_.board().alphabet, cells, [&](std::span<const Digit> digits) {
      std::vector<Digit> way(digits.begin(), digits.end());
      std::ranges::sort(way);
      ways.insert(std::move(way));
    });
  }
  return {ways.begin(), ways.end()};
}

// "The 7+ cage in row 1 can only be 3 + 4." It says so where what is known has cut the ways down.
std::string Narrator::ways_sentence(GroupIndex index) const {
  const Group& group = model_.group(index);
  const Ways ways = ways_within(index, position_->candidates.of(group));
  CellDigits anything{};
  std::fill_n(anything.begin(), group.size(), DigitSet::up_to(model_.board().digits()));
  const bool narrowed = ways.size() != ways_within(index, anything).size();
  std::vector<std::string> workings;
  for (const std::vector<Digit>& way : ways) workings.push_back(name_.working(index, way));
  const char* key = ways.empty()                     ? "step.ways_countless"
                    : ways.size() > most_ways_listed ? "step.ways_many"
                    : narrowed                       ? "step.ways_left"
                                                     : "step.ways";
  return say_.capitalised(say_(key, {{"group", name_.group(index)},
                                     {"in_group", name_.in_group(index)},
                                     {"count", static_cast<int>(ways.size())},
                                     {"ways", say_.one_of(workings)}}));
}

std::string Narrator::removals(const Step& step) const {
  std::map<unsigned, std::vector<CellIndex>> by_digits;
  for (const Removal each : step.remove) by_digits[each.digits.bits()].push_back(each.cell);
  std::vector<std::string> parts;
  parts.reserve(by_digits.size());
  for (const auto& [bits, cells] : by_digits)
    parts.push_back(say_("step.digits_at", {{"digits", name_.all_digits(DigitSet::from_bits(bits))},
                                            {"cells", name_.from(grid_of(step)).cells(cells)}}));
  return say_("step.rules_out",
              {{"list", fmt::format("{}", fmt::join(parts, say_("name.and_also")))}});
}

std::string Narrator::what_stays(const Step& step) const {
  std::vector<std::string> parts;
  for (const Removal each : step.remove) {
    parts.push_back(
        say_("step.digits_at",
             {{"digits", name_.any_digit(position_->candidates[each.cell] - each.digits)},
              {"cells", name_.cell(each.cell)}}));
  }
  return fmt::format("{}", fmt::join(parts, say_("name.and_also")));
}

bool Narrator::is_at_sight(const Step& step) const {
  using enum Technique;
  if (!step.place) return false;
  const auto in_sight_of = [&](CellIndex cell) {
    DigitSet digits;
    for (const GroupIndex group : model_.distinct_at(cell)) digits |= in_pen(group);
    return digits;
  };
  if (step.technique == naked_single) {
    return (model_.digits_of(step.place->cell) - in_sight_of(step.place->cell)).single() ||
           !pencil_[step.place->cell].empty();
  }
  if (family_of(step.technique) != "hidden_single")
    return step.technique == single_cage || step.technique == last_cell;
  return std::ranges::all_of(model_.group(step.groups[0]).cells(), [&](CellIndex cell) {
    return cell == step.place->cell || position_->in_pen(cell) ||
           in_sight_of(cell).has(step.place->digit);
  });
}

std::string Narrator::tell_hidden_single(const Step& step) const {
  const std::string key = is_at_sight(step) ? "step.hidden_single" : "step.hidden_single_by_notes";
  const Group& house = model_.group(step.groups[0]);
  if (!house.is_line()) return tell(step, key);
  // The line is named already, so the one that crosses it is enough.
  const int grid = grid_of(step);
  const Cell place = model_.board().cell(step.place->cell) - model_.board().grids[grid];
  const GroupIndex crossing =
      house.shape == Shape::row ? model_.column(place.col, grid) : model_.row(place.row, grid);
  return tell(step, key + "_in_line", {{"in_place", name_.within(grid).in_group(crossing)}});
}

std::string Narrator::tell_naked_single(const Step& step) const {
  const CellIndex cell = step.place->cell;
  const DigitSet could_be = pencil_[cell].empty() ? model_.digits_of(cell) : pencil_[cell];
  const DigitSet lost = could_be - DigitSet::only(step.place->digit);
  if (lost.empty()) return tell(step, "step.naked_single_noted");
  std::vector<std::string> witnesses;
  DigitSet unexplained = lost;
  auto groups = model_.groups_of(cell).distinct;
  std::ranges::stable_sort(groups, {},
                           [&](GroupIndex group) { return -(in_pen(group) & lost).size(); });
  bool by_touch = false;
  for (const GroupIndex group : groups) {
    if (!in_pen(group).meets(unexplained)) continue;
    unexplained -= in_pen(group);
    if (model_.group(group).shape == Shape::block) {
      by_touch = true;
    } else {
      witnesses.push_back(name_.within(grid_of(step)).group(group));
    }
  }
  if (by_touch) witnesses.push_back(say_("name.neighbours"));
  return tell(step, pencil_[cell].empty() ? "step.naked_single" : "step.naked_single_from_notes",
              {{"could_be", name_.any_digit(could_be)},
               {"witnesses", say_.all_of(witnesses)},
               {"count", static_cast<int>(witnesses.size()) + (by_touch ? 1 : 0)},
               {"lost", name_.all_digits(lost)}});
}

std::string Narrator::tell_last_in_clue(const Step& step) const {
  const GroupIndex index = step.groups[0];
  const Group& group = model_.group(index);
  const CellIndex last = step.place ? step.place->cell : step.remove[0].cell;
  std::vector<Digit> digits;
  std::vector<std::string> placed;
  for (const CellIndex cell : group.cells()) {
    if (cell == last) continue;
    digits.push_back(position_->candidates[cell].lowest());
    placed.push_back(name_.digit(digits.back()));
  }
  digits.push_back(0);
  DigitSet reaching;
  for (const Digit digit : DigitSet::up_to(model_.board().digits())) {
    digits.back() = digit;
    if (group.rule.is_reached_by(digits, model_.board().alphabet))
      reaching |= DigitSet::only(digit);
  }
  Phrases::Arguments more{{"placed", say_.all_of(placed)},
                          {"last", name_.cell(last)},
                          {"options", name_.any_digit(reaching)}};
  if (!step.place) return tell(step, "step.last_in_clue_open", more);
  digits.back() = step.place->digit;
  more.push_back({"working", fmt::format("{}\u00A0=\u00A0{}", name_.working(index, digits),
                                         printed_number(group.rule.target))});
  return tell(step, reaching.single() ? "step.last_in_clue" : "step.last_in_clue_choice", more);
}

std::string Narrator::tell_with_combinations(const Step& step) const {
  const std::string ways = ways_sentence(step.groups[0]) + " ";
  const std::string key = "step." + family_of(step.technique);
  if (step.technique == Technique::combination_claim || step.technique == Technique::cage_claim)
    return ways + tell(step, key) + " " + removals(step);
  if (step.technique == Technique::required_digit) return ways + tell(step, key);
  if (step.place) return ways + tell(step, "step.naked_single_noted");
  DigitSet lost;
  for (const Removal each : step.remove) lost |= each.digits;
  return ways + tell(step, key,
                     {{"allowed", name_.any_digit(step.digits)},
                      {"lost", name_.any_digit(lost)},
                      {"list", what_stays(step)}});
}

std::string Narrator::tell_xy_wing(const Step& step) const {
  const Naming name = naming_within(step);
  const auto shared = [&](int wing) {
    return name_.all_digits(position_->candidates[step.cells[0]] &
                            position_->candidates[step.cells[wing]]);
  };
  return tell(step, "step.xy_wing",
              {{"first", shared(1)},
               {"second", shared(2)},
               {"first_wing", name.cell(step.cells[1])},
               {"second_wing", name.cell(step.cells[2])}}) +
         " " + removals(step);
}

std::string Narrator::tell_chain(const Step& step) const {
  const Naming name = naming_within(step);
  constexpr std::array<const char*, 3> reasons{"step.link_last_digit", "step.link_last_place",
                                               "step.link_arithmetic"};
  std::string text = tell(step, "step.chain_start");
  for (const Link& link : step.chain) {
    text += " " + say_.capitalised(say_(reasons[static_cast<int>(link.reason)],
                                        {{"cell", name.cell(link.forced.cell)},
                                         {"digits", name_.digit(link.forced.digit)},
                                         {"group", name.group(link.group)},
                                         {"in_group", name.in_group(link.group)}}));
  }
  const CellIndex end = step.chain.back().forced.cell;
  if (end == step.cells[0]) return text + " " + tell(step, "step.chain_same_cell");
  return text + " " +
         tell(step, "step.chain_twice",
              {{"in_group", name.in_group(model_.common_group(end, step.cells[0]))}});
}

std::string Narrator::body(const Step& step) const {
  using enum Technique;
  const std::string key = "step." + family_of(step.technique);
  switch (step.technique) {
    case single_cage:
    case last_cell:
      return tell(step, key);
    case box_single:
    case shaded_single:
    case line_single:
      return tell_hidden_single(step);
    case naked_single:
      return tell_naked_single(step);
    case last_in_clue:
      return tell_last_in_clue(step);
    case one_combination:
    case combinations:
    case required_digit:
    case fillings:
    case many_fillings:
    case combination_claim:
    case cage_claim:
      return tell_with_combinations(step);
    case line_total:
    case line_product:
      return tell_total(step);
    case x_wing:
    case swordfish: {
      const std::span<const GroupIndex> lines(step.groups.data(), step.groups.size());
      return tell(step, key,
                  {{"base", name_.lines(lines.first(lines.size() / 2))},
                   {"cover", name_.within(grid_of(step)).lines(lines.subspan(lines.size() / 2))}}) +
             " " + removals(step);
    }
    case sign_beside_digit:
    case sign_ends:
    case sign_bounds:
      return tell_sign(step);
    case two_signs:
      return tell_two_signs(step);
    case view_extreme:
    case facing_views:
    case view_distance:
      return tell_sighting(step);
    case few_skylines:
    case skylines:
    case many_skylines:
      return tell_skylines(step);
    case rule_of_45:
    case wide_rule_of_45:
    case hidden_cage:
      return tell_house_sum(step);
    case hidden_house:
    case leftovers:
      return tell_leftovers(step);
    case block_sum:
      return tell_block_sum(step);
    case xy_wing:
      return tell_xy_wing(step);
    case chain:
      return tell_chain(step);
    case search:
      return tell(step, key, {{"options", name_.any_digit(step.digits)}});
    case box_claim:
    case line_claim:
    case shaded_claim:
    case common_peer:
    case naked_pair:
    case hidden_pair:
    case naked_triple:
    case hidden_triple:
    case naked_quad:
    case hidden_quad:
      break;
  }
  return tell(step, key) + " " + removals(step);
}

std::string Narrator::sentence(const Step& step, const Position& position) {
  position_ = &position;
  std::string text = body(step);
  at_sight_ = is_at_sight(step);
  const bool has_ways = !step.groups.empty() &&
                        (model_.group(step.groups[0]).is_run() ||
                         model_.group(step.groups[0]).shape == Shape::cage) &&
                        step.technique >= Technique::one_combination;
  const std::string ways = has_ways ? ways_sentence(step.groups[0]) + " " : "";
  sequel_ =
      has_ways && ways == last_ways_ && text.starts_with(ways) ? text.substr(ways.size()) : "";
  last_ways_ = text.starts_with(ways) ? ways : "";
  take_note(step);
  return text;
}

void Narrator::take_note(const Step& step) {
  if (step.technique != Technique::one_combination || step.place) {
    for (const Removal each : step.remove)
      pencil_[each.cell] = position_->candidates[each.cell] - each.digits;
    return;
  }
  // Its sentence gives every square the same digits, whatever the square sees.
  for (const CellIndex cell : model_.group(step.groups[0]).cells()) {
    if (!position_->in_pen(cell))
      pencil_[cell] = pencil_[cell].empty() ? step.digits : pencil_[cell] & step.digits;
  }
}

std::string Narrator::lasting_reason(const Step& step, const Position& position) {
  position_ = &position;
  const std::string family = family_of(step.technique);
  const auto is_among = [&](std::initializer_list<std::string_view> families) {
    return std::ranges::count(families, family) > 0;
  };
  if (is_among({"cage_claim", "required_digit", "house_sum"})) return tell(step, "step." + family);
  if (!is_among({"house_claim", "fish", "xy_wing", "chain", "leftovers", "hidden_house",
                 "view_extreme", "facing_views", "view_distance"}))
    return {};
  const std::string text = body(step);
  return step.remove.empty() ? text : text.substr(0, text.rfind(" " + removals(step)));
}

std::string Narrator::pointer(const Step& step) const {
  if (is_of_an_area(step.technique)) return tell(step, "hint.look_in_area");
  const bool by_cell = step.groups.empty() || step.technique == Technique::block_sum ||
                       step.technique == Technique::two_signs;
  return tell(step, by_cell ? "hint.look_at_cell" : "hint.look_at_group");
}

std::string Narrator::idea(const Step& step) const {
  return tell(step, "hint.idea." + family_of(step.technique));
}

std::string Narrator::outcome(const Step& step, const Position& position) {
  // Of these, the idea leaves the reader the most to find.
  if (step.technique == Technique::chain || family_of(step.technique).ends_with("subset") ||
      family_of(step.technique) == "fish" || is_of_an_area(step.technique) ||
      adds_up_houses(step.technique))
    return sentence(step, position);
  position_ = &position;
  // Whichever is shorter to say: what goes, or what stays. A last digit is the conclusion's to
  // name.
  int lost = 0;
  int left = 0;
  for (const Removal each : step.remove) {
    lost += each.digits.size();
    left += (position.candidates[each.cell] - each.digits).size();
  }
  return lost <= left || left == 1 ? removals(step)
                                   : say_("hint.leaves", {{"list", what_stays(step)}});
}

std::string Narrator::conclusion(const Step& step, const Position& position, bool follows_others) {
  position_ = &position;
  std::string digit = tell(step, "hint.digit");
  if (is_of_an_area(step.technique)) return body(step) + " " + digit;
  if (!follows_others) return digit;
  if (step.groups.empty()) return tell(step, "hint.one_left") + " " + digit;
  if (step.technique == Technique::required_digit)
    return tell_with_combinations(step) + " " + digit;
  const bool is_place = model_.group(step.groups[0]).is_house();
  return tell(step, is_place ? "hint.one_place" : "hint.then_look") + " " + digit;
}

}  // namespace bookgen
