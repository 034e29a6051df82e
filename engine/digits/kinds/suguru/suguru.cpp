#include "engine/digits/kinds/suguru/suguru.hpp"

#include <cmath>

#include "engine/digits/kinds/suguru/regions.hpp"
#include "engine/digits/ladder/effort.hpp"
#include "engine/digits/setter/sized_generator.hpp"
#include "engine/digits/setter/thinning.hpp"

namespace bookgen::suguru {
namespace {

using enum Technique;

constexpr auto rungs = std::to_array<Rung>({
    {last_cell, Band::kids},
    {box_single, Band::kids},
    {naked_single, Band::easy},
    {common_peer, Band::medium},
    {naked_pair, Band::hard},
    {hidden_pair, Band::hard},
    {naked_triple, Band::hard},
    {xy_wing, Band::hard},
    {chain, Band::expert},
});

Board board_of(int rows, int cols) {
  return {
      .rows = rows, .cols = cols, .alphabet = Alphabet(largest_region), .keeps_equals_apart = true};
}

BandRange offer_for(int cells) {
  return {cells <= 49 ? Band::kids : Band::easy, cells < 25 ? Band::medium : Band::expert};
}

Aim aim_for(int cells, Band band) {
  constexpr std::array<NumberRange, all_bands.size()> percent_given{
      {{38, 50}, {28, 38}, {20, 28}, {16, 24}, {16, 22}}};
  const NumberRange share = percent_given[static_cast<int>(band)];
  // The effort of one band grows with the cells and with the root of them, which is the rounds.
  constexpr std::array effort{0.0, 0.006, 0.0145, 0.035, 0.076, 0.2};
  const auto score = [&](int step) {
    return cells / 10.0 + effort[static_cast<int>(band) + step] * std::pow(cells, 1.5);
  };
  return {.givens = {(cells * share.least + 50) / 100, (cells * share.most + 50) / 100},
          .scores = cells < 25 ? ScoreWindow{} : ScoreWindow{score(0), score(1)}};
}

class SuguruGenerator final : public SizedGenerator {
 public:
  explicit SuguruGenerator(Extent size)
      : SizedGenerator(kind(), board_of(size.rows, size.cols), offer_for(size.rows * size.cols)) {}

  bool varies_layout() const override { return true; }

  DigitPuzzle stand_in() const override {
    DigitPuzzle puzzle = empty_puzzle();
    for (int row = 0; row < board().rows; ++row) {
      for (int col = 0; col < board().cols; col += largest_region)
        puzzle.clues.emplace_back(
            House{rectangle_of_cells({row, col}, 1, std::min(largest_region, board().cols - col)),
                  House::Sort::region});
    }
    puzzle.clues.emplace_back(Given{{}, 1});
    return puzzle;
  }

  std::optional<GradedDigitPuzzle> attempt(Band band, Random& random,
                                           Workbench& bench) const override {
    const std::optional<FilledRegions> regions = draw_regions(board(), random);
    if (!regions) return std::nullopt;
    DigitPuzzle puzzle = empty_puzzle();
    add_regions(puzzle, regions->numbers);
    if (puzzle.board != board()) return std::nullopt;
    const Aim aim = aim_for(board().cell_count(), band);
    Thinning thinning(kind(), std::move(puzzle), regions->answer, band, random, bench);
    thinning.give_at_random(aim.givens.least);
    thinning.give_until_solved(board().cell_count());
    thinning.thin_givens(aim.givens);
    return thinning.finish(aim);
  }
};

class Suguru final : public DigitKind {
 public:
  std::span<const std::string_view> names() const override {
    static constexpr std::array<std::string_view, 2> names{"suguru", "tectonic"};
    return names;
  }

  ClueKeys clue_keys() const override {
    return {.regions = true, .givens = true, .board_of = board_of};
  }
  Syllabus syllabus() const override { return rungs; }

  std::span<const Key> keys() const override {
    static const std::array all{size_key("4 to 12, or columns x rows")};
    return all;
  }

  std::unique_ptr<Generator> configure(Knobs& knobs) const override {
    return std::make_unique<SuguruGenerator>(knobs.extent("size", 4, 12).value_or(Extent{6, 6}));
  }

  std::unique_ptr<DigitGenerator> example_generator(const KindInUse& /*use*/,
                                                    Example /*size*/) const override {
    return std::make_unique<SuguruGenerator>(Extent{4, 4});
  }

 private:
  Band band(const DigitPuzzle& puzzle, const Workbench& bench, double /*score*/) const override {
    return std::max(hardest_band(bench.ladder.rounds()),
                    offer_for(puzzle.board.cell_count()).lowest);
  }
};

}  // namespace

const DigitKind& kind() {
  static const Suguru instance;
  return instance;
}

}  // namespace bookgen::suguru
