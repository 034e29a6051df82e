#include "engine/ladder/effort.hpp"

#include <algorithm>

#include "engine/puzzle/random.hpp"

namespace bookgen {
namespace {

double band_weight(Band band) {
  return 1U << static_cast<unsigned>(band);
}

// How readily a cell that can be filled is seen, in the order that people look.
enum Sighting : std::uint8_t { last_cell, box_single, line_single, naked_single, sightings };
constexpr std::array<double, sightings> visibility{1, 1, 0.4, 0.02};

// One person's way through the puzzle, a digit at a time, always taking one of the most obvious.
// Where no single is left they stand exactly where the ladder stood, so its removals apply.
class Stroll {
 public:
  explicit Stroll(const Model& model) : model_(&model), words_((model.cell_count() + 63) / 64) {
    digits_.fill(DigitSet::up_to(model.board().digits));
    empty_ = model.cell_count();
    for (int house = 1; house < model.first_cage(); ++house) open_[house] = model.board().digits;
    for (const Placement given : model.givens()) place(given.cell, DigitSet::only(given.digit));
    stale_ = (std::uint64_t{1} << model.first_cage()) - 1;
  }

  double run(const Ladder& ladder, Random random) {
    double effort = 0;
    auto round = ladder.rounds().begin();
    std::size_t removed = 0;
    while (empty_ > 0) {
      look_again();
      double seen = 0;
      int most_obvious = -1;
      std::array<int, sightings> counts{};
      CellSet earlier{};
      for (int sighting = 0; sighting < sightings; ++sighting) {
        for (int w = 0; w < words_; ++w) {
          for (auto rest = ready_[sighting][w] & ~earlier[w]; rest != 0; rest &= rest - 1)
            ++counts[sighting];
          earlier[w] |= ready_[sighting][w];
        }
        seen += counts[sighting] * visibility[sighting];
        if (most_obvious < 0 && counts[sighting] > 0) most_obvious = sighting;
      }
      if (most_obvious >= 0) {
        effort += empty_ / (seen + visibility[naked_single]);
        const int cell = nth(ready_[most_obvious], random.below(counts[most_obvious]));
        place(cell, ladder.position().candidates[cell]);
        continue;
      }
      while (round->removals_end == removed) ++round;
      constexpr double cost_of_being_stuck = 2;
      effort += empty_ * cost_of_being_stuck * band_weight(round->rung.band);
      for (; removed < round->removals_end; ++removed)
        strike(ladder.removals()[removed].cell, ladder.removals()[removed].digits);
    }
    return effort;
  }

 private:
  using CellSet = std::array<std::uint64_t, max_digit * max_digit / 64>;

  static int nth(const CellSet& cells, int n) {
    for (int w = 0;; ++w) {
      for (auto rest = cells[w]; rest != 0; rest &= rest - 1) {
        if (n-- == 0) return w * 64 + std::countr_zero(rest);
      }
    }
  }

  // A cell that can be filled stays so until it is filled.
  void sight(Sighting sighting, int cell, bool ready) {
    ready_[sighting][cell / 64] |= static_cast<std::uint64_t>(ready) << (cell % 64);
  }

  void strike(int cell, DigitSet digits) {
    if (!digits_[cell].meets(digits)) return;
    digits_[cell] -= digits;
    sight(naked_single, cell, digits_[cell].single());
    for (const GroupIndex house : model_->groups_of(cell).distinct)
      stale_ |= std::uint64_t{1} << house;
  }

  void place(int cell, DigitSet digit) {
    strike(cell, digits_[cell]);
    for (CellSet& cells : ready_) cells[cell / 64] &= ~(std::uint64_t{1} << (cell % 64));
    for (const GroupIndex house : model_->groups_of(cell).distinct) {
      --open_[house];
      for (const CellIndex peer : model_->group(house).cells()) strike(peer, digit);
    }
    --empty_;
  }

  void look_again() {
    for (stale_ &= ~std::uint64_t{1}; stale_ != 0; stale_ &= stale_ - 1) {
      const int index = std::countr_zero(stale_);
      const Group& house = model_->group(index);
      DigitSet once;
      DigitSet twice;
      for (const CellIndex cell : house.cells()) {
        twice |= once & digits_[cell];
        once |= digits_[cell];
      }
      if (once == twice) continue;
      const Sighting sighting = open_[index] == 1 ? last_cell
                                : house.is_line() ? line_single
                                                  : box_single;
      for (const CellIndex cell : house.cells())
        sight(sighting, cell, digits_[cell].meets(once - twice));
    }
  }

  const Model* model_;
  int words_;
  int empty_ = 0;
  std::array<DigitSet, std::size_t{max_digit} * max_digit> digits_{};  // none in a filled cell
  std::array<int, 3 * max_digit + 1> open_{};
  std::array<CellSet, sightings> ready_{};
  std::uint64_t stale_ = 0;
};

}  // namespace

Band hardest_band(std::span<const Round> rounds) {
  Band hardest = Band::kids;
  for (const Round& round : rounds) hardest = std::max(hardest, round.rung.band);
  return hardest;
}

int rounds_from(std::span<const Round> rounds, Band band) {
  return static_cast<int>(
      std::ranges::count_if(rounds, [&](const Round& round) { return round.rung.band >= band; }));
}

double deduction_effort(std::span<const Round> rounds) {
  double effort = 0;
  for (const Round& round : rounds) effort += round.uncertainty * band_weight(round.rung.band);
  return effort;
}

double scanning_effort(const Model& model, const Ladder& ladder) {
  // The order of equally obvious digits is luck, so several people take the puzzle.
  constexpr int people = 4;
  const Stroll opening(model);
  double effort = 0;
  for (int person = 0; person < people; ++person)
    effort += Stroll(opening).run(ladder, Random(Seed{} / person));
  return effort / people;
}

}  // namespace bookgen
