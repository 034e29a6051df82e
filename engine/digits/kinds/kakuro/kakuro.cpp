#include "engine/digits/kinds/kakuro/kakuro.hpp"

#include <algorithm>

#include "engine/digits/kinds/kakuro/generator.hpp"
#include "engine/digits/ladder/effort.hpp"

namespace bookgen::kakuro {
namespace {

using enum Technique;

constexpr auto kakuro_rungs = std::to_array<Rung>({
    {single_cage, Band::kids},
    {naked_single, Band::kids},
    {last_in_clue, Band::kids},
    {one_combination, Band::kids},
    {combinations, Band::easy},
    {required_digit, Band::easy},
    {fillings, Band::medium},
    {naked_pair, Band::hard},
    {block_sum, Band::hard},
    {naked_triple, Band::hard},
    {many_fillings, Band::hard},
    {xy_wing, Band::expert},
    {chain, Band::expert},
});

class Kakuro final : public DigitKind {
 public:
  std::span<const std::string_view> names() const override {
    static constexpr std::array<std::string_view, 1> names{"kakuro"};
    return names;
  }
  ClueKeys clue_keys() const override {
    return {.runs = true, .board_of = Board::with_clue_border};
  }
  Syllabus syllabus() const override { return kakuro_rungs; }
  std::span<const Key> keys() const override {
    static const std::array all{size_key("4 to 20, or columns x rows")};
    return all;
  }

  std::unique_ptr<Generator> configure(Knobs& knobs) const override {
    return make_generator(knobs.extent("size", 4, 20).value_or(Extent{10, 10}));
  }
  std::unique_ptr<DigitGenerator> example_generator(const KindInUse& /*use*/,
                                                    Example /*size*/) const override {
    return make_generator({3, 3});
  }

 private:
  static constexpr double work_a_point = 20;

  double score(const DigitPuzzle& /*puzzle*/, const Workbench& bench) const override {
    return combination_effort(bench.ladder.rounds()) / work_a_point;
  }

  // Publishers' levels go by how often the sums must be gone through, far more than by technique.
  Band band(const DigitPuzzle& /*puzzle*/, const Workbench& bench,
            double /*score*/) const override {
    const double work = work_a_cell(bench.ladder);
    const auto by_work =
        std::ranges::count_if(least_work, [&](double least) { return work >= least; });
    return std::max(hardest_band(bench.ladder.rounds()),
                    Band::kids + static_cast<int>(by_work - 1));
  }
};

}  // namespace

double work_a_cell(const Ladder& ladder) {
  return combination_effort(ladder.rounds()) / ladder.rounds().front().empty_cells;
}

const DigitKind& kind() {
  static const Kakuro instance;
  return instance;
}

}  // namespace bookgen::kakuro
