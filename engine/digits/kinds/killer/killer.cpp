#include "engine/digits/kinds/killer/killer.hpp"

#include <fmt/format.h>

#include "engine/digits/kinds/killer/carve.hpp"
#include "engine/digits/ladder/effort.hpp"

namespace bookgen::killer {
namespace {

using enum Technique;

constexpr auto killer_rungs = std::to_array<Rung>({
    {single_cage, Band::kids},       {last_cell, Band::kids},      {last_in_clue, Band::kids},
    {naked_single, Band::kids},      {box_single, Band::kids},     {line_single, Band::kids},
    {one_combination, Band::kids},   {rule_of_45, Band::easy},     {combination_claim, Band::easy},
    {combinations, Band::easy},      {required_digit, Band::easy}, {fillings, Band::easy},
    {wide_rule_of_45, Band::medium}, {cage_claim, Band::medium},   {box_claim, Band::medium},
    {line_claim, Band::medium},      {naked_pair, Band::medium},   {hidden_pair, Band::medium},
    {hidden_cage, Band::hard},       {many_fillings, Band::hard},  {naked_triple, Band::hard},
    {hidden_triple, Band::hard},     {naked_quad, Band::expert},   {hidden_quad, Band::expert},
    {x_wing, Band::expert},          {swordfish, Band::expert},    {xy_wing, Band::expert},
    {chain, Band::expert},
});

constexpr std::array sizes{4, 6, 9};

struct SizePlan {
  Band lowest = Band::kids;
  std::vector<BandPlan> bands;
  // More rounds of easy sums are as much work as a harder technique.
  double highest_easy_score = 10;
};

SizePlan plan_for(int size) {
  if (size <= 4) return {Band::kids, {{{85, 15}, {6, 8}}, {{60, 35, 5}, {5, 8}}}};
  if (size <= 6) {
    return {Band::kids,
            {{{90, 10}, {15, 18}, {0, 11}},
             {{80, 15, 5}, {15, 18}, {11.5, 15.5}},
             {{65, 22, 10, 3}, {13, 16}, {16.5, 24}},
             {{45, 30, 18, 7}, {11, 15}, {25, 40}},
             {{35, 30, 25, 10}, {10, 14}, {42, 120}}},
            17};
  }
  return {Band::easy,
          {{{72, 22, 6}, {33, 38}, {42, 70}},
           {{58, 26, 12, 4}, {30, 35}, {78, 112}},
           {{42, 28, 17, 9, 4}, {27, 32}, {118, 180}},
           {{24, 30, 22, 13, 8, 3}, {23, 28}, {190, 400}}},
          76};
}

SizePlan from_easy_up(SizePlan plan) {
  if (plan.lowest == Band::kids) plan.bands.erase(plan.bands.begin());
  plan.lowest = Band::easy;
  return plan;
}

class KillerGenerator final : public DigitGenerator {
 public:
  KillerGenerator(int size, Symmetry symmetry, SizePlan plan)
      : empty_{std::string(kind().name()), Board::latin_square(size), {}},
        symmetry_(symmetry),
        plan_(std::move(plan)) {
    const auto [rows, cols] = usual_box(size);
    add_boxes(empty_, rows, cols);
  }

  std::string description() const override {
    const std::string others = unusual_symmetry(symmetry_, size());
    return fmt::format("{0}×{0} killer{1}{2}", size(), others.empty() ? "" : " with ", others);
  }

  std::string settings() const override {
    return fmt::format("size {} {}", size(), unusual_symmetry(symmetry_, size()));
  }

  BandRange offer() const override {
    return {plan_.lowest, plan_.lowest + static_cast<int>(plan_.bands.size() - 1)};
  }

  Message advice(Band band) const override {
    if (band >= plan_.lowest) return worded("use a larger size");
    if (symmetry_ != Symmetry::diagonal) return worded("use a smaller size");
    return size() > 6 ? worded("use a smaller size and another symmetry")
                      : worded("use another symmetry");
  }

  DigitPuzzle stand_in() const override {
    DigitPuzzle puzzle = empty_;
    for_each_clue<House>(empty_, [&](const House& box) {
      puzzle.clues.emplace_back(SumCage{size() * (size() + 1) / 2, box.cells});
    });
    return puzzle;
  }

  std::optional<GradedDigitPuzzle> attempt(Band band, Random& random,
                                           Workbench& bench) const override {
    return carve(empty_, symmetry_, band, plan_.bands[BandRange{plan_.lowest, band}.size() - 1],
                 random, bench);
  }

 private:
  int size() const { return empty_.board.digits(); }

  DigitPuzzle empty_;
  Symmetry symmetry_;
  SizePlan plan_;
};

class Killer final : public DigitKind {
 public:
  std::span<const std::string_view> names() const override {
    static constexpr std::array<std::string_view, 2> names{"killer", "killer_sudoku"};
    return names;
  }

  ClueKeys clue_keys() const override { return {.box = true, .sum_cages = true}; }
  Syllabus syllabus() const override { return killer_rungs; }

  std::span<const Key> keys() const override {
    static const std::array all{size_key("4, 6 or 9"), symmetry_key()};
    return all;
  }

  std::unique_ptr<Generator> configure(Knobs& knobs) const override {
    const int size = read_size(knobs, sizes, "killer").value_or(sizes.back());
    const Symmetry symmetry = read_symmetry(knobs, size);
    if (symmetry != Symmetry::diagonal)
      return std::make_unique<KillerGenerator>(size, symmetry, plan_for(size));
    // A cage on the diagonal is its own mirror image, so one of them needs four cells or more. That
    // is too large for kids, and no 4×4 with such a cage has turned up.
    if (size == 4)
      knobs.reject("symmetry", "no 4×4 killer with symmetry diagonal can be made",
                   "use another symmetry, or a larger size");
    return std::make_unique<KillerGenerator>(size, symmetry, from_easy_up(plan_for(size)));
  }

  // Sums and digits together need large cells. An easy one shows the rule of 45, which kids' lack.
  std::unique_ptr<DigitGenerator> example_generator(const KindInUse& use,
                                                    Example size) const override {
    const int side = size == Example::tiny || *use.digits.begin() < 6 ? 4 : 6;
    return std::make_unique<KillerGenerator>(side, usual_symmetry(side),
                                             from_easy_up(plan_for(side)));
  }

 private:
  Band band(const DigitPuzzle& puzzle, const Workbench& bench, double score) const override {
    const SizePlan plan = plan_for(puzzle.board.digits());
    return std::max(hardest_band(bench.ladder.rounds()),
                    score > plan.highest_easy_score ? Band::medium : plan.lowest);
  }
};

}  // namespace

const DigitKind& kind() {
  static const Killer instance;
  return instance;
}

}  // namespace bookgen::killer
