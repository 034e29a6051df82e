#include "engine/digits/kinds/futoshiki/futoshiki.hpp"

#include "engine/digits/setter/latin_square.hpp"
#include "engine/digits/setter/sized_generator.hpp"
#include "engine/digits/setter/thinning.hpp"

namespace bookgen::futoshiki {
namespace {

using enum Technique;

constexpr auto rungs = std::to_array<Rung>({
    {last_cell, Band::kids},
    {naked_single, Band::kids},
    {line_single, Band::kids},
    {sign_beside_digit, Band::kids},
    {sign_ends, Band::kids},
    {sign_bounds, Band::easy},
    {two_signs, Band::medium},
    {naked_pair, Band::medium},
    {hidden_pair, Band::medium},
    {naked_triple, Band::hard},
    {hidden_triple, Band::hard},
    {x_wing, Band::hard},
    {naked_quad, Band::hard},
    {hidden_quad, Band::hard},
    {xy_wing, Band::hard},
    {swordfish, Band::expert},
    {chain, Band::expert},
});

constexpr std::array sizes{4, 5, 6, 7, 8, 9};

Board spaced_square(int size) {
  return Board::latin_square(size).with(Surround::gaps);
}

// Published puzzles trade givens for signs as they get harder.
Aim aim_for(int size, Band band) {
  constexpr std::array<std::array<Aim, all_bands.size()>, sizes.size()> aims{{
      {{{{2, 4}, {3, 6}}, {{1, 2}, {3, 6}}, {{0, 2}, {3, 6}}}},
      {{{{4, 6}, {5, 9}, {0, 5.2}},
        {{2, 5}, {5, 9}, {5.3, 7.2}},
        {{1, 4}, {5, 10}, {7.4, 9.6}},
        {{0, 3}, {6, 12}, {9.8, 15}},
        {{0, 2}, {6, 12}, {15.5, 50}}}},
      {{{{9, 12}, {7, 13}, {0, 8}},
        {{6, 9}, {7, 13}, {8.2, 12}},
        {{4, 7}, {8, 14}, {12.5, 18}},
        {{3, 6}, {9, 15}, {18.5, 32}},
        {{2, 5}, {9, 15}, {33, 100}}}},
      {{{},
        {{9, 13}, {12, 20}, {12, 20}},
        {{6, 10}, {13, 22}, {21, 34}},
        {{0, 3}, {20, 28}, {35, 65}},
        {{0, 1}, {20, 28}, {68, 200}}}},
      {{{},
        {{14, 19}, {15, 26}, {18, 30}},
        {{12, 16}, {16, 28}, {31, 48}},
        {{8, 13}, {18, 30}, {50, 85}},
        {{6, 11}, {20, 34}, {90, 260}}}},
      {{{},
        {{20, 24}, {22, 33}, {26, 43}},
        {{16, 22}, {22, 34}, {45, 65}},
        {{13, 19}, {24, 38}, {68, 115}},
        {{10, 17}, {26, 42}, {120, 360}}}},
  }};
  return aims[size - sizes[0]][static_cast<int>(band)];
}

class FutoshikiGenerator final : public SizedGenerator {
 public:
  explicit FutoshikiGenerator(int size)
      : SizedGenerator(
            kind(), spaced_square(size),
            {size <= 6 ? Band::kids : Band::easy, size == 4 ? Band::medium : Band::expert}) {}

  DigitPuzzle stand_in() const override {
    DigitPuzzle puzzle = empty_puzzle();
    puzzle.clues = {Less{{{0, 0}, {0, 1}}}, Given{{1, 1}, 1}};
    return puzzle;
  }

  std::optional<GradedDigitPuzzle> attempt(Band band, Random& random,
                                           Workbench& bench) const override {
    const Answer answer = draw_latin_square(board().digits(), random);
    const Aim aim = aim_for(board().digits(), band);
    Thinning thinning(kind(), with_every_sign(answer), answer, band, random, bench);
    thinning.give_at_random(random.between(aim.givens.least, aim.givens.most));
    if (band == Band::expert) {
      if (!thinning.give_until_unique(aim.givens.most) || !thinning.thin_signs_by_search(aim.clues))
        return std::nullopt;
    } else {
      if (!thinning.give_until_solved(aim.givens.most)) return std::nullopt;
      thinning.thin_clues(aim.clues);
    }
    return thinning.finish(aim);
  }

 private:
  DigitPuzzle with_every_sign(const Answer& answer) const {
    DigitPuzzle puzzle = empty_puzzle();
    for (int i = 0; i < board().cell_count(); ++i) {
      const Cell cell = board().cell(i);
      for (const Cell next : {cell + Cell{0, 1}, cell + Cell{1, 0}}) {
        if (!board().holds(next)) continue;
        puzzle.clues.emplace_back(answer[i] < answer[board().index(next)] ? Less{{cell, next}}
                                                                          : Less{{next, cell}});
      }
    }
    return puzzle;
  }
};

class Futoshiki final : public DigitKind {
 public:
  std::span<const std::string_view> names() const override {
    static constexpr std::array<std::string_view, 2> names{"futoshiki", "unequal"};
    return names;
  }

  ClueKeys clue_keys() const override { return {.signs = true, .board = spaced_square}; }
  Syllabus syllabus() const override { return rungs; }

  std::span<const Key> keys() const override {
    static const std::array all{size_key("4 to 9")};
    return all;
  }

  std::unique_ptr<Generator> configure(Knobs& knobs) const override {
    return std::make_unique<FutoshikiGenerator>(read_size(knobs, sizes, name()).value_or(6));
  }

  std::unique_ptr<DigitGenerator> example_generator(const KindInUse& /*use*/,
                                                    Example /*size*/) const override {
    return std::make_unique<FutoshikiGenerator>(sizes[0]);
  }
};

}  // namespace

const DigitKind& kind() {
  static const Futoshiki instance;
  return instance;
}

}  // namespace bookgen::futoshiki
