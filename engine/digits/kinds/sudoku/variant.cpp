#include "engine/digits/kinds/sudoku/variant.hpp"

#include <algorithm>

#include "engine/digits/kinds/sudoku/generator.hpp"
#include "engine/digits/ladder/effort.hpp"

namespace bookgen::sudoku {
namespace {

using enum Technique;

constexpr auto all_rungs = std::to_array<Rung>({
    {last_cell, Band::kids},    {box_single, Band::kids},     {shaded_single, Band::kids},
    {line_single, Band::easy},  {naked_single, Band::easy},   {box_claim, Band::medium},
    {line_claim, Band::medium}, {shaded_claim, Band::medium}, {hidden_house, Band::medium},
    {naked_pair, Band::hard},   {hidden_pair, Band::hard},    {leftovers, Band::hard},
    {common_peer, Band::hard},  {naked_triple, Band::hard},   {hidden_triple, Band::hard},
    {x_wing, Band::hard},       {naked_quad, Band::hard},     {hidden_quad, Band::hard},
    {swordfish, Band::expert},  {xy_wing, Band::expert},      {chain, Band::expert},
});

}  // namespace

Syllabus rungs_for_any_houses() {
  return all_rungs;
}

Syllabus plain_rungs() {
  static const std::vector<Rung> rungs = [] {
    constexpr std::array idle{shaded_single, shaded_claim, hidden_house, leftovers, common_peer};
    std::vector<Rung> kept(all_rungs.begin(), all_rungs.end());
    std::erase_if(kept, [&](Rung rung) { return std::ranges::count(idle, rung.technique) > 0; });
    return kept;
  }();
  return rungs;
}

const SizePlan& Variant::plan_for(int size) const {
  return *std::find_if(sizes.begin(), sizes.end() - 1,
                       [&](const SizePlan& plan) { return plan.size >= size; });
}

VariantKind::VariantKind(Variant variant) : variant_(std::move(variant)) {
  for (const SizePlan& plan : variant_.sizes) {
    if (!plan.is_only_an_example) sizes_.push_back(plan.size);
  }
  keys_ = {size_key(list_sizes(sizes_)), symmetry_key(),
           Key("givens", Key::Type::range, "Printed digits",
               "How many digits each puzzle starts with: a number, or a range such as 36-40.")
               .otherwise("By the level")
               .rare()};
}

std::unique_ptr<Generator> VariantKind::configure(Knobs& knobs) const {
  return make_generator(read_settings(*this, knobs));
}

std::unique_ptr<DigitGenerator> VariantKind::example_generator(const KindInUse& use,
                                                               Example size) const {
  const SizePlan& plan = variant_.plan_for(size == Example::tiny ? 0 : *use.digits.begin());
  // Few tiny variants are symmetric and need their own rule too.
  return make_generator(
      {this, plan.size, plan.is_only_an_example ? Symmetry::none : Symmetry::rotational});
}

double VariantKind::score(const DigitPuzzle& /*puzzle*/, const Workbench& bench) const {
  return scanning_effort(bench.model, bench.ladder) / 10;
}

// The plainest technique is too much for a child where much is to fill or each digit takes looking
// for.
Band VariantKind::band(const DigitPuzzle& puzzle, const Workbench& bench, double score) const {
  constexpr int most_empty_cells_for_kids = 38;
  constexpr double most_for_kids = 12;
  const double most_for_easy = variant_.plan_for(puzzle.board.digits()).highest_easy_score;
  const std::span<const Round> rounds = bench.ladder.rounds();
  const bool is_short = rounds.empty() || rounds.front().empty_cells <= most_empty_cells_for_kids;
  const Band by_work = score > most_for_easy                ? Band::medium
                       : score > most_for_kids || !is_short ? Band::easy
                                                            : Band::kids;
  return std::max(hardest_band(rounds), by_work);
}

}  // namespace bookgen::sudoku
