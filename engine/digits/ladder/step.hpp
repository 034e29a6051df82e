#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include <boost/container/static_vector.hpp>

#include "engine/digits/solve/model.hpp"
#include "engine/digits/solve/propagate.hpp"

namespace bookgen {

enum class Technique : std::uint8_t {
  single_cage,
  last_cell,
  box_single,
  shaded_single,
  line_single,
  naked_single,
  last_in_clue,
  one_combination,
  combinations,
  required_digit,
  fillings,
  sign_beside_digit,
  sign_ends,
  sign_bounds,
  two_signs,
  view_extreme,
  facing_views,
  view_distance,
  few_skylines,
  skylines,
  many_skylines,
  rule_of_45,
  wide_rule_of_45,
  hidden_cage,
  combination_claim,
  cage_claim,
  box_claim,
  line_claim,
  shaded_claim,
  hidden_house,
  leftovers,
  common_peer,
  naked_pair,
  hidden_pair,
  block_sum,
  many_fillings,
  naked_triple,
  hidden_triple,
  line_total,
  line_product,
  naked_quad,
  hidden_quad,
  x_wing,
  swordfish,
  xy_wing,
  chain,
  search,
};
inline constexpr int technique_count = static_cast<int>(Technique::search) + 1;

std::string_view name_of(Technique technique);
// The least at which the propagators find all that it does, if they do at any.
std::optional<Reach> reach_for(Technique technique);
inline bool is_propagated(Technique technique) {
  return reach_for(technique).has_value();
}
// Whether it reckons with all the clues that reach into some houses.
bool adds_up_houses(Technique technique);

struct Removal {
  CellIndex cell = 0;
  DigitSet digits;
};

// What one digit in a chain forces next.
struct Link {
  enum class Reason : std::uint8_t { last_digit, last_place, arithmetic };
  Placement forced;
  GroupIndex group = no_group;
  Reason reason = Reason::last_digit;
};
inline constexpr int longest_chain = 5;

// One thing that a person would see, as data. Words are added from a language file.
struct Step {
  template <class T, std::size_t most>
  using Few = boost::container::static_vector<T, most>;

  explicit Step(Technique used) : technique(used) {}

  Technique technique;
  // The groups reasoned about, the subject first. A claim names the claimant and then the house;
  // a fish its base lines and then its cover lines; a total its lines and then the cage; a block
  // the runs by which its first cells stick out; a hidden house its lines and then the houses in
  // them.
  Few<GroupIndex, 6> groups;
  // The cells that form the pattern, where that is less than a whole group. Of leftovers, the first
  // half are inside the lines.
  Few<CellIndex, max_clue_cells> cells;
  DigitSet digits;
  // How many combinations a person must go through.
  int combinations = 1;
  // What a total or the rule of 45 leaves for those cells; or a block's across less its down. Of a
  // view, its clue; of two signs, 1 where the cell is the larger.
  Target remainder = 0;
  Few<Link, longest_chain> chain;

  // A placed digit also leaves the other cells of its houses and runs, unlisted.
  std::optional<Placement> place;
  Few<Removal, std::size_t{3} * max_clue_cells> remove;
};

}  // namespace bookgen
