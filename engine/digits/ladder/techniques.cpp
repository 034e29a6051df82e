#include "engine/digits/ladder/techniques.hpp"

namespace bookgen {
namespace {

struct TechniqueEntry {
  std::string_view name;
  void (*find)(const Scan&);
  std::optional<Reach> reach = {};
};
constexpr Reach propagated = Reach::one_combination;

template <void (*find)(const Scan&, int), int size>
void sized(const Scan& scan) {
  find(scan, size);
}

void find_claims_of_clues(const Scan& scan) {
  find_sum_cage_claims(scan);
  find_cage_claims(scan);
}

// In the order of Technique. Records hold the names, so they are fixed.
constexpr std::array<TechniqueEntry, technique_count> technique_table{{
    {"single_cage", find_single_cages, propagated},
    {"last_cell", find_last_cells, propagated},
    {"box_single", find_hidden_singles, propagated},
    {"shaded_single", find_hidden_singles, propagated},
    {"line_single", find_hidden_singles, propagated},
    {"naked_single", find_naked_singles, propagated},
    {"last_in_clue", find_combinations, propagated},
    {"one_combination", find_combinations, propagated},
    {"combinations", find_combinations, Reach::combinations},
    {"required_digit", find_combinations, Reach::combinations},
    {"fillings", find_combinations, Reach::short_fillings},
    {"sign_beside_digit", find_sign_bounds, propagated},
    {"sign_ends", find_sign_bounds, propagated},
    {"sign_bounds", find_sign_bounds, Reach::combinations},
    {"two_signs", find_two_signs},
    {"view_extreme", find_sightings},
    {"facing_views", find_sightings},
    {"view_distance", find_sightings},
    {"few_skylines", find_skylines, Reach::combinations},
    {"skylines", find_skylines, Reach::short_fillings},
    {"many_skylines", find_skylines, Reach::all_fillings},
    {"rule_of_45", find_house_sums},
    {"wide_rule_of_45", find_house_sums},
    {"hidden_cage", find_house_sums},
    {"combination_claim", find_claims_of_clues},
    {"cage_claim", find_claims_of_clues},
    {"box_claim", find_house_claims},
    {"line_claim", find_house_claims},
    {"shaded_claim", find_shaded_claims},
    {"hidden_house", find_hidden_houses},
    {"leftovers", find_leftovers},
    {"common_peer", find_common_peers},
    {"naked_pair", sized<find_naked_subsets, 2>},
    {"hidden_pair", sized<find_hidden_subsets, 2>},
    {"block_sum", find_block_sums},
    {"many_fillings", find_combinations, Reach::all_fillings},
    {"naked_triple", sized<find_naked_subsets, 3>},
    {"hidden_triple", sized<find_hidden_subsets, 3>},
    {"line_total", find_line_totals},
    {"line_product", find_line_totals},
    {"naked_quad", sized<find_naked_subsets, 4>},
    {"hidden_quad", sized<find_hidden_subsets, 4>},
    {"x_wing", sized<find_fish, 2>},
    {"swordfish", sized<find_fish, 3>},
    {"xy_wing", find_xy_wings},
    {"chain", find_chains},
    {"search", nullptr},
}};

}  // namespace

std::string_view name_of(Technique technique) {
  return technique_table[static_cast<int>(technique)].name;
}

std::optional<Reach> reach_for(Technique technique) {
  return technique_table[static_cast<int>(technique)].reach;
}

bool adds_up_houses(Technique technique) {
  const auto find = technique_table[static_cast<int>(technique)].find;
  return find == find_line_totals || find == find_house_sums;
}

void find_steps(const Scan& scan) {
  if (const auto find = technique_table[static_cast<int>(scan.technique)].find) find(scan);
}

}  // namespace bookgen
