#include "engine/digits/ladder/effort.hpp"

#include <algorithm>
#include <cassert>

#include "engine/digits/solve/vectors.hpp"
#include "engine/puzzle/bits.hpp"
#include "engine/puzzle/random.hpp"

namespace bookgen {
namespace {

double band_weight(Band band) {
  return 1U << static_cast<unsigned>(band);
}

// How readily a cell that can be filled is seen, in the order that people look.
enum Sighting : std::uint8_t { last_cell, box_single, line_single, naked_single, sightings };
constexpr std::array<double, sightings> visibility{1, 1, 0.4, 0.02};

// For each empty cell, by the band of the technique that helps. It takes as long to learn that no
// single is left as to find the last naked one, which costs 25.
constexpr std::array<double, all_bands.size()> cost_of_being_stuck{25, 25, 25, 100, 300};

// One person's way through the puzzle, a digit at a time, always taking one of the most obvious.
// Where no single is left they stand exactly where the ladder stood, so its removals apply.
template <int words, int slots, int houses>
class Reading {
 public:
  using Cells = Bits<words>;
  using Houses = std::array<Cells, houses>;

  Reading(const Model& model, const Houses& cells_in) : model_(&model), houses_(&cells_in) {
    std::array<DigitSet, houses> given_in{};
    Cells givens;
    for (const Placement given : model.givens()) {
      givens.add(given.cell);
      for (const GroupIndex house : houses_of(given.cell))
        given_in[house] |= DigitSet::only(given.digit);
    }
    given_in[no_group] = {};
    for (int cell = 0; cell < model.cell_count(); ++cell) empty_.add(cell, model.in_play(cell));
    empty_ = empty_ - givens;
    empty_.for_each([&](int cell) {
      digits_[cell] = DigitSet::up_to(model.board().digits());
      for (const GroupIndex house : houses_of(cell)) digits_[cell] -= given_in[house];
      ready_[naked_single].add(cell, digits_[cell].single());
      for (const GroupIndex house : houses_of(cell)) {
        places_in_[house][0].add(cell);
        for (const Digit digit : digits_[cell]) places_in_[house][digit].add(cell);
      }
      for (const Digit digit : digits_[cell]) places_[digit].add(cell);
    });
    for (int house = 1; house < model.house_end(); ++house) {
      const Shape shape = model.group(house).shape;
      single_in_[house] = shape == Shape::box || shape == Shape::region ? box_single : line_single;
      for (Digit digit = 0; digit <= model.board().digits(); ++digit) {
        const Places places = places_in_[house][digit];
        ready_[digit == 0 ? last_cell : single_in_[house]].add(places.last(), places.is_one());
      }
    }
  }

  double run(const Ladder& ladder, Random random) {
    double effort = 0;
    auto round = ladder.rounds().begin();
    std::size_t removed = 0;
    for (int empty = empty_.size(); empty > 0;) {
      double seen = 0;
      Cells most_obvious;
      int choices = 0;
      Cells unseen = empty_;
      for (int sighting = 0; sighting < sightings; ++sighting) {
        const Cells cells = ready_[sighting] & unseen;
        const int count = cells.size();
        unseen = unseen - cells;
        seen += count * visibility[sighting];
        most_obvious |= cells.only_if(choices == 0);
        choices += choices == 0 ? count : 0;
      }
      if (choices > 0) {
        effort += empty-- / (seen + visibility[naked_single]);
        const int cell = most_obvious.nth(random.below(choices));
        place(cell, ladder.position().candidates[cell].lowest());
        continue;
      }
      while (round->removals_end == removed) ++round;
      effort += empty * cost_of_being_stuck[static_cast<int>(round->rung.band)];
      for (; removed < round->removals_end; ++removed) {
        const Removal removal = ladder.removals()[removed];
        for (const Digit digit : removal.digits& digits_[removal.cell]) strike(removal.cell, digit);
      }
    }
    return effort;
  }

 private:
  // How many cells, and the sum of their indices, which names the last of them.
  class Places {
   public:
    void add(int cell) { tally_ += static_cast<std::uint32_t>(one + cell); }
    void remove(int cell) { tally_ -= static_cast<std::uint32_t>(one + cell); }
    bool is_one() const { return tally_ / one == 1; }
    int last() const { return static_cast<int>(tally_ % Cells::capacity); }

   private:
    static constexpr int one = 1 << 16;
    static_assert(one % Cells::capacity == 0);
    std::uint32_t tally_ = 0;
  };

  std::span<const GroupIndex, slots> houses_of(int cell) const {
    return std::span(model_->groups_of(cell).distinct).template first<slots>();
  }

  // A cell that can be filled stays so until it is filled.
  void leave(GroupIndex house, Digit digit, int cell, Sighting sighting) {
    Places& places = places_in_[house][digit];
    places.remove(cell);
    ready_[sighting].add(places.last(), places.is_one() && house != no_group);
  }

  void strike(int cell, Digit digit) {
    digits_[cell] -= DigitSet::only(digit);
    places_[digit].remove(cell);
    ready_[naked_single].add(cell, digits_[cell].single());
    for (const GroupIndex house : houses_of(cell)) leave(house, digit, cell, single_in_[house]);
  }

  void place(int cell, Digit digit) {
    empty_.remove(cell);
    Cells peers;
    for (const GroupIndex house : houses_of(cell)) {
      peers |= (*houses_)[house];
      leave(house, 0, cell, last_cell);
    }
    // The cell keeps its digit, so that no other is ever taken for the digit's last place.
    places_[digit].remove(cell);
    for (const Digit other : digits_[cell] - DigitSet::only(digit)) strike(cell, other);
    (places_[digit] & peers).for_each([&](int peer) { strike(peer, digit); });
  }

  const Model* model_;
  const Houses* houses_;
  std::array<Sighting, houses> single_in_{};
  Cells empty_;
  std::array<Cells, sightings> ready_{};
  std::array<DigitSet, Cells::capacity> digits_{};
  std::array<Cells, max_digit + 1> places_{};
  // By house and digit. Digit 0 stands for the house's empty cells.
  std::array<std::array<Places, max_digit + 1>, houses> places_in_{};
};

template <class Way>
double mean_effort(const Model& model, const Ladder& ladder) {
  typename Way::Houses houses{};
  for (int house = 1; house < model.house_end(); ++house) {
    for (const CellIndex cell : model.group(house).cells()) houses[house].add(cell);
  }
  // The order of equally obvious digits is luck, so several people take the puzzle.
  constexpr int people = 4;
  const Way opening(model, houses);
  double effort = 0;
  for (int person = 0; person < people; ++person)
    effort += Way(opening).run(ladder, Random(Seed{} / person));
  return effort / people;
}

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

double combination_effort(std::span<const Round> rounds) {
  double effort = 0;
  for (const Round& round : rounds) {
    if (round.rung.band > Band::kids || round.rung.technique == Technique::one_combination)
      effort += round.uncertainty * band_weight(round.rung.band);
  }
  return effort;
}

double scanning_effort(const Model& model, const Ladder& ladder) {
  using Small = Reading<2, Membership::usual_slots, 3 * max_digit + 1>;
  using Shaded = Reading<2, Wiring::most_slots, 3 * max_digit + 1>;
  using Any = Reading<8, Membership::most_slots, most_houses>;
  assert(!model.has_runs() && model.cell_count() <= Any::Cells::capacity);
  if (model.cell_count() > Small::Cells::capacity || model.slots() > Wiring::most_slots)
    return mean_effort<Any>(model, ladder);
  return with_wide_vectors([&] {
    return model.slots() == Membership::usual_slots ? mean_effort<Small>(model, ladder)
                                                    : mean_effort<Shaded>(model, ladder);
  });
}

}  // namespace bookgen
