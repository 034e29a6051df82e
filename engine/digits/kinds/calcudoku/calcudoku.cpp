#include "engine/digits/kinds/calcudoku/calcudoku.hpp"

#include <algorithm>

#include "engine/digits/kinds/calcudoku/generator.hpp"
#include "engine/digits/ladder/effort.hpp"

namespace bookgen::calcudoku {
namespace {

using enum Technique;

constexpr auto rungs = std::to_array<Rung>({
    {single_cage, Band::kids},   {last_cell, Band::kids},    {naked_single, Band::kids},
    {line_single, Band::kids},   {last_in_clue, Band::kids}, {one_combination, Band::kids},
    {combinations, Band::easy},  {fillings, Band::medium},   {combination_claim, Band::medium},
    {cage_claim, Band::hard},    {naked_pair, Band::hard},   {hidden_pair, Band::hard},
    {many_fillings, Band::hard}, {naked_triple, Band::hard}, {hidden_triple, Band::hard},
    {line_total, Band::hard},    {line_product, Band::hard}, {naked_quad, Band::hard},
    {hidden_quad, Band::hard},   {x_wing, Band::expert},     {swordfish, Band::expert},
    {xy_wing, Band::expert},     {chain, Band::expert},
});

class Calcudoku final : public DigitKind {
 public:
  std::span<const std::string_view> names() const override {
    static constexpr std::array<std::string_view, 4> names{"calcudoku", "kenken", "mathdoku",
                                                           "rekendoku"};
    return names;
  }
  ClueKeys clue_keys() const override { return {.cages = true}; }
  Syllabus syllabus() const override { return rungs; }
  std::span<const Key> keys() const override { return calcudoku_keys(); }

  std::unique_ptr<Generator> configure(Knobs& knobs) const override {
    Settings settings = read_settings(knobs);
    if (knobs.are_sound() && !is_offer_known(settings)) {
      settings.offer = offer_by_trial(settings);
      if (!settings.offer)
        knobs.reject(!settings.tables.empty()      ? "tables"
                     : settings.numbers.is_plain() ? "size"
                                                   : "numbers",
                     "these numbers and operations say too little to fix a grid without guessing",
                     "allow more operations, or change the numbers");
    }
    return make_generator(settings);
  }

  std::unique_ptr<DigitGenerator> example_generator(const KindInUse& use,
                                                    Example size) const override {
    Settings settings{.size = 3,
                      .max_cage = std::clamp(use.largest_cage, 2, 3),
                      .operations = {},
                      .hide_operations = !use.shown_signs};
    for (const Operation operation : four_operations) {
      if (use.operations.has(operation)) settings.operations.add(operation);
    }
    if (settings.operations.empty()) settings.operations.add(Operation::add);
    const auto lowest = std::ranges::min_element(
        use.other_numbers, {}, [](const Alphabet& numbers) { return numbers.value(1); });
    // Negative numbers need an example more than any.
    if (lowest != use.other_numbers.end() && (use.digits.empty() || lowest->value(1) < 0)) {
      // The puzzles' own numbers where those are few, and otherwise their lowest.
      Settings other = settings;
      const std::vector<int> numbers = lowest->values();
      if (size == Example::like_the_puzzles && numbers.size() <= 5)
        other.size = static_cast<int>(numbers.size());
      other.numbers = Alphabet(std::span(numbers).first(other.size));
      other.offer = offer_by_trial(other);
      if (other.offer) return make_generator(other);
    }
    return make_generator(settings);
  }

 private:
  // Larger cages mean more arithmetic in every round.
  double score(const DigitPuzzle& puzzle, const Workbench& bench) const override {
    const double cells = puzzle.board.cell_count();
    return cells / 10 +
           deduction_effort(bench.ladder.rounds()) * (cells / count_clues<Cage>(puzzle)) / 200;
  }

  Band band(const DigitPuzzle& puzzle, const Workbench& bench, double /*score*/) const override {
    CageLoad load{puzzle.board.digits()};
    for_each_clue<Cage>(puzzle, [&](const Cage& cage) {
      load.count(static_cast<int>(cage.cells.size()));
      load.has_long_product |= !puzzle.board.alphabet.is_plain() &&
                               cage.operation == Operation::multiply && cage.cells.size() > 2 &&
                               std::abs(cage.target) > childs_long_product;
    });
    return load.band_for(hardest_band(bench.ladder.rounds()));
  }
};

}  // namespace

Band CageLoad::band_for(Band hardest_technique) const {
  if (size <= (nudge() < 0 ? 4 : 3)) return Band::kids;
  const Band ceiling = size == 4 ? Band::hard : Band::expert;
  return std::clamp(hardest_technique + nudge(), has_long_product ? Band::easy : Band::kids,
                    ceiling);
}

const DigitKind& kind() {
  static const Calcudoku instance;
  return instance;
}

}  // namespace bookgen::calcudoku
